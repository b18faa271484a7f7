package gamelog

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/play"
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
		return g, compare(*l.Game, &g)
	}
	return g, nil
}

func (l Log) secret() (dice.Secret, error) {
	last := l.Events[len(l.Events)-1]
	if last.Secret == nil && last.Type == oapi.EventTypeFinished && l.Events[0].Setup.ChallengeID != nil {
		return dice.Secret{}, errors.New("this is an entry to a challenge, whose secret is shown only when it closes")
	}
	if last.Secret == nil {
		return dice.Secret{}, errUnfinished(last.Version)
	}
	return dice.ParseSecret(*last.Secret)
}

func errUnfinished(version int) error {
	return fmt.Errorf("the log stops at event %d, before the end: the game is not over, or later pages are missing", version)
}

// compare checks that the game which the server showed is the one that its events give.
func compare(shown oapi.Game, g *game.Game) error {
	expected := view.Game(&play.GameRecord{Game: *g}, uuid.Nil, g.UpdatedAt)
	if len(shown.Seats) != len(expected.Seats) {
		return fmt.Errorf("the game shown has %d seats, and its events %d", len(shown.Seats), len(expected.Seats))
	}
	// What is not in this game's log, such as names, its league and the rest of its series, cannot be checked.
	for i, seat := range shown.Seats {
		want := &expected.Seats[i]
		want.Name, want.Username, want.RosterName, want.PersonalBest = seat.Name, seat.Username, seat.RosterName, seat.PersonalBest
		if !reflect.DeepEqual(seat, *want) {
			return fmt.Errorf("seat %d is shown with another player, sheet or place than the events give", i)
		}
	}
	expected.Voided, expected.RematchID = shown.Voided, shown.RematchID
	expected.Series, expected.League, expected.Unseen = shown.Series, shown.League, shown.Unseen
	// The end is only a summary of the events, and logs saved from release 1.0.0 have none.
	expected.End = shown.End
	if g.SeasonID != uuid.Nil { // its visibility follows its league
		expected.Visibility = shown.Visibility
	}
	if !reflect.DeepEqual(shown, expected) {
		return errors.New("the game is shown with other settings, another opening or another end than the events give")
	}
	return nil
}
