package league

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

// CreateSeason adds a season. It starts from the settings of another of the league's, if one is given.
func (s *Service) CreateSeason(
	ctx context.Context, caller play.Caller, leagueID uuid.UUID, from *uuid.UUID, request competition.NewSeason,
) (season competition.Settings, replayed bool, err error) {
	var id uuid.UUID
	_, err = s.edit(ctx, caller.Player, leagueID, asOrganiser, func(ctx context.Context, e *editor) (err error) {
		id, replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
			model, err := e.modelSeason(ctx, from)
			if err != nil {
				return err
			}
			if season, err = competition.NewSettings(id, leagueID, model, request); err != nil {
				return err
			}
			if err := s.refused.Check("name", season.Name); err != nil {
				return err
			}
			return s.store.SaveSeasonSettings(ctx, season)
		})
		return err
	})
	if err == nil {
		season, err = s.store.SeasonSettings(ctx, id)
	}
	return season, replayed, err
}

func (e *editor) modelSeason(ctx context.Context, id *uuid.UUID) (competition.Settings, error) {
	if id == nil {
		return competition.Defaults(e.League.Ruleset, e.League.Variant), nil
	}
	model, err := e.store.SeasonSettings(ctx, *id)
	if errors.Is(err, fault.NotFound) || err == nil && model.LeagueID != e.League.ID {
		return model, fault.InvalidValue.At("settings_from", "the league has no such season")
	}
	return model, err
}

// Seasons lists a league's seasons, newest first.
func (s *Service) Seasons(ctx context.Context, reader, leagueID uuid.UUID) ([]competition.Settings, error) {
	if _, err := s.League(ctx, reader, leagueID); err != nil {
		return nil, err
	}
	seasons, err := s.store.Seasons(ctx, leagueID)
	slices.Reverse(seasons)
	return seasons, err
}

// SeasonSettings returns the settings of a season that the reader may see.
func (s *Service) SeasonSettings(ctx context.Context, reader, id uuid.UUID) (competition.Settings, error) {
	_, settings, err := s.season(ctx, reader, id, asReader)
	return settings, err
}

// EditSeason changes a season's settings. The standings follow at once.
func (s *Service) EditSeason(ctx context.Context, player, id uuid.UUID, edit competition.SettingsEdit) (competition.Settings, error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil {
		return settings, hideAbsence(err)
	}
	_, err = s.edit(ctx, player, settings.LeagueID, asOrganiser, func(ctx context.Context, _ *editor) (err error) {
		if settings, err = s.store.SeasonSettings(ctx, id); err != nil { // again, now that they cannot change
			return err
		}
		if settings, err = settings.With(edit); err != nil {
			return err
		}
		if edit.Name != nil {
			if err := s.refused.Check("name", settings.Name); err != nil {
				return err
			}
		}
		return s.store.SaveSeasonSettings(ctx, settings)
	})
	return settings, err
}

// Finish ends a season, and tells its league's members.
func (s *Service) Finish(ctx context.Context, caller play.Caller, id uuid.UUID, voidUnplayed bool) (SeasonView, error) {
	return s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(ctx context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			change, err := season.Finish(e.by(), voidUnplayed)
			if err == nil && !season.Finished() {
				err = e.notifyOfEnd(ctx, change.Season)
			}
			return change, err
		})
}

// Reopen lets a finished season change again.
func (s *Service) Reopen(ctx context.Context, caller play.Caller, id uuid.UUID, reason string) (SeasonView, error) {
	return s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.Reopen(e.by(), reason)
		})
}
