package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/play"
)

// StartPlayoff seeds a playoff and draws its first round.
func (s *Service) StartPlayoff(ctx context.Context, caller play.Caller, id uuid.UUID, request competition.NewPlayoff) (SeasonView, error) {
	return s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.StartPlayoff(e.by(), request)
		})
}

// DeletePlayoff removes a playoff in which nothing counts.
func (s *Service) DeletePlayoff(ctx context.Context, caller play.Caller, id uuid.UUID) (SeasonView, error) {
	return s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.DeletePlayoff(e.by())
		})
}

// ReplayMatch has the members at a playoff's table play again.
func (s *Service) ReplayMatch(ctx context.Context, caller play.Caller, ref TableRef, reason string) (SeasonView, error) {
	return s.editSeason(ctx, caller, ref.Season, asOrganiser, oneRound(ref.Number),
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.ReplayMatch(e.by(), ref.inSeason(), reason)
		})
}
