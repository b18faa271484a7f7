package league

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

// CreateSeason adds a season. An empty ruleset or variant is the league's.
func (s *Service) CreateSeason(
	ctx context.Context, caller play.Caller, season competition.Settings, edit competition.SettingsEdit,
) (_ competition.Settings, replayed bool, err error) {
	var id uuid.UUID
	_, err = s.edit(ctx, caller.Player, season.LeagueID, asOrganiser, func(ctx context.Context, e *editor) (err error) {
		id, replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) (err error) {
			season.ID, season.Ruleset, season.Variant = id, cmp.Or(season.Ruleset, e.League.Ruleset), cmp.Or(season.Variant, e.League.Variant)
			if season, err = competition.NewSettings(season, edit); err != nil {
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

// EditSeason changes a season's name or scoring. The standings follow at once.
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
		return s.store.SaveSeasonSettings(ctx, settings)
	})
	return settings, err
}

// seasonAction decides a change to a season. No change and no error means that there is nothing to save.
type seasonAction func(ctx context.Context, e *editor, season *competition.Season) (*competition.Change, error)

// editSeason takes an action on a part of a season, and returns that part after it.
func (s *Service) editSeason(ctx context.Context, player, id uuid.UUID, need role, needed part, action seasonAction) (SeasonView, error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil {
		return SeasonView{}, hideAbsence(err)
	}
	var season *competition.Season
	l, err := s.edit(ctx, player, settings.LeagueID, need, func(ctx context.Context, e *editor) (err error) {
		if season, err = s.loadSeason(ctx, player, id, needed); err != nil {
			return err
		}
		change, err := action(ctx, e, season)
		if err != nil || change == nil {
			e.unchanged = true
			return err
		}
		season = change.Season
		return e.save(ctx, change)
	})
	return SeasonView{Season: season, League: l, Organiser: l.RunBy(player)}, err
}
