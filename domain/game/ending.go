package game

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Resign takes a seat out of the game: the player's own, or one that they play for.
func (g *Game) Resign(player uuid.UUID, named *int, at time.Time) (*Change, error) {
	if !slices.Contains(g.Members(), player) {
		return nil, fault.Forbidden.New("you are not playing in this game")
	}
	if err := g.checkActive(); err != nil {
		return nil, err
	}
	seat := g.SeatOf(player)
	if named != nil {
		seat = *named
	}
	switch {
	case seat < 0 || seat >= len(g.Seats):
		return nil, fault.InvalidValue.At("seat", `say in "seat" which seat resigns, from 0 to %d`, len(g.Seats)-1)
	case g.Seats[seat].Player != player && g.controller(seat) != player:
		return nil, fault.Forbidden.At("seat", "you cannot resign for that player")
	case g.Seats[seat].State == Resigned || g.Seats[seat].State == Forfeited:
		return nil, fault.SeatNotPlaying.New("this player has already left the game")
	case g.Seats[seat].State != Playing:
		return nil, fault.SeatNotPlaying.New("the game started without this player")
	}
	c := g.change(at)
	c.emit(Event{Type: SeatResigned, Seat: seat})
	c.finishIfDone()
	return c, nil
}

// Deserted reports whether so many players have left that the game is over: fewer than two remain.
func (g *Game) Deserted() bool {
	someoneLeft := slices.ContainsFunc(g.Seats, func(s Seat) bool { return s.LeftAt > 0 })
	return someoneLeft && len(g.SeatsIn(Playing)) < 2
}

func (c *Change) finishIfDone() {
	if g := &c.Game; g.Deserted() || !g.hasTurnsLeft(g.Turn.Seat) {
		c.emit(Event{Type: GameFinished, Seat: NoSeat, Results: g.Results()})
	}
}

// Result is how one seat did.
type Result struct {
	Seat  int
	Total int
	Place int
}

// Results places the seats that took part, in seat order.
func (g *Game) Results() []Result {
	var field []Finisher
	for i := range g.Seats {
		if s := &g.Seats[i]; s.TookPart() {
			field = append(field, Finisher{Seat: i, Total: g.Total(i), LeftAt: s.LeftAt})
		}
	}
	return Place(field)
}

// Finisher is a seat to be placed in a game or a series.
type Finisher struct {
	Seat   int
	Total  int
	LeftAt int // 0 if they stayed; otherwise higher for a later leaver
}

// Place ranks by total, with equal totals sharing a place. Leavers come last, a later one ahead of an earlier one.
func Place(field []Finisher) []Result {
	results := make([]Result, len(field))
	for i, f := range field {
		results[i] = Result{Seat: f.Seat, Total: f.Total, Place: 1}
		for _, other := range field {
			if other.beats(f) {
				results[i].Place++
			}
		}
	}
	return results
}

func (f Finisher) beats(other Finisher) bool {
	if other.LeftAt == 0 {
		return f.LeftAt == 0 && f.Total > other.Total
	}
	return f.LeftAt == 0 || f.LeftAt > other.LeftAt
}

// Abandon takes a player who is gone for good out of a game, with every seat that they play for.
// It returns nil if the game does not depend on them.
func (g *Game) Abandon(player uuid.UUID, at time.Time) (*Change, error) {
	switch {
	case g.Over() || !slices.Contains(g.Members(), player):
		return nil, nil
	case g.Status == Waiting && player == g.Creator:
		return g.Cancel(player, at)
	case g.Status == Waiting:
		return g.Decline(player, at)
	case g.IsLeagueSheet() && player == g.Creator: // resigning every seat would give the table to the last one
		return g.DropSheet(at)
	case g.IsLeagueSheet(): // the game at the real table does not depend on their account
		return nil, nil
	}
	c := g.change(at)
	for _, seat := range g.SeatsIn(Playing) {
		if c.Game.Status == Active && (g.Seats[seat].Player == player || g.controller(seat) == player) {
			c.emit(Event{Type: SeatResigned, Seat: seat})
			c.finishIfDone()
		}
	}
	if len(c.Events) == 0 {
		return nil, nil
	}
	return c, nil
}
