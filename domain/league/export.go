package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/competition"
)

// Activity is what a season holds about a member, besides their results.
type Activity struct {
	Season            SeasonView
	Coming, NotComing []int // rounds
	Adjustments       []competition.Adjustment
	Reports           []LogEntry
}

// Activities lists, for a player's export, the seasons that hold something about their member.
func (s *Service) Activities(ctx context.Context, player, leagueID, member uuid.UUID) (all []Activity, err error) {
	seasons, err := s.Seasons(ctx, player, leagueID)
	if err != nil {
		return nil, err
	}
	for _, season := range seasons {
		a, err := s.activity(ctx, player, season.ID, member)
		if err != nil {
			return nil, err
		}
		if len(a.Coming)+len(a.NotComing)+len(a.Adjustments)+len(a.Reports) > 0 {
			all = append(all, a)
		}
	}
	return all, nil
}

func (s *Service) activity(ctx context.Context, player, season, member uuid.UUID) (a Activity, err error) {
	if a.Season, err = s.Season(ctx, player, season); err != nil {
		return a, err
	}
	for _, r := range a.Season.Rounds {
		if coming := r.ReplyOf(member); coming != nil && *coming {
			a.Coming = append(a.Coming, r.Number)
		} else if coming != nil {
			a.NotComing = append(a.NotComing, r.Number)
		}
	}
	for _, adjustment := range a.Season.Adjustments {
		if a.Season.Adjusted(adjustment).ID == member {
			a.Adjustments = append(a.Adjustments, adjustment)
		}
	}
	a.Reports, err = s.store.CorrectionsBy(ctx, season, player, []competition.Action{competition.Reported, competition.Confirmed, competition.Disputed})
	return a, err
}
