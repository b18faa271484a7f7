package play

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/series"
)

// Fixture is a league's match. It starts at once: its players agreed to play when they joined the league.
type Fixture struct {
	ID        uuid.UUID // of its first game
	Request   GameRequest
	Creator   uuid.UUID
	SeasonID  uuid.UUID
	Series    bool
	Occupants []game.Occupant
}

// StartFixture creates a fixture's first game, in the caller's transaction.
func (s *Service) StartFixture(ctx context.Context, f Fixture) (err error) {
	setup := game.Setup{ID: f.ID, Creator: f.Creator, SeasonID: f.SeasonID}
	if f.Series {
		setup.SeriesID, setup.SeriesGame = ids.New(), 1
	}
	if setup.Settings, err = f.Request.settings(f.Occupants); err != nil {
		return err
	}
	return s.createGame(ctx, setup, f.Occupants, s.config.NewSecret())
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
	return s.endFixture(ctx, first, (*game.Game).Close)
}

// DropSheet cancels a league's scoresheet, or the game that its series has reached, unless it is finished.
func (s *Service) DropSheet(ctx context.Context, first uuid.UUID) error {
	return s.endFixture(ctx, first, (*game.Game).DropSheet)
}

func (s *Service) endFixture(ctx context.Context, first uuid.UUID, end func(*game.Game, time.Time) (*game.Change, error)) error {
	for id := first; id != uuid.Nil; {
		result, err := s.attempt(ctx, Caller{}, id, func(record *GameRecord) (*game.Change, error) {
			if record.Over() {
				return nil, nil
			}
			return end(&record.Game, s.now())
		})
		if err != nil {
			return err
		}
		id = result.NextGameID
	}
	return nil
}

// cancelSheet is for a scoresheet's keeper, and for the organisers of its league.
func (s *Service) cancelSheet(ctx context.Context, record *GameRecord, player uuid.UUID) (*game.Change, error) {
	role, err := s.store.LeagueRole(ctx, record.SeasonID, player)
	switch {
	case err != nil:
		return nil, err
	case role.Organiser || player == record.Creator:
		return record.DropSheet(s.now())
	case record.VisibleTo(player):
		return nil, fault.Forbidden.New("only its keeper or an organiser may cancel a league's scoresheet")
	}
	return nil, errNoGame
}
