package game

import (
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/rules"
)

// OnTimeout says what happens to a seat that misses its turn.
type OnTimeout string

// The choices.
const (
	Autoplay OnTimeout = "autoplay"
	Forfeit  OnTimeout = "forfeit"
)

const (
	missesToForfeit = 3
	// idleLimit stops a player from protecting their average by never finishing a bad game.
	idleLimit = 30 * 24 * time.Hour
)

var errNotDue = errors.New("the time for that had not run out")

// ExpiresAt is when a waiting game is called off, or zero if it is not waiting.
func (g *Game) ExpiresAt() time.Time {
	if g.Status != Waiting {
		return time.Time{}
	}
	return g.CreatedAt.Add(g.InviteTime)
}

// Expire calls off a game for which not everyone came in time.
func (g *Game) Expire(at time.Time) (*Change, error) {
	if g.Status != Waiting || at.Before(g.ExpiresAt()) {
		return nil, errNotDue
	}
	c := g.change(at)
	c.cancel(Expired)
	return c, nil
}

// IdleAt is when a ranked game without deadlines is ended if nothing happens, or zero for any other game.
func (g *Game) IdleAt() time.Time {
	if g.Status != Active || !g.Ranked || g.TurnTime > 0 {
		return time.Time{}
	}
	return g.UpdatedAt.Add(idleLimit)
}

// ResignIdle resigns the seat to move, once IdleAt has passed.
func (g *Game) ResignIdle(at time.Time) (*Change, error) {
	if g.IdleAt().IsZero() || at.Before(g.IdleAt()) {
		return nil, errNotDue
	}
	c := g.change(at)
	c.emit(Event{Type: SeatResigned, Seat: g.Turn.Seat, Reason: Idle})
	c.finishIfDone()
	return c, nil
}

// EndIdle is ResignIdle, unless the seat to move has never thrown: then the game is cancelled, as it is when a deadline passes.
func (g *Game) EndIdle(at time.Time) (*Change, error) {
	c, err := g.ResignIdle(at)
	if err == nil && g.moverIsNoShow() {
		c = g.change(at)
		c.cancel(Idle)
	}
	return c, err
}

// TimeOut deals with a missed turn. The caller has allowed for any time during which the clock was stopped.
func (g *Game) TimeOut(at time.Time) (*Change, error) {
	if g.Status != Active || g.TurnTime == 0 || at.Before(g.Turn.Since.Add(g.TurnTime)) {
		return nil, errNotDue
	}
	seat := g.Turn.Seat
	c := g.change(at)
	c.emit(Event{Type: TimedOut, Seat: seat, Turn: g.TurnNumber()})
	switch {
	case g.moverIsNoShow() && g.SeasonID != uuid.Nil:
		c.forfeit(NoShow)
	case g.moverIsNoShow():
		c.cancel(NoShow)
	case g.OnTimeout == Forfeit || c.Game.Seats[seat].Misses >= missesToForfeit:
		c.forfeit("")
	default:
		c.autoplay()
	}
	return c, nil
}

// moverIsNoShow reports whether the seat to move has never thrown, here or earlier in the series.
// Someone who has thrown cannot get a bad start cancelled by waiting.
func (g *Game) moverIsNoShow() bool { return g.beforeFirstRoll() && g.SeriesGame <= 1 }

func (c *Change) forfeit(reason Reason) {
	c.emit(Event{Type: SeatForfeited, Seat: c.Game.Turn.Seat, Reason: reason})
	c.finishIfDone()
}

func (c *Change) autoplay() {
	c.auto = true
	g := &c.Game
	if g.Turn.Throws == 0 {
		c.roll(0, "")
	}
	options := g.Rules.Options(&g.Seats[g.Turn.Seat].Sheet, g.Turn.Dice)
	c.score(slices.MaxFunc(options, func(a, b rules.Option) int { return a.Points - b.Points }), g.Turn.Dice)
}
