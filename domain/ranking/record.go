package ranking

import (
	"context"
	"maps"

	"github.com/google/uuid"

	"valyum/domain/play"
)

// Record puts a finished game, and its series if that is over too, on the boards.
func (s *Service) Record(ctx context.Context, outcome play.Outcome) error {
	if !outcome.Game.Ranked {
		return nil
	}
	results := resultsOf(outcome)
	var players []uuid.UUID
	var keys []EntryKey
	for _, r := range results {
		players = append(players, r.Player)
		for _, board := range r.boards() {
			keys = append(keys, EntryKey{Board: board.Key(), Player: r.Player})
		}
	}
	registered, err := s.lock(ctx, players)
	if err != nil {
		return err
	}
	before, err := s.store.Entries(ctx, keys)
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	for _, r := range results {
		after.add(r, registered[r.Player])
	}
	if err := s.store.InsertResults(ctx, results); err != nil {
		return err
	}
	return s.store.ReplaceEntries(ctx, before, after)
}

// Recount works out some players' entries again from all their results. It runs in the caller's transaction.
func (s *Service) Recount(ctx context.Context, players ...uuid.UUID) error {
	registered, err := s.lock(ctx, players)
	if err != nil {
		return err
	}
	results, err := s.store.ResultsOf(ctx, players)
	if err != nil {
		return err
	}
	before, err := s.store.EntriesOf(ctx, players)
	if err != nil {
		return err
	}
	after := Entries{}
	for _, r := range results {
		after.add(r, registered[r.Player])
	}
	return s.store.ReplaceEntries(ctx, before, after)
}

// lock takes the players' locks, and tells which of them are registered.
func (s *Service) lock(ctx context.Context, players []uuid.UUID) (map[uuid.UUID]bool, error) {
	accounts, err := s.store.LockAccounts(ctx, players)
	registered := make(map[uuid.UUID]bool, len(accounts))
	for _, a := range accounts {
		registered[a.ID] = a.Registered()
	}
	return registered, err
}
