package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

// seasonAction decides a change to a season. No change and no error means that there is nothing to save.
type seasonAction func(ctx context.Context, e *editor, season *competition.Season) (*competition.Change, error)

// editSeason takes an action on a part of a season, once for each idempotency key, and returns that part after it.
func (s *Service) editSeason(ctx context.Context, caller play.Caller, id uuid.UUID, need role, needed part, action seasonAction) (SeasonView, error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil {
		return SeasonView{}, hideAbsence(err)
	}
	var view SeasonView
	view.League, err = s.edit(ctx, caller.Player, settings.LeagueID, need, func(ctx context.Context, e *editor) (err error) {
		if view.Season, err = s.loadSeason(ctx, caller.Player, id, needed); err != nil {
			return hideAbsence(err)
		}
		var change *competition.Change
		view.RequestID, view.Replayed, err = idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, fresh uuid.UUID) (err error) {
			e.requestID = fresh
			change, err = action(ctx, e, view.Season)
			return err
		})
		if err != nil || change == nil {
			e.unchanged = true
			return err
		}
		view.Season = change.Season
		return e.save(ctx, change)
	})
	view.Party = view.League.party(caller.Player)
	return view, err
}

// by is who acts, and now.
func (e *editor) by() competition.Actor { return e.actor(e.player) }
