package solver

import (
	"maps"
	"math"
	"slices"

	"valyum/domain/rules"
)

// The search goes by how many boxes are open in all. It is limited in steps, and not in time, so that it always gives the same answer.
const (
	alwaysSearched = 4
	mostSearched   = 6
	searchSteps    = 1400 // of about 13 µs each
)

// endgame finds the exact chance of one column against another, when both are played to win. A target is a full column,
// one point short of it, that wins ties.
type endgame struct {
	*Forecaster
	tie    value
	steps  int // left; below zero, the search has been given up and its answers mean nothing
	solved map[matchup]*leads
}

// matchup is two columns, of which the first is about to take a turn.
type matchup struct{ mover, other column }

// leads holds the mover's chance for each lead that leaves the result open. They are solved in groups of four, when first needed.
type leads struct {
	lowest, highest int
	open            []rules.Slot
	chances         []value
	known           []bool // by group
}

// search returns the exact chances of a contest of one or two, or false if they are out of reach.
func (f *Forecaster) search(contest Contest) (chances turnChances, exact bool) {
	e := &endgame{Forecaster: f, solved: map[matchup]*leads{}}
	mover := &contest.Players[0]
	m := matchup{mover: f.columnsOf(&mover.Sheet)[0], other: column{filled: 1<<len(f.payouts) - 1}}
	lead := f.soFar(mover) - (contest.Target - 1)
	if len(contest.Players) == 2 {
		other := &contest.Players[1]
		m.other, lead, e.tie = f.columnsOf(&other.Sheet)[0], f.soFar(mover)-f.soFar(other), certain/2
	}
	// With no steps at all, the search still sees a result that nothing can change.
	switch open := f.table.openBoxes(m.mover.filled) + f.table.openBoxes(m.other.filled); {
	case open <= alwaysSearched:
		e.steps = math.MaxInt
	case open <= mostSearched:
		e.steps = searchSteps
	}
	if f.rules.Complete(&mover.Sheet) {
		chances.before = e.afterTurn(m, 0)(lead)
	} else {
		chances = f.turnChances(&mover.Sheet, func(slot rules.Slot, points int) value { return e.afterWriting(m, slot, points)(lead) })
	}
	return chances, e.steps >= 0
}

// afterWriting returns the mover's chance once some points are written, as a function of their lead before.
func (e *endgame) afterWriting(m matchup, slot rules.Slot, points int) func(lead int) value {
	var gained int
	m.mover, gained = m.mover.write(e.rules.Ruleset, slot.Box, points)
	return e.afterTurn(m, gained)
}

// afterTurn passes the dice to the other player, if they have a box open.
func (e *endgame) afterTurn(m matchup, gained int) func(lead int) value {
	passes := e.table.openBoxes(m.other.filled) > 0
	if passes {
		m = matchup{mover: m.other, other: m.mover}
	}
	m, row := e.leadsOf(m)
	return func(lead int) value {
		if passes {
			return certain - e.chance(m, row, -(lead+gained))
		}
		return e.chance(m, row, lead+gained)
	}
}

func (e *endgame) leadsOf(m matchup) (matchup, *leads) {
	m = matchup{mover: e.simplified(m.mover), other: e.simplified(m.other)}
	row := e.solved[m]
	if row == nil {
		row = &leads{lowest: -e.mostToCome(m.mover), highest: e.mostToCome(m.other), open: e.table.open(m.mover.filled)}
		groups := (row.highest-row.lowest)/laneCount + 1
		row.chances, row.known = make([]value, groups*laneCount), make([]bool, groups)
		e.solved[m] = row
	}
	return m, row
}

// chance is the mover's, before their turn.
func (e *endgame) chance(m matchup, row *leads, lead int) value {
	switch {
	case lead < row.lowest:
		return 0
	case lead > row.highest:
		return certain
	case len(row.open) == 0:
		return e.tie
	}
	if group := (lead - row.lowest) / laneCount; !row.known[group] {
		if e.steps--; e.steps < 0 {
			return 0
		}
		first := row.lowest + group*laneCount
		v := e.wholeTurn(row.open, func(slot rules.Slot, points int) lanes {
			chance := e.afterWriting(m, slot, points)
			return lanes{chance(first), chance(first + 1), chance(first + 2), chance(first + 3)}
		})
		copy(row.chances[group*laneCount:], []value{v.a, v.b, v.c, v.d})
		row.known[group] = true
	}
	return row.chances[lead-row.lowest]
}

// simplified merges upper totals that need the same of the open boxes: with only sixes open, 13 points short is as good as 18.
func (f *Forecaster) simplified(c column) column {
	threshold, sums := f.rules.Ruleset.Bonus.Threshold, f.upperSums[f.upperBoxes&^c.filled]
	enough, _ := slices.BinarySearch(sums, threshold-c.upper)
	if enough == len(sums) {
		return column{filled: c.filled, upper: threshold} // the bonus is lost, and none is to come
	}
	return column{filled: c.filled, upper: threshold - sums[enough]}
}

// mostToCome is the most points that a simplified column can still bring.
func (f *Forecaster) mostToCome(c column) (most int) {
	for box, payouts := range f.payouts {
		if c.filled&(1<<box) == 0 {
			most += payouts[len(payouts)-1].points
		}
	}
	if bonus := f.rules.Ruleset.Bonus; c.upper < bonus.Threshold {
		most += bonus.Points
	}
	return most
}

// upperSumsOf lists, for each set of upper boxes, the sums that they can bring, upwards.
func upperSumsOf(r *rules.Ruleset) map[int][]int {
	all := map[int][]int{0: {0}}
	for i, box := range r.Boxes {
		if box.Section != rules.Upper {
			continue
		}
		possible := box.PossiblePoints()
		for boxes, sums := range maps.Clone(all) {
			var more []int
			for _, sum := range sums {
				for _, points := range possible {
					more = append(more, sum+points)
				}
			}
			slices.Sort(more)
			all[boxes|1<<i] = slices.Compact(more)
		}
	}
	return all
}
