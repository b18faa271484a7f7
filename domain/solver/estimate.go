package solver

import (
	"valyum/domain/rules"
)

// future is what the distribution of a player's points to come depends on.
type future struct {
	columns     columns
	gamesToCome int
}

// thisGame returns the distribution of the points that some columns have still to bring.
func (f *Forecaster) thisGame(c columns) distribution {
	sum, shift := certainly(0), f.expectedToCome(c)
	for _, column := range c[:f.rules.Variant.Columns] {
		sum, shift = sum.plus(f.distributions.toCome(column)), shift-f.table.remaining(column).points()
	}
	return mixture(part{distribution: sum, shift: shift, weight: 1})
}

// toCome is thisGame with the games after it. Only one player's changes from a turn to the next, so the latest are kept.
func (f *Forecaster) toCome(key future) distribution {
	d, known := f.futures.Get(key)
	if !known {
		d = f.thisGame(key.columns)
		if key.gamesToCome > 0 {
			d = d.plus(f.toCome(future{gamesToCome: key.gamesToCome - 1}))
		}
		f.futures.Add(key, d)
	}
	return d
}

// finalTotals returns the distribution of each player's final total, if all play for points.
func (f *Forecaster) finalTotals(contest Contest) []distribution {
	totals := make([]distribution, len(contest.Players))
	for i := range contest.Players {
		p := &contest.Players[i]
		totals[i] = f.toCome(future{columns: f.columnsOf(&p.Sheet), gamesToCome: contest.GamesToCome})
		totals[i].lowest += f.soFar(p)
	}
	return totals
}

// neededToBeat returns the distribution of the total that it takes to win against some others. A tie is shared equally, as if by lot.
func neededToBeat(others []distribution) distribution {
	lowest, highest := others[0].lowest, others[0].highest()
	cumulatives := make([]cumulative, len(others))
	for i, other := range others {
		lowest, highest, cumulatives[i] = max(lowest, other.lowest), max(highest, other.highest()), other.cumulative()
	}
	needed, before := distribution{lowest: lowest, p: make([]float32, highest-lowest+2)}, 0.0
	tied := make([]float64, len(others)+1) // the probability that so many are level with the total, and nobody above it
	for i := range needed.p {
		clear(tied)
		tied[0] = 1
		for n, other := range cumulatives {
			below := other.atMost(lowest + i - 1)
			level := other.atMost(lowest+i) - below
			for k := n + 1; k > 0; k-- {
				tied[k] = tied[k]*below + tied[k-1]*level
			}
			tied[0] *= below
		}
		wins := 0.0
		for k, probability := range tied {
			wins += probability / float64(k+1)
		}
		needed.p[i], before = float32(wins-before), wins
	}
	return needed
}

// estimate returns the mover's chances, if everyone plays for points after this turn.
func (f *Forecaster) estimate(contest Contest) turnChances {
	mover := &contest.Players[0]
	needed := certainly(contest.Target)
	if len(contest.Players) > 1 {
		needed = neededToBeat(f.finalTotals(contest)[1:])
	}
	needed.lowest -= f.soFar(mover)
	if contest.GamesToCome > 0 {
		needed = needed.minus(f.toCome(future{gamesToCome: contest.GamesToCome - 1}))
	}
	if f.rules.Complete(&mover.Sheet) {
		return turnChances{before: fixedChance(needed.cumulative().atMost(0))}
	}
	c := f.columnsOf(&mover.Sheet)
	// A turn changes one column, so what the other will bring is taken off what is needed, once for all its boxes.
	var neededOf [rules.MaxColumns]cumulative
	var otherMean [rules.MaxColumns]float64
	for i := range f.rules.Variant.Columns {
		other := certainly(0)
		if f.rules.Variant.Columns > 1 {
			other, otherMean[i] = f.distributions.toCome(c[1-i]), f.table.remaining(c[1-i]).points()
		}
		neededOf[i] = needed.minus(other).cumulative()
	}
	return f.turnChances(&mover.Sheet, func(slot rules.Slot, points int) value {
		after, gained := c.write(f.rules.Ruleset, slot, points)
		mean, chance := float64(gained)+f.expectedToCome(after)-otherMean[slot.Column], 0.0
		for _, p := range f.distributions.appendParts(nil, after[slot.Column], mean, 1) {
			chance += p.weight * p.reaches(neededOf[slot.Column], p.shift)
		}
		return fixedChance(chance)
	})
}
