package play

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/series"
)

// Fixture is a league's match. It starts at once: its players agreed to play when they joined the league.
type Fixture struct {
	Plan      GameRequest
	Creator   uuid.UUID
	SeasonID  uuid.UUID
	Series    bool
	Occupants []game.Occupant
}

// StartFixture creates a fixture's first game, in the caller's transaction.
func (s *Service) StartFixture(ctx context.Context, f Fixture) (id uuid.UUID, err error) {
	setup := game.Setup{ID: ids.New(), Creator: f.Creator, SeasonID: f.SeasonID}
	if f.Series {
		setup.SeriesID, setup.SeriesGame = ids.New(), 1
	}
	if setup.Settings, err = f.Plan.settings(f.Occupants); err != nil {
		return uuid.Nil, err
	}
	return setup.ID, s.createGame(ctx, setup, f.Occupants, s.config.NewSecret())
}

// StartEntry creates a player's game on a challenge's dice, in the caller's transaction.
func (s *Service) StartEntry(ctx context.Context, setup game.Setup, request GameRequest, secret dice.Secret) (err error) {
	solo := []game.Occupant{{Kind: game.PlayerSeat, State: game.Playing, Player: setup.Creator}}
	request.Unranked = true // a player could preview the dice with a second account
	if setup.Settings, err = request.settings(solo); err != nil {
		return err
	}
	return s.createGame(ctx, setup, solo, secret)
}

// GameWithSeries returns a game, with the games that have followed it if it begins a series.
func (s *Service) GameWithSeries(ctx context.Context, first uuid.UUID) (series.Series, error) {
	record, err := s.load(ctx, first)
	if err != nil || record.SeriesID == uuid.Nil {
		return series.Series{record.Game}, err
	}
	loaded, err := s.loadSeries(ctx, record.SeriesID)
	return loaded.Series, err
}

// CloseFixture has the server play a game out, and those that follow it.
func (s *Service) CloseFixture(ctx context.Context, first uuid.UUID) error {
	for id := first; id != uuid.Nil; {
		result, err := s.attempt(ctx, Caller{}, id, func(record *GameRecord) (*game.Change, error) {
			if record.Over() {
				return nil, nil
			}
			return record.Close(s.now())
		})
		if err != nil {
			return err
		}
		id = result.NextGameID
	}
	return nil
}
