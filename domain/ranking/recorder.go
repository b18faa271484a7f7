package ranking

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/play"
)

// Record puts a finished game, and its series if that is over too, on the boards.
func (s *Service) Record(ctx context.Context, outcome play.Outcome) error {
	results, err := s.resultsToRecord(ctx, outcome)
	if err != nil || len(results) == 0 {
		return err
	}
	listed, err := s.lock(ctx, playersOf(results))
	if err != nil {
		return err
	}
	if err := s.decideWhatCounts(ctx, results, listed); err != nil {
		return err
	}
	var keys []EntryKey
	for i := range results {
		for _, board := range results[i].boards() {
			keys = append(keys, EntryKey{Board: board.Key(), Player: results[i].Player})
		}
	}
	before, err := s.store.Entries(ctx, keys)
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	for i := range results {
		results[i].Best = after.add(&results[i], listed[results[i].Player])
	}
	if err := s.store.InsertResults(ctx, results); err != nil {
		return err
	}
	return s.store.ReplaceEntries(ctx, before, after)
}

// resultsToRecord returns none for a game of a round that is held back: Publish records those, once it is released.
func (s *Service) resultsToRecord(ctx context.Context, outcome play.Outcome) ([]Result, error) {
	g := outcome.Game
	if !g.Ranked || g.Status != game.Finished { // which also rules out real-dice games, the only ones that can change after their end
		return nil, nil
	}
	results := resultsOf(outcome)
	if g.SeasonID == uuid.Nil {
		return results, nil
	}
	audience, err := s.store.AudienceOf(ctx, cmp.Or(g.SeriesID, g.ID))
	if err != nil || audience == play.Organisers {
		return nil, err
	}
	for i := range results {
		results[i].Public = audience == play.Everyone
	}
	return results, nil
}

// decideWhatCounts completes the new results of one game. Their players are locked.
func (s *Service) decideWhatCounts(ctx context.Context, results []Result, listed map[uuid.UUID]bool) error {
	carried, err := s.store.CarriedSeats(ctx, results[0].GameID, results[0].SeriesID)
	if err != nil {
		return err
	}
	// A seat that was a guest's still counts as one, or a player could carry in only the games that were going well.
	listed = maps.Clone(listed)
	maps.DeleteFunc(listed, func(player uuid.UUID, _ bool) bool { return !carried[player].IsZero() })
	// A sheet that is cut short counts in no average, so a player's own guest could resign whenever a game went badly.
	for i := range results {
		r := &results[i]
		r.Carried = carried[r.Player].After(r.FinishedAt) // it is recorded late, when its round is released
		r.WithGuest = !carried[r.Player].IsZero() || slices.ContainsFunc(results, func(other Result) bool {
			return other.Of == r.Of && other.Player != r.Player && !listed[other.Player]
		})
	}
	if err := s.applyRatings(ctx, results, listed); err != nil {
		return err
	}
	return s.inheritVoid(ctx, results)
}

// inheritVoid voids the results of a series one of whose games was voided while it ran.
func (s *Service) inheritVoid(ctx context.Context, results []Result) error {
	last := results[len(results)-1]
	if last.Of != OfSeries {
		return nil
	}
	earlier, err := s.store.ResultsOfGameAndSeries(ctx, last.GameID, last.SeriesID)
	voided := slices.ContainsFunc(earlier, func(r Result) bool { return r.Voided })
	for i := range results {
		results[i].Voided = voided && results[i].Of == OfSeries
	}
	return err
}

// lock locks the players, and reports which of them may be listed.
func (s *Service) lock(ctx context.Context, players []uuid.UUID) (map[uuid.UUID]bool, error) {
	accounts, err := s.store.LockAccounts(ctx, players)
	listed := make(map[uuid.UUID]bool, len(accounts))
	for _, a := range accounts {
		listed[a.ID] = a.Listed()
	}
	return listed, err
}

func playersOf(results []Result) []uuid.UUID {
	var players []uuid.UUID
	for i := range results {
		if !slices.Contains(players, results[i].Player) {
			players = append(players, results[i].Player)
		}
	}
	return players
}
