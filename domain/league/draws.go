package league

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/play"
)

// Drawn is the rounds that one request added or seated.
type Drawn struct {
	Season SeasonView
	Rounds []*competition.Round
}

// DrawRound adds a round, or seats a scheduled one. Its online games, if it has any, give turnTime for a turn; 0 is the default.
func (s *Service) DrawRound(
	ctx context.Context, caller play.Caller, id uuid.UUID, request competition.NewRound, turnTime time.Duration,
) (Drawn, error) {
	return s.draw(ctx, caller, id, func(e *editor, season *competition.Season) (*competition.Change, error) {
		e.turnTime = turnTime
		return season.DrawRound(e.by(), e.requestID, request, newRandom())
	})
}

// DrawRounds adds all the rounds of a format, such as a round robin.
func (s *Service) DrawRounds(ctx context.Context, caller play.Caller, id uuid.UUID, format competition.Format, members []uuid.UUID) (Drawn, error) {
	return s.draw(ctx, caller, id, func(e *editor, season *competition.Season) (*competition.Change, error) {
		return season.DrawRounds(e.by(), e.requestID, format, members, newRandom())
	})
}

// ScheduleRounds adds a round for each date, to be seated later.
func (s *Service) ScheduleRounds(ctx context.Context, caller play.Caller, id uuid.UUID, dates []time.Time, at competition.Meeting) (Drawn, error) {
	return s.draw(ctx, caller, id, func(e *editor, season *competition.Season) (*competition.Change, error) {
		return season.ScheduleRounds(e.by(), e.requestID, dates, at)
	})
}

func newRandom() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), 0)) }

// draw takes an action whose rounds have the request's id as their draw's.
func (s *Service) draw(
	ctx context.Context, caller play.Caller, id uuid.UUID, add func(*editor, *competition.Season) (*competition.Change, error),
) (Drawn, error) {
	view, err := s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(ctx context.Context, e *editor, season *competition.Season) (_ *competition.Change, err error) {
			if season.Plan, err = s.store.SeasonPlan(ctx, id); err != nil {
				return nil, err
			}
			return add(e, season)
		})
	if err != nil {
		return Drawn{}, err
	}
	rounds := slices.DeleteFunc(slices.Clone(view.Rounds), func(r *competition.Round) bool { return r.DrawID != view.RequestID })
	if len(rounds) == 0 {
		return Drawn{}, fault.NotFound.New("the rounds that this request drew have been deleted: draw them again in a new request")
	}
	return Drawn{Season: view, Rounds: rounds}, nil
}

// SeatLatecomer gives a member the byes, and returns the rounds in which they then sit.
func (s *Service) SeatLatecomer(ctx context.Context, caller play.Caller, id, member uuid.UUID, pastRounds bool) (Drawn, error) {
	view, err := s.editSeason(ctx, caller, id, asOrganiser, wholeSeason,
		func(_ context.Context, e *editor, season *competition.Season) (*competition.Change, error) {
			return season.SeatLatecomer(e.by(), member, pastRounds)
		})
	if err != nil {
		return Drawn{}, err
	}
	return Drawn{Season: view, Rounds: view.RoundsOf(member)}, nil
}
