package ranking

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/series"
)

// Match is a league's game or series, and who may now see it.
type Match struct {
	Games    series.Series
	Audience play.Audience
}

// id is that of the series, or else of the game.
func (m Match) id() uuid.UUID { return cmp.Or(m.Games[0].SeriesID, m.Games[0].ID) }

// Publish makes the boards and records follow the audiences of some matches. It hides the results of those that are held back,
// and records and rates the games that ended while they were. The caller has their league's lock.
func (s *Service) Publish(ctx context.Context, matches []Match) error {
	matches = slices.DeleteFunc(matches, func(m Match) bool { return !m.Games[0].Ranked })
	var players []uuid.UUID
	for _, m := range matches {
		for _, seat := range m.Games[0].Seats {
			players = append(players, seat.Player)
		}
	}
	listed, err := s.lock(ctx, players)
	if err != nil {
		return err
	}
	for _, m := range matches {
		if m.Audience != play.Organisers {
			if err := s.recordMissing(ctx, m, listed); err != nil {
				return err
			}
		}
		if err := s.store.SetResultsShown(ctx, m.id(), m.Audience == play.Everyone, m.Audience == play.Organisers); err != nil {
			return err
		}
	}
	return s.Recount(ctx, players...)
}

// recordMissing stores the results of a match's finished games that have none. It leaves the boards to Recount.
func (s *Service) recordMissing(ctx context.Context, m Match, listed map[uuid.UUID]bool) error {
	stored, err := s.store.ResultsOfGameAndSeries(ctx, m.id(), m.id())
	for i := 0; err == nil && i < len(m.Games); i++ {
		outcome := play.Outcome{Game: &m.Games[i]}
		if outcome.Game.Status != game.Finished || slices.ContainsFunc(stored, func(r Result) bool { return r.GameID == outcome.Game.ID }) {
			continue
		}
		if outcome.Game.SeriesID != uuid.Nil {
			outcome.Series = m.Games[:i+1]
		}
		results := resultsOf(outcome)
		if len(results) == 0 {
			continue
		}
		if err = s.decideWhatCounts(ctx, results, listed); err == nil {
			err = s.store.InsertResults(ctx, results)
		}
	}
	return err
}
