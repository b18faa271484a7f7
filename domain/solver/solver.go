// Package solver finds the best play. A Solver plays for the highest expected total: exactly for one column, and nearly for two.
// A Forecaster plays for the chance of winning, or of reaching a target: exactly near the end, and by an estimate before it.
package solver

import (
	"cmp"
	"slices"

	"valyum/domain/dice"
	"valyum/domain/rules"
)

// Position is all that a player knows when they must decide.
type Position struct {
	Sheet     rules.Sheet
	Dice      dice.Dice // zero before the turn's first throw
	RollsLeft int
}

// Move is a decision, with the final total to expect after it.
type Move struct {
	Scores   bool // whether it fills a box rather than throwing again
	Hold     dice.Hold
	Option   rules.Option
	Expected float64
}

// Analysis is a position's expected final total and its moves, best first. Before the first throw there is nothing to decide.
type Analysis struct {
	Expected float64
	Moves    []Move
}

// columns is a sheet reduced to what its future depends on.
type columns [rules.MaxColumns]column

func (c columns) write(r *rules.Ruleset, slot rules.Slot, points int) (after columns, gained int) {
	c[slot.Column], gained = c[slot.Column].write(r, slot.Box, points)
	return c, gained
}

// Solver analyses positions under one set of rules.
type Solver struct {
	rules     rules.Rules
	payouts   [][]payout
	table     *valueTable // of one column
	remaining func(columns) value
	shortfall float64 // by how much remaining is known to be too low for a blank sheet
}

// New builds a solver, which takes seconds. Use For to share one.
func New(r rules.Rules) *Solver {
	if !Exact(r) {
		return newTwoColumnSolver(r, newValueTable(oneColumn(r)))
	}
	t := newValueTable(r)
	return &Solver{rules: r, payouts: t.payouts, table: t, remaining: func(c columns) value { return t.remaining(c[0]) }}
}

// Exact reports whether the solver of some rules is exact. Two columns have too many positions for that.
func Exact(r rules.Rules) bool { return r.Variant.Columns == 1 }

func oneColumn(r rules.Rules) rules.Rules {
	r.Variant.Columns = 1
	return r
}

func (s *Solver) columnsOf(sheet *rules.Sheet) (c columns) {
	for i := range s.rules.Variant.Columns {
		c[i] = columnOf(s.rules.Ruleset, sheet, i)
	}
	return c
}

// valueAfter is the expected points from writing these in a slot and playing on, these included.
func (s *Solver) valueAfter(c columns, slot rules.Slot, points int) value {
	after, gained := c.write(s.rules.Ruleset, slot, points)
	return value(gained)*point + s.remaining(after)
}

func (s *Solver) expectedToCome(c columns) float64 { return s.remaining(c).points() + s.correction(c) }

// written is what every move of a turn adds its points to: the sheet's total, with the estimate's correction.
func (s *Solver) written(sheet *rules.Sheet, c columns) float64 {
	return float64(s.rules.Total(sheet)) + s.correction(c)
}

// Analyse values a position that the rules can lead to.
func (s *Solver) Analyse(p *Position) Analysis {
	c := s.columnsOf(&p.Sheet)
	written := s.written(&p.Sheet, c)
	if s.rules.Complete(&p.Sheet) {
		return Analysis{Expected: written}
	}
	worth := func(slot rules.Slot, points int) lanes { return lanes{a: s.valueAfter(c, slot, points)} }
	if !p.Dice.Thrown() {
		return Analysis{Expected: written + s.wholeTurn(s.rules.Open(&p.Sheet), worth).a.points()}
	}
	var moves []Move
	s.eachMove(p, worth, func(m Move, worth lanes) {
		m.Expected = written + worth.a.points()
		moves = append(moves, m)
	})
	slices.SortStableFunc(moves, func(x, y Move) int { return cmp.Compare(y.Expected, x.Expected) })
	return Analysis{Expected: moves[0].Expected, Moves: moves}
}

// wholeTurn is what a turn is worth before its first throw.
func (s *Solver) wholeTurn(open []rules.Slot, worth worthFunc) lanes {
	var t turn
	t.score(s.rules, s.payouts, open, worth)
	t.lookAhead(rules.Throws)
	return t[0]
}

// eachMove visits the moves of a position with dice, each with what it is worth. Equal holds are visited once.
func (s *Solver) eachMove(p *Position, worth worthFunc, visit func(Move, lanes)) {
	for _, option := range s.rules.Options(&p.Sheet, p.Dice) {
		visit(Move{Scores: true, Option: option}, worth(option.Slot, option.Points))
	}
	if p.RollsLeft == 0 {
		return
	}
	var t turn
	t.score(s.rules, s.payouts, s.rules.Open(&p.Sheet), worth)
	t.lookAhead(p.RollsLeft)
	var listed [holds]bool
	for hold := dice.Hold(0); hold.Free() > 0; hold++ {
		if i := sharedLattice().find(p.Dice, hold); !listed[i] {
			listed[i] = true
			visit(Move{Hold: hold}, t[i])
		}
	}
}

// Is reports whether two moves are equivalent with these dice: which of two equal dice is held changes nothing.
func (m Move) Is(other Move, d dice.Dice) bool {
	return m.Scores == other.Scores && m.Option.Slot == other.Option.Slot &&
		sharedLattice().find(d, m.Hold) == sharedLattice().find(d, other.Hold)
}
