// Package analysis has the use cases of the solver: positions, hints, chances, reviews, and what a player can learn from their games.
package analysis

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/gate"
	"valyum/domain/memo"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/review"
	"valyum/domain/solver"
)

// maxConcurrentForecasts bounds their memory, and how far they can hold up moves.
const maxConcurrentForecasts = 2

// Service analyses positions and games. It stores nothing.
type Service struct {
	games     *play.Service
	ranking   *ranking.Service
	forecasts *gate.Gate // by caller; those without a token share one place
	summaries *memo.Cache[seatKey, review.Summary]
}

// NewService returns a service.
func NewService(games *play.Service, ranking *ranking.Service) *Service {
	return &Service{
		games: games, ranking: ranking,
		forecasts: gate.New(maxConcurrentForecasts), summaries: memo.New[seatKey, review.Summary](keptMistakes),
	}
}

// stakes returns what a game is played for, or nil for a lone player with no score to beat.
func (s *Service) stakes(ctx context.Context, record *play.GameRecord) (_ *review.Stakes, err error) {
	stakes := &review.Stakes{Series: record.Series()}
	if seat, alone := loneSeat(&record.Game); alone {
		best, err := s.ranking.BestBefore(ctx, categoryOf(&record.Game), seat.Player, record.EndedAt)
		if err != nil || best == 0 {
			return nil, err
		}
		stakes.Target = best + 1
	}
	stakes.Forecaster, err = solver.ForecasterFor(ctx, record.Rules)
	return stakes, err
}

func loneSeat(g *game.Game) (_ *game.Seat, alone bool) {
	results := g.Results()
	if len(results) != 1 {
		return nil, false
	}
	return &g.Seats[results[0].Seat], true
}

func categoryOf(g *game.Game) ranking.Category {
	c := ranking.Category{Ruleset: g.Rules.Ruleset.ID, Variant: g.Rules.Variant.ID, Of: ranking.OfGames}
	if g.SeriesID != uuid.Nil {
		c.Of = ranking.OfSeries
	}
	return c
}
