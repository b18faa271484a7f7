package solver

import (
	"cmp"
	"math/bits"
	"runtime"
	"slices"
	"sync"

	"valyum/domain/rules"
)

// column is all that the future of one column depends on.
type column struct {
	filled int // one bit for each box
	upper  int
}

func columnOf(r *rules.Ruleset, sheet *rules.Sheet, number int) (c column) {
	for box := range r.Boxes {
		if points, filled := sheet.At(rules.Slot{Column: number, Box: box}); filled {
			c, _ = c.write(r, box, points)
		}
	}
	return c
}

// write fills a box, and returns the points gained. The bonus counts as soon as it is reached, and the upper total stops there.
func (c column) write(r *rules.Ruleset, box, points int) (after column, gained int) {
	after = column{filled: c.filled | 1<<box, upper: c.upper}
	if r.Boxes[box].Section == rules.Upper && c.upper < r.Bonus.Threshold {
		after.upper = min(c.upper+points, r.Bonus.Threshold)
		if after.upper == r.Bonus.Threshold {
			points += r.Bonus.Points
		}
	}
	return after, points
}

// valueTable holds the points still to come in one column under perfect play, by filled boxes and upper total.
type valueTable struct {
	rules   rules.Rules
	payouts [][]payout
	rows    [][]value
	levels  [][]int       // the unfinished sets of filled boxes that the variant can come to, by how many are filled
	uppers  map[int][]int // for each set of filled upper boxes, its undecidedUppers
}

func (t *valueTable) remaining(c column) value { return t.rows[c.filled][c.upper] }

func newValueTable(r rules.Rules) *valueTable {
	t := &valueTable{rules: r, payouts: payoutsOf(r.Ruleset), rows: make([][]value, 1<<len(r.Ruleset.Boxes))}
	t.levels, t.uppers = t.allocateRows(r.Ruleset.Bonus.Threshold + 1)
	t.backwards(t.solve)
	return t
}

func (t *valueTable) openBoxes(filled int) int { return len(t.payouts) - bits.OnesCount(uint(filled)) }

// backwards visits each set of filled boxes after all that it leads to, with the upper totals that must be solved for it.
func (t *valueTable) backwards(visit func(filled int, uppers []int)) {
	for _, level := range slices.Backward(t.levels) {
		inParallel(level, func(filled int) { visit(filled, t.uppers[filled&t.upperBoxes()]) })
	}
}

func inParallel(states []int, visit func(state int)) {
	workers := runtime.GOMAXPROCS(0)
	var group sync.WaitGroup
	for first := range workers {
		group.Go(func() {
			for i := first; i < len(states); i += workers {
				visit(states[i])
			}
		})
	}
	group.Wait()
}

func (t *valueTable) open(filled int) []rules.Slot {
	var sheet rules.Sheet
	for box := range t.rules.Ruleset.Boxes {
		if filled&(1<<box) != 0 {
			sheet.Write(rules.Slot{Box: box}, 0)
		}
	}
	return t.rules.Open(&sheet)
}

func (t *valueTable) upperBoxes() (boxes int) {
	for i, box := range t.rules.Ruleset.Boxes {
		if box.Section == rules.Upper {
			boxes |= 1 << i
		}
	}
	return boxes
}

// allocateRows makes a row for each set of filled boxes that the variant can come to, and lists the unfinished ones by level.
// For each set of upper boxes, it also lists the upper totals that must be solved.
func (t *valueTable) allocateRows(width int) (levels [][]int, uppers map[int][]int) {
	uppers = map[int][]int{}
	t.rows[0] = make([]value, width)
	for level := []int{0}; len(levels) < len(t.payouts); {
		var next []int
		for _, filled := range level {
			if upper := filled & t.upperBoxes(); uppers[upper] == nil {
				uppers[upper] = t.undecidedUppers(upper)
			}
			for _, slot := range t.open(filled) {
				if more := filled | 1<<slot.Box; t.rows[more] == nil {
					t.rows[more], next = make([]value, width), append(next, more)
				}
			}
		}
		levels, level = append(levels, level), next
	}
	return levels, uppers
}

// undecidedUppers lists the upper totals that the filled boxes can add up to and that leave the bonus in doubt.
// Before them comes the threshold, which stands for every total at which the bonus is won or lost.
func (t *valueTable) undecidedUppers(filled int) []int {
	threshold := t.rules.Ruleset.Bonus.Threshold
	sums, attainable := rules.JustZero(), 0
	for i, box := range t.rules.Ruleset.Boxes {
		if filled&(1<<i) != 0 {
			sums = sums.Plus(box.PossiblePoints())
		} else if box.Section == rules.Upper {
			attainable += slices.Max(box.PossiblePoints())
		}
	}
	uppers := []int{threshold}
	for upper := max(0, threshold-attainable); upper < threshold; upper++ {
		if sums.Has(upper) {
			uppers = append(uppers, upper)
		}
	}
	return uppers
}

func (t *valueTable) solve(filled int, uppers []int) {
	var turn turn
	row, open := t.rows[filled], t.open(filled)
	for some := range slices.Chunk(uppers, laneCount) {
		var upper [laneCount]int // spare lanes repeat a total
		for i := range upper {
			upper[i] = some[i%len(some)]
		}
		turn.score(t.rules, t.payouts, open, func(slot rules.Slot, points int) lanes {
			worth := func(upper int) value {
				after, gained := column{filled, upper}.write(t.rules.Ruleset, slot.Box, points)
				return value(gained)*point + t.remaining(after)
			}
			return lanes{worth(upper[0]), worth(upper[1]), worth(upper[2]), worth(upper[3])}
		})
		turn.lookAhead(rules.Throws)
		row[upper[0]], row[upper[1]], row[upper[2]], row[upper[3]] = turn[0].a, turn[0].b, turn[0].c, turn[0].d
	}
	for upper := range row {
		row[upper] = cmp.Or(row[upper], row[uppers[0]])
	}
}
