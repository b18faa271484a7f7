package solver

import (
	"cmp"
	"math"
	"slices"

	"valyum/domain/rules"
)

// A distribution for every upper total would take several times the time and memory. So each set of filled boxes has a few samples,
// in steps from a bonus that is lost to one that is sure, and the rest are interpolated.
// Within a few boxes of the start or the end there are few such sets, and the steps can be finer.
const (
	coarseSteps = 4
	fineSteps   = 8
	fineWithin  = 4
)

// distributionTable holds the distribution of the points still to come in one column, under perfect play for points.
type distributionTable struct {
	*valueTable
	samples [][]sample // by filled boxes, in order of hope
}

// sample is the distribution for one upper total.
type sample struct {
	distribution
	hope, mean float64
}

func newDistributionTable(values *valueTable) *distributionTable {
	t := &distributionTable{valueTable: values, samples: make([][]sample, len(values.rows))}
	t.samples[len(t.samples)-1] = []sample{{distribution: certainly(0)}}
	t.backwards(t.solve)
	return t
}

// hope is the share of the bonus that a column's mean counts on. It is 0 once the bonus is lost, or has been added.
func (t *distributionTable) hope(c column) float64 {
	bonus := t.rules.Ruleset.Bonus
	decided := t.remaining(column{filled: c.filled, upper: bonus.Threshold})
	if t.remaining(c) <= decided {
		return 0
	}
	return min(1, (t.remaining(c)-decided).points()/float64(bonus.Points))
}

// appendParts adds a column's points to come to a mixture: the samples on either side of its hope, each moved to the mean given.
func (t *distributionTable) appendParts(parts []part, c column, mean, weight float64) []part {
	samples, hope := t.samples[c.filled], t.hope(c)
	i := slices.IndexFunc(samples, func(s sample) bool { return s.hope >= hope })
	above := samples[i]
	if above.hope > hope {
		below := samples[i-1]
		share := weight * (above.hope - hope) / (above.hope - below.hope)
		parts, weight = append(parts, part{distribution: below.distribution, shift: mean - below.mean, weight: share}), weight-share
	}
	return append(parts, part{distribution: above.distribution, shift: mean - above.mean, weight: weight})
}

// toCome returns the distribution of a column's points to come.
func (t *distributionTable) toCome(c column) distribution {
	return mixture(t.appendParts(nil, c, t.remaining(c).points(), 1)...)
}

// solve samples the upper totals whose hopes are nearest to even steps.
func (t *distributionTable) solve(filled int, uppers []int) {
	steps := coarseSteps
	if open := t.openBoxes(filled); min(open, len(t.payouts)-open) <= fineWithin {
		steps = fineSteps
	}
	var samples []sample
	open := t.open(filled)
	for step := range steps {
		distance := func(upper int) float64 { return math.Abs(t.hope(column{filled, upper}) - float64(step)/float64(steps)) }
		c := column{filled, slices.MinFunc(uppers, func(x, y int) int { return cmp.Compare(distance(x), distance(y)) })}
		if step == 0 || t.hope(c) > samples[len(samples)-1].hope {
			samples = append(samples, sample{distribution: t.afterTurn(c, open), hope: t.hope(c), mean: t.remaining(c).points()})
		}
	}
	if len(uppers) > 1 {
		sure := samples[0] // a bonus that is sure to come adds nothing to the spread
		sure.hope = 1
		samples = append(samples, sure)
	}
	t.samples[filled] = samples
}

// afterTurn mixes the distributions that a turn can lead to.
func (t *distributionTable) afterTurn(c column, open []rules.Slot) distribution {
	worth := func(slot rules.Slot, points int) lanes {
		after, gained := c.write(t.rules.Ruleset, slot.Box, points)
		return lanes{a: value(gained)*point + t.remaining(after)}
	}
	parts := make([]part, 0, 128)
	eachEnding(t.rules, t.payouts, open, worth, func(option rules.Option, probability float64) {
		after, _ := c.write(t.rules.Ruleset, option.Box, option.Points)
		parts = t.appendParts(parts, after, worth(option.Slot, option.Points).a.points(), probability)
	})
	return mixture(parts...)
}
