// Package series is La Gaspésienne: three games whose totals are added.
// A series has no state of its own, so a correction to one of its games shows in it at once.
package series

import (
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/game"
)

// Length is the number of games in a whole series.
const Length = 3

// Series is the games begun so far, in order. It always has at least one.
type Series []game.Game

// ID is the series' id.
func (s Series) ID() uuid.UUID { return s[0].SeriesID }

// Current returns the latest game.
func (s Series) Current() *game.Game { return &s[len(s)-1] }

// Status is the stage that the series has reached.
func (s Series) Status() game.Status {
	if s.NeedsNextGame() {
		return game.Active
	}
	return s.Current().Status
}

// NeedsNextGame reports whether the latest game has finished and another must follow.
func (s Series) NeedsNextGame() bool {
	return s.Current().Status == game.Finished && len(s) < Length && !s.Current().Deserted()
}

// Scores lists a seat's total in each finished game.
func (s Series) Scores(seat int) []int {
	scores := make([]int, 0, Length)
	for i := range s {
		if s[i].Status == game.Finished {
			scores = append(scores, s[i].Total(seat))
		}
	}
	return scores
}

// Total adds a seat's finished games.
func (s Series) Total(seat int) int {
	total := 0
	for _, score := range s.Scores(seat) {
		total += score
	}
	return total
}

// Results places the seats that took part, in seat order.
func (s Series) Results() []game.Result {
	var field []game.Finisher
	for seat := range s[0].Seats {
		if s[0].Seats[seat].TookPart() {
			field = append(field, game.Finisher{Seat: seat, Total: s.Total(seat), LeftAt: s.leftAt(seat)})
		}
	}
	return game.Place(field)
}

// leftAt counts versions across the games, so that a later leaver has the higher number.
func (s Series) leftAt(seat int) int {
	earlier := 0
	for i := range s {
		if at := s[i].Seats[seat].LeftAt; at > 0 {
			return earlier + at
		}
		earlier += s[i].Version
	}
	return 0
}

// Leaders lists the seats with the right to start the game that follows the finished ones.
func (s Series) Leaders() []int {
	var leaders []int
	best := -1
	for _, seat := range s.Current().SeatsIn(game.Playing) {
		points := s.Total(seat)
		if scores := s.Scores(seat); s[0].SeriesStarter == game.PreviousGame && len(scores) > 0 {
			points = scores[len(scores)-1]
		}
		switch {
		case points > best:
			leaders, best = []int{seat}, points
		case points == best:
			leaders = append(leaders, seat)
		}
	}
	return leaders
}

// Next begins the following game with everyone in the same seat. Fresh is its secret, unless the creator
// chose the first one: then the next is derived from it, so that a whole series can be played again.
func (s Series) Next(id uuid.UUID, fresh dice.Secret, at time.Time) (*game.Change, error) {
	last := s.Current()
	setup := last.Setup
	setup.ID, setup.SeriesGame, setup.Contenders = id, len(s)+1, s.Leaders()
	setup.RematchOf = uuid.Nil
	occupants := make([]game.Occupant, len(last.Seats))
	for i, seat := range last.Seats {
		occupants[i] = seat.Occupant
	}
	if setup.ChosenSecret {
		fresh = last.Secret.Successor()
	}
	return game.New(setup, occupants, fresh, at)
}
