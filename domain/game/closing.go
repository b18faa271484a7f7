package game

import (
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Close ends a league's game or a challenge's entry at closing time. Every seat that has not yet thrown in the match
// is a no-show, and the game is cancelled if that leaves nobody. The server plays out the other sheets, so that all
// have had as many turns.
func (g *Game) Close(at time.Time) (*Change, error) {
	noShows := slices.DeleteFunc(g.SeatsIn(Playing), func(seat int) bool { return g.Seats[seat].Threw })
	if len(noShows) == 0 || g.SeriesGame > 1 || g.ChallengeID != uuid.Nil {
		return g.playOut(at)
	}
	if err := g.checkClosable(); err != nil {
		return nil, err
	}
	c := g.change(at)
	c.emit(Event{Type: Closed, Seat: NoSeat, Reason: NoShow})
	for _, seat := range noShows {
		c.emit(Event{Type: SeatForfeited, Seat: seat, Reason: NoShow})
	}
	if len(c.Game.SeatsIn(Playing)) == 0 {
		c.cancel(NoShow)
		return c, nil
	}
	c.finishIfDone()
	c.autoplayToEnd()
	return c, nil
}

// playOut is a closing whose event has no reason. Only the seat to move can be a no-show in it.
// Release 1.0.0 closed every game this way, and its logs must still verify.
func (g *Game) playOut(at time.Time) (*Change, error) {
	if err := g.checkClosable(); err != nil {
		return nil, err
	}
	c := g.change(at)
	c.emit(Event{Type: Closed, Seat: NoSeat})
	if g.moverIsNoShow() {
		c.forfeit(NoShow)
	}
	c.autoplayToEnd()
	return c, nil
}

func (g *Game) checkClosable() error {
	if g.Status != Active || g.SeasonID == uuid.Nil && g.ChallengeID == uuid.Nil || g.RealDice {
		return errors.New("only a league's online game or a challenge's entry can be closed, while in progress")
	}
	return nil
}

func (c *Change) autoplayToEnd() {
	for c.Game.Status == Active {
		c.autoplay()
	}
}

// IsLeagueSheet reports whether this is a league table's scoresheet, kept here with real dice.
func (g *Game) IsLeagueSheet() bool { return g.RealDice && g.SeasonID != uuid.Nil }

// DropSheet cancels a game with real dice that will not be finished. The caller has checked who asks.
func (g *Game) DropSheet(at time.Time) (*Change, error) {
	if !g.RealDice {
		return nil, fault.WrongDiceMode.New("only a game with real dice can be cancelled once it has begun")
	}
	if err := g.checkActive(); err != nil {
		return nil, err
	}
	c := g.change(at)
	c.cancel(Abandoned)
	return c, nil
}
