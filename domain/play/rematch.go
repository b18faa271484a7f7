package play

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/rules"
)

// Rematch proposes the same game again, or accepts the proposal if there is one. For a game of a series,
// it is the series that is played again, and the answer is its first game.
func (s *Service) Rematch(ctx context.Context, caller Caller, id uuid.UUID) (ActionResult, error) {
	last, err := s.Game(ctx, caller.Player, id)
	if err == nil && last.SeriesID != uuid.Nil {
		var loaded SeriesRecord
		if loaded, err = s.loadSeries(ctx, last.SeriesID); err == nil {
			last = *loaded.Latest
		}
	}
	switch {
	case err != nil:
		return ActionResult{}, err
	case !slices.Contains(last.Members(), caller.Player):
		return ActionResult{}, fault.Forbidden.New("only its players may ask for a rematch of a game")
	case !last.Over():
		return ActionResult{}, fault.GameNotOver.New("a rematch can be asked for once the game, or its whole series, is over")
	}
	return s.joinOrCreate(ctx, caller, func(ctx context.Context, id uuid.UUID) (uuid.UUID, error) {
		proposed, err := s.store.LockRematch(ctx, last.ID)
		if err != nil || proposed != uuid.Nil {
			return proposed, err
		}
		return id, s.proposeRematch(ctx, caller.Player, id, &last)
	})
}

// RematchSeries is Rematch for a series' id. It returns the new series.
func (s *Service) RematchSeries(ctx context.Context, caller Caller, id uuid.UUID) (loaded SeriesRecord, replayed bool, err error) {
	if loaded, err = s.Series(ctx, caller.Player, id); err != nil {
		return SeriesRecord{}, false, err
	}
	result, err := s.Rematch(ctx, caller, loaded.Latest.ID)
	if err != nil {
		return SeriesRecord{}, false, err
	}
	loaded, err = s.loadSeries(ctx, result.SeriesID)
	return loaded, result.Replayed, err
}

func (s *Service) proposeRematch(ctx context.Context, player, id uuid.UUID, last *GameRecord) error {
	setup := game.Setup{Settings: last.Settings, ID: id, Creator: player, RematchOf: last.ID}
	setup.Rules.Ruleset, _ = rules.FindRuleset(last.Rules.Ruleset.ID)
	setup.Public, setup.ChosenSecret, setup.InviteTime = last.IsPublic(), false, max(setup.InviteTime, defaultInviteTime)
	if last.SeriesID != uuid.Nil {
		setup.SeriesID, setup.SeriesGame = ids.New(), 1
	}
	var occupants []game.Occupant
	someoneGone := false
	for _, seat := range last.Seats {
		occupant := seat.Occupant
		profile, known := last.Profiles[occupant.Player] // an unused guest who declined may have been removed
		switch {
		case (last.RealDice || occupant.Kind == game.NameSeat) && player != last.Creator:
			return fault.Forbidden.New("this game's creator plays for others, so only they can propose it again")
		case occupant.State == game.Absent || occupant.State == game.Declined && last.Status == game.Finished:
			continue
		case occupant.Player != uuid.Nil && (!known || profile.Deleted):
			someoneGone = true
			continue
		case occupant.Player == player:
			occupant.Kind, occupant.State = game.PlayerSeat, game.Playing
		case occupant.Player != uuid.Nil:
			occupant.Kind, occupant.State = game.PlayerSeat, game.Invited
		case occupant.Kind != game.OpenSeat:
			occupant.State = game.Playing
		}
		occupants = append(occupants, occupant)
	}
	if someoneGone && len(occupants) < 2 {
		return fault.NotAccepting.New("nobody is left to play this game again with")
	}
	return s.createGame(ctx, setup, occupants, s.config.NewSecret())
}
