package league

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/play"
)

// Adjust gives a member a penalty or a bonus.
func (s *Service) Adjust(
	ctx context.Context, caller play.Caller, id uuid.UUID, a competition.Adjustment,
) (SeasonView, competition.Adjustment, error) {
	view, err := s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			a.ID = e.requestID
			return season.Adjust(e.by(), a)
		})
	if err != nil {
		return view, a, err
	}
	i := slices.IndexFunc(view.Adjustments, func(made competition.Adjustment) bool { return made.ID == view.RequestID })
	if i < 0 {
		return view, a, fault.NotFound.New("the penalty or bonus that this request gave has been taken back")
	}
	return view, view.Adjustments[i], nil
}

// Unadjust takes back a penalty or a bonus.
func (s *Service) Unadjust(ctx context.Context, caller play.Caller, id, adjustment uuid.UUID) (SeasonView, error) {
	return s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.Unadjust(e.by(), adjustment)
		})
}
