package ranking

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/rating"
)

const rebuildBatch = 500

// Recount works out some players' entries and personal bests again, from all their results.
func (s *Service) Recount(ctx context.Context, players ...uuid.UUID) error {
	return s.store.InTx(ctx, func(ctx context.Context) error {
		listed, err := s.lock(ctx, players)
		if err != nil {
			return err
		}
		if err := s.store.DeleteCheckpoints(ctx, players); err != nil {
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
		var changed []Result
		for _, r := range results {
			if best := after.add(&r, listed[r.Player]); best != r.Best {
				r.Best = best
				changed = append(changed, r)
			}
		}
		if err := s.store.UpdateBests(ctx, changed); err != nil {
			return err
		}
		return s.store.ReplaceEntries(ctx, before, after)
	})
}

// Void takes a finished ranked game, and the total of its series, off every board and record.
// The rating changes that it caused stay, since later games were rated on top of them. It reports false if the game was void already.
func (s *Service) Void(ctx context.Context, gameID uuid.UUID) (changed bool, err error) {
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		results, err := s.store.ResultsOfGameAndSeries(ctx, gameID, uuid.Nil)
		if err != nil {
			return err
		}
		if len(results) == 0 {
			return fault.NotFound.At("id", "no finished ranked game has this id")
		}
		// The first game's players are all those of the series.
		seriesID := results[0].SeriesID
		if results, err = s.store.ResultsOfGameAndSeries(ctx, gameID, seriesID); err != nil {
			return err
		}
		if _, err := s.lock(ctx, playersOf(results)); err != nil {
			return err
		}
		changed, err = s.store.VoidResults(ctx, gameID, seriesID)
		if err != nil || !changed {
			return err
		}
		return s.Recount(ctx, playersOf(results)...)
	})
	return changed, err
}

// Progress is told how far a stage has come. Total is 0 where it is not known.
type Progress func(stage string, done, total int)

// Rebuild computes ratings, boards and personal bests again from the results.
// It takes the players a few at a time, so that the service can run meanwhile.
func (s *Service) Rebuild(ctx context.Context, progress Progress) error {
	if err := s.replayRatings(ctx, progress); err != nil {
		return err
	}
	total, err := s.store.CountPlayers(ctx)
	if err != nil {
		return err
	}
	for done, last := 0, uuid.Nil; ; {
		players, err := s.store.PlayersAfter(ctx, last, rebuildBatch)
		if err != nil {
			return err
		}
		if len(players) == 0 {
			progress("ranks", 0, 0)
			return s.store.RecountValues(ctx)
		}
		if err := s.Recount(ctx, players...); err != nil {
			return err
		}
		done, last = done+len(players), players[len(players)-1]
		progress("players", done, max(done, total))
	}
}

func (s *Service) replayRatings(ctx context.Context, progress Progress) error {
	current := map[Category]map[uuid.UUID]rating.Rating{}
	var wrong []Result
	games := 0
	err := s.store.EachRatedGame(ctx, func(results []*Result) {
		category := results[0].Category
		if current[category] == nil {
			current[category] = map[uuid.UUID]rating.Rating{}
		}
		for i, after := range rate(results, current[category]) {
			r := results[i]
			current[category][r.Player] = after
			if r.Rating == nil || *r.Rating != after {
				r.Rating = &after
				wrong = append(wrong, *r)
			}
		}
		games++
		progress("rated games", games, 0)
	})
	if err != nil {
		return err
	}
	progress("rated games", games, games)
	for batch := range slices.Chunk(wrong, rebuildBatch) {
		if err := s.store.UpdateRatings(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}
