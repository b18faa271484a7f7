// Package review says how much of a result was luck and how much was play, and how each seat's chance of winning changed.
package review

import (
	"slices"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// Seat is one seat's game. If it played to the end, Total = Par + Luck - Errors.
type Seat struct {
	Seat              int
	Complete          bool
	Total             int
	Par, Luck, Errors float64
	AutoErrors        float64 // the part of Errors that the server made
	Grade             Grade
	GradeToWin        Grade // as Grade, but good gambles are no errors; empty unless chances were added
	Decisions         []Decision
	expected          float64 // the final total, as things stand
}

// Decision is a throw, and what the player did with it.
type Decision struct {
	Turn, Throw int
	Dice        dice.Dice
	Luck        float64 // what the throw did to the expected total
	Best        solver.Move
	Chosen      *solver.Move // nil if the game ended first
	Auto        bool         // the server chose, after a missed turn or at closing time
	Loss        float64
	Chance      *DecisionChance // nil unless chances were added
	version     int             // of the throw's event
	moves       []solver.Move
}

// Grade sums up in a word how well a seat played.
type Grade string

// The grades, best first.
const (
	Perfect   Grade = "perfect"
	Excellent Grade = "excellent"
	Good      Grade = "good"
	Fair      Grade = "fair"
	Poor      Grade = "poor"
	Ungraded  Grade = "ungraded" // the player chose too seldom to be judged
)

// noLoss is below any real difference between moves, and above the solver's rounding.
const noLoss = 0.001

// ownTurns counts the turns in which the player chose.
func (s *Seat) ownTurns() int {
	chose := map[int]bool{}
	for _, d := range s.Decisions {
		if d.Chosen != nil && !d.Auto {
			chose[d.Turn] = true
		}
	}
	return len(chose)
}

// grade judges the points that the player gave away, on average, in a turn in which they chose.
// Good gambles, once they are known, do not count.
func (s *Seat) grade(r rules.Rules) Grade {
	if 2*s.ownTurns() < len(r.Ruleset.Boxes)*r.Variant.Columns {
		return Ungraded
	}
	loss := s.Errors - s.AutoErrors
	for _, d := range s.Decisions {
		if d.Chance != nil && d.Chance.GoodGamble {
			loss -= d.Loss
		}
	}
	switch lossPerTurn := loss / float64(s.ownTurns()); {
	case lossPerTurn < noLoss:
		return Perfect
	case lossPerTurn < 0.5:
		return Excellent
	case lossPerTurn < 1.5:
		return Good
	case lossPerTurn < 3:
		return Fair
	}
	return Poor
}

// Of reviews each seat that took part in a finished game with the server's dice.
func Of(g *game.Game, log []game.Event, s *solver.Solver) (seats []Seat) {
	for _, result := range g.Results() {
		seats = append(seats, ofSeat(g, log, s, result.Seat))
	}
	return seats
}

func ofSeat(g *game.Game, log []game.Event, s *solver.Solver, number int) Seat {
	par := s.Analyse(&solver.Position{}).Expected
	seat := Seat{Seat: number, Total: g.Total(number), Par: par, expected: par}
	var sheet rules.Sheet
	for _, e := range log {
		switch {
		case e.Seat != number:
		case e.Type == game.Rolled:
			if e.Throw > 1 {
				seat.decide(solver.Move{Hold: e.Hold}, e.Auto)
			}
			seat.throw(e, s.Analyse(&solver.Position{Sheet: sheet, Dice: e.Dice, RollsLeft: game.MaxThrows - e.Throw}))
		case e.Type == game.Scored:
			seat.decide(solver.Move{Scores: true, Option: rules.Option{Slot: e.Slot}}, e.Auto)
			sheet.Write(e.Slot, e.Points)
		}
	}
	seat.Complete = g.Rules.Complete(&sheet)
	seat.Grade = seat.grade(g.Rules)
	return seat
}

func (s *Seat) throw(e game.Event, a solver.Analysis) {
	d := Decision{Turn: e.Turn, Throw: e.Throw, Dice: e.Dice, Luck: a.Expected - s.expected, Best: a.Moves[0], version: e.Version, moves: a.Moves}
	s.Luck, s.Decisions = s.Luck+d.Luck, append(s.Decisions, d)
}

func (s *Seat) decide(made solver.Move, auto bool) {
	d := &s.Decisions[len(s.Decisions)-1]
	chosen := d.moves[slices.IndexFunc(d.moves, func(m solver.Move) bool { return m.Is(made, d.Dice) })]
	chosen.Hold = made.Hold
	d.Chosen, d.Auto, d.Loss = &chosen, auto, d.Best.Expected-chosen.Expected
	s.Errors, s.expected = s.Errors+d.Loss, chosen.Expected
	if auto {
		s.AutoErrors += d.Loss
	}
}
