// Package ranking keeps the results of ranked games, and the leaderboards that follow from them.
package ranking

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/account"
)

// Store keeps results and boards.
type Store interface {
	// LockAccounts locks in the order of the ids. Holding a player's lock is the right to change their entries.
	LockAccounts(ctx context.Context, ids []uuid.UUID) ([]account.Account, error)

	InsertResults(ctx context.Context, results []Result) error
	// ResultsOf returns all the results of some players, oldest first.
	ResultsOf(ctx context.Context, players []uuid.UUID) ([]Result, error)

	Entries(ctx context.Context, keys []EntryKey) (Entries, error)
	EntriesOf(ctx context.Context, players []uuid.UUID) (Entries, error)
	// ReplaceEntries also keeps the counts per value. They are shared by all players, so it comes last in a transaction.
	ReplaceEntries(ctx context.Context, before, after Entries) error

	// Slab reads neighbouring rows of a board, with their ranks and the board's size, at one instant.
	Slab(ctx context.Context, q SlabQuery) (Slab, error)
}

// Service records results and answers questions about them.
type Service struct{ store Store }

// NewService returns a service.
func NewService(store Store) *Service { return &Service{store: store} }
