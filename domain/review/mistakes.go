package review

import (
	"valyum/domain/game"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// Kind is a kind of mistake.
type Kind string

// The kinds.
const (
	WrongHold    Kind = "wrong_hold"    // threw again, rightly, but held the wrong dice
	StoppedEarly Kind = "stopped_early" // filled a box when another throw was better
	ThrewAgain   Kind = "threw_again"   // when a box was better
	WrongBox     Kind = "wrong_box"
	WrongZero    Kind = "wrong_zero" // wrote a zero when another box was better
)

// Mistake is a player's own decision that lost points, and was no good gamble.
type Mistake struct {
	Turn         int
	Position     solver.Position
	Chosen, Best solver.Move
	Loss         float64
}

// Kind tells the mistake's kind from the move made and the best one.
func (m *Mistake) Kind() Kind {
	switch {
	case !m.Chosen.Scores && !m.Best.Scores:
		return WrongHold
	case !m.Chosen.Scores:
		return ThrewAgain
	case !m.Best.Scores:
		return StoppedEarly
	case m.Chosen.Option.Points == 0:
		return WrongZero
	}
	return WrongBox
}

// Summary is what a player's record needs of one of their games.
type Summary struct {
	Turns    int // in which they chose
	Graded   bool
	Mistakes []Mistake
}

// ErrorsPerTurn is the points that the mistakes lost, for each turn in which the player chose.
func (s *Summary) ErrorsPerTurn() (points float64) {
	for i := range s.Mistakes {
		points += s.Mistakes[i].Loss / float64(s.Turns)
	}
	return points
}

// Summarise finds one seat's mistakes in a finished game. With nil stakes, no gamble is good.
func Summarise(g *game.Game, log []game.Event, s *solver.Solver, number int, stakes *Stakes) Summary {
	seat := ofSeat(g, log, s, number)
	summary := Summary{Turns: seat.ownTurns(), Graded: seat.Grade != Ungraded}
	for i := range seat.Decisions {
		d := &seat.Decisions[i]
		if d.Auto || d.Loss < noLoss {
			continue
		}
		before := stateBefore(d.version, log)
		if stakes != nil && d.Chance == nil { // only the turns that lost points are worth the work
			seat.weighTurn(d.Turn, stakes.Outlook(before))
		}
		if stakes == nil || !d.Chance.GoodGamble {
			position := solver.Position{Sheet: before.Seats[number].Sheet, Dice: d.Dice, RollsLeft: rules.Throws - d.Throw}
			summary.Mistakes = append(summary.Mistakes, Mistake{Turn: d.Turn, Position: position, Chosen: *d.Chosen, Best: d.Best, Loss: d.Loss})
		}
	}
	return summary
}
