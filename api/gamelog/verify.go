package gamelog

import (
	"errors"
	"fmt"
	"reflect"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/dice"
	"valyum/domain/game"
)

// Verify checks the commitment, every die and every score of a finished game, and returns the game.
func (l Log) Verify() (game.Game, error) {
	events, err := decode(l.Events)
	if err != nil {
		return game.Game{}, err
	}
	var secret dice.Secret
	if !events[0].Setup.RealDice {
		if secret, err = l.secret(); err != nil {
			return game.Game{}, err
		}
	}
	g, err := game.Verify(events, secret)
	switch {
	case err != nil:
		return g, err
	case !g.Over():
		return g, errUnfinished(g.Version)
	case l.Game != nil:
		return g, compare(l.Game, &g)
	}
	return g, nil
}

func (l Log) secret() (dice.Secret, error) {
	last := l.Events[len(l.Events)-1]
	if last.Secret == nil {
		return dice.Secret{}, errUnfinished(last.Version)
	}
	return dice.ParseSecret(*last.Secret)
}

func errUnfinished(version int) error {
	return fmt.Errorf("the log stops at event %d, before the end: the game is not over, or later pages are missing", version)
}

// compare checks that the game which the server showed is the one that its events give.
func compare(shown *oapi.Game, g *game.Game) error {
	if shown.ID != g.ID.String() || shown.Version != g.Version || len(shown.Seats) != len(g.Seats) {
		return errors.New("the game shown is not the one that the events describe")
	}
	if f := shown.Fairness; !g.RealDice && (f == nil || f.Scheme != dice.Scheme || f.Commitment != g.Commitment || optional.Value(f.Secret) != g.Secret.Hex()) {
		return errors.New("the game shows another scheme, commitment or secret than its events")
	}
	for i, seat := range shown.Seats {
		if seat.Total != g.Total(i) || !reflect.DeepEqual(seat.Columns, view.Columns(g.Rules, &g.Seats[i].Sheet)) {
			return fmt.Errorf("the scoresheet shown for seat %d is not what the events give, which add up to %d", i, g.Total(i))
		}
	}
	for _, result := range g.Results() {
		if g.Status == game.Finished && optional.Value(shown.Seats[result.Seat].Place) != result.Place {
			return fmt.Errorf("the place shown for seat %d is not %d, which the events give", result.Seat, result.Place)
		}
	}
	return nil
}
