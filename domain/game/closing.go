package game

import (
	"errors"
	"time"

	"github.com/google/uuid"
)

// Close ends a league's game or a challenge's entry at closing time. A seat that is keeping the others waiting for
// its very first throw is a no-show. The server plays out the other sheets, so that all have had as many turns.
func (g *Game) Close(at time.Time) (*Change, error) {
	if g.Status != Active || g.SeasonID == uuid.Nil && g.ChallengeID == uuid.Nil || g.RealDice {
		return nil, errors.New("only a league's online game or a challenge's entry can be closed, while in progress")
	}
	c := g.change(at)
	c.emit(Event{Type: Closed, Seat: NoSeat})
	if g.moverIsNoShow() {
		c.forfeit(NoShow)
	}
	for c.Game.Status == Active {
		c.autoplay()
	}
	return c, nil
}
