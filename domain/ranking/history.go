package ranking

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// HistoryPosition is a place in a player's results, which run from the newest.
type HistoryPosition struct {
	FinishedAt time.Time
	Seq        int64
}

// HistoryQuery selects among a player's results.
type HistoryQuery struct {
	Category
	Player    uuid.UUID
	Reader    uuid.UUID
	OnlyRated bool
	Before    *HistoryPosition
	Limit     int
}

// History lists a player's results, newest first. Public is set in those whose game the reader may see.
func (s *Service) History(ctx context.Context, q HistoryQuery) ([]Result, error) {
	if err := q.check(fault.InvalidValue); err != nil {
		return nil, err
	}
	return s.store.History(ctx, q)
}

// BestBefore returns a player's best score of those before an instant, or of all if that is zero. It is 0 if they have none.
func (s *Service) BestBefore(ctx context.Context, c Category, player uuid.UUID, before time.Time) (int, error) {
	return s.store.BestBefore(ctx, c, player, before)
}

// HeadToHead counts how often a player finished ahead of, level with and behind an opponent.
type HeadToHead struct {
	Wins, Draws, Losses int
}

// HeadToHead compares two players over the ranked games or series that they shared.
func (s *Service) HeadToHead(ctx context.Context, c Category, player, opponent uuid.UUID) (HeadToHead, error) {
	if err := c.check(fault.InvalidValue); err != nil {
		return HeadToHead{}, err
	}
	if player == opponent {
		return HeadToHead{}, fault.InvalidValue.At("opponent_id", "a player cannot be their own opponent: choose someone else")
	}
	return s.store.HeadToHead(ctx, c, player, opponent)
}
