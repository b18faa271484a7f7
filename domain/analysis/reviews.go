package analysis

import (
	"context"
	"math"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/review"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// Review is the analysis of every decision of a finished game.
type Review struct {
	Rules   rules.Rules
	Seats   []review.Seat
	Chances *review.Chances // nil if they are withheld, or there was nothing to win
}

// finished is a game with all that it takes to review it.
type finished struct {
	play.GameRecord
	log    []game.Event
	solver *solver.Solver
	stakes *review.Stakes // nil if there was nothing to win
}

func (s *Service) loadFinished(ctx context.Context, reader, id uuid.UUID) (*finished, error) {
	record, log, err := s.games.Events(ctx, reader, id, 0, math.MaxInt)
	switch {
	case err != nil:
		return nil, err
	case record.RealDice:
		return nil, fault.WrongDiceMode.New("a game with real dice has no record of its throws to review")
	case record.Status != game.Finished:
		return nil, fault.GameNotOver.New("only a finished game has a review")
	}
	f := &finished{GameRecord: record, log: log}
	if f.stakes, err = s.stakes(ctx, &record); err != nil {
		return nil, err
	}
	f.solver, err = solver.For(ctx, record.Rules)
	return f, err
}

// Review reviews a game that the reader may see.
func (s *Service) Review(ctx context.Context, reader, id uuid.UUID) (Review, error) {
	f, err := s.loadFinished(ctx, reader, id)
	if err != nil {
		return Review{}, err
	}
	r := Review{Rules: f.Rules}
	err = s.forecasts.Do(ctx, reader, func() error {
		r.Seats = review.Of(&f.Game, f.log, f.solver)
		if f.stakes != nil && !f.withholdsChances() {
			r.Chances = review.AddChances(r.Seats, &f.Game, f.log, f.stakes)
		}
		return nil
	})
	return r, err
}

// withholdsChances reports whether they would be those of a ranked series that is still being played.
// That goes for every reader, since a player could read a public game without signing in.
func (f *finished) withholdsChances() bool {
	return f.Ranked && f.SeriesID != uuid.Nil && f.Series().Status() == game.Active
}
