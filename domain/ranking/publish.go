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

// LeagueMatch is a league's game or series, and who may now see it.
type LeagueMatch struct {
	Games    series.Series
	Audience play.Audience
}

// id is that of the series, or else of the game.
func (m LeagueMatch) id() uuid.UUID { return cmp.Or(m.Games[0].SeriesID, m.Games[0].ID) }

// Publish makes the boards and records follow the audiences of some matches. It hides the results of those that are held back,
// and records and rates the games that ended while they were. The caller has their league's lock.
func (s *Service) Publish(ctx context.Context, matches []LeagueMatch) error {
	matches = slices.DeleteFunc(matches, func(m LeagueMatch) bool { return !m.Games[0].Ranked })
	var players, toRecount []uuid.UUID
	for _, m := range matches {
		players = append(players, m.Games[0].Players()...)
	}
	listed, err := s.lock(ctx, players)
	if err != nil {
		return err
	}
	for _, m := range matches {
		changed, err := s.publish(ctx, m, listed)
		if err != nil {
			return err
		}
		toRecount = append(toRecount, playersOf(changed)...)
	}
	if len(toRecount) == 0 {
		return nil
	}
	return s.Recount(ctx, toRecount...)
}

// publish returns the results that it has added, hidden or shown again. It leaves their boards to Recount.
func (s *Service) publish(ctx context.Context, m LeagueMatch, listed map[uuid.UUID]bool) (changed []Result, err error) {
	held := m.Audience == play.Organisers
	stored, err := s.store.ResultsOfGameAndSeries(ctx, m.id(), m.id())
	if err != nil {
		return nil, err
	}
	for i := range m.Games {
		recorded := slices.ContainsFunc(stored, func(r Result) bool { return r.GameID == m.Games[i].ID })
		if held || recorded || m.Games[i].Status != game.Finished {
			continue
		}
		results := resultsOf(m.outcome(i))
		if err := s.insert(ctx, results, listed); err != nil {
			return nil, err
		}
		changed = append(changed, results...)
	}
	changed = append(changed, slices.DeleteFunc(stored, func(r Result) bool { return r.Held == held })...)
	return changed, s.store.SetResultsShown(ctx, m.id(), m.Audience == play.Everyone, held)
}

// outcome is a game of the match as it was when it ended.
func (m LeagueMatch) outcome(i int) play.Outcome {
	outcome := play.Outcome{Game: &m.Games[i]}
	if outcome.Game.SeriesID != uuid.Nil {
		outcome.Series = m.Games[:i+1]
	}
	return outcome
}

func (s *Service) insert(ctx context.Context, results []Result, listed map[uuid.UUID]bool) error {
	if len(results) == 0 {
		return nil
	}
	if err := s.decideWhatCounts(ctx, results, listed); err != nil {
		return err
	}
	return s.store.InsertResults(ctx, results)
}
