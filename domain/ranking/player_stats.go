package ranking

import (
	"context"
	"math"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/rules"
)

// A trend compares the latest scores with as many before them.
const (
	shortestTrend = 3
	longestTrend  = 10
)

// PlayerStats is a player's figures in one category.
type PlayerStats struct {
	Category
	Games       int
	Entries     map[Metric]Entry // all time; an entry with no games has no value
	Latest      []int            // the scores that the trend needs, oldest first
	Columns     int              // in complete sheets
	BoxPoints   map[string]int
	Bonuses     int // in complete sheets
	OffersBonus bool
	FiveAlikes  int
}

// Checkpoint is a player's figures as of one of their results. It is kept so that a read adds only the later results.
type Checkpoint struct {
	LastSeq int64
	Stats   []PlayerStats
}

// checkpointEvery is how many results a read may add before it stores a new checkpoint.
const checkpointEvery = 50

// PlayerStats returns a player's figures in each category that they have played.
func (s *Service) PlayerStats(ctx context.Context, player uuid.UUID) ([]PlayerStats, error) {
	checkpoint, added, err := s.catchUp(ctx, player, checkpointEvery)
	if err != nil || added < checkpointEvery {
		return checkpoint.Stats, err
	}
	// The player's lock keeps Recount from changing the results between their reading and the checkpoint's saving.
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		if _, err := s.lock(ctx, []uuid.UUID{player}); err != nil {
			return err
		}
		if checkpoint, _, err = s.catchUp(ctx, player, math.MaxInt32); err != nil {
			return err
		}
		return s.store.SaveCheckpoint(ctx, player, checkpoint)
	})
	return checkpoint.Stats, err
}

// catchUp adds up to limit results to a player's stored checkpoint, and says how many there were.
func (s *Service) catchUp(ctx context.Context, player uuid.UUID, limit int) (Checkpoint, int, error) {
	checkpoint, err := s.store.Checkpoint(ctx, player)
	if err != nil {
		return checkpoint, 0, err
	}
	results, err := s.store.ResultsAfter(ctx, player, checkpoint.LastSeq, limit)
	if err != nil {
		return checkpoint, 0, err
	}
	for i := range results {
		if err := checkpoint.add(&results[i]); err != nil {
			return checkpoint, 0, err
		}
	}
	order := categories()
	slices.SortFunc(checkpoint.Stats, func(a, b PlayerStats) int { return slices.Index(order, a.Category) - slices.Index(order, b.Category) })
	return checkpoint, len(results), nil
}

func (c *Checkpoint) add(result *Result) error {
	c.LastSeq = result.Seq
	if result.Held || result.Carried {
		return nil
	}
	i := slices.IndexFunc(c.Stats, func(stats PlayerStats) bool { return stats.Category == result.Category })
	if i < 0 {
		i = len(c.Stats)
		c.Stats = append(c.Stats, PlayerStats{Category: result.Category, Entries: map[Metric]Entry{}, BoxPoints: map[string]int{}})
	}
	return c.Stats[i].add(result)
}

func (r *PlayerStats) add(result *Result) error {
	for _, metric := range result.metrics() {
		if result.countsFor(metric) {
			r.Entries[metric] = r.Entries[metric].with(result, metric)
		}
	}
	if result.Voided {
		return nil
	}
	r.Games++
	r.FiveAlikes += result.Sheet.FiveAlikes
	if result.countsFor(Average) {
		r.Latest = append(r.Latest, result.Total)
		r.Latest = r.Latest[max(0, len(r.Latest)-2*longestTrend):]
	}
	return r.addSheet(result.Sheet)
}

func (r *PlayerStats) addSheet(sheet SheetStats) error {
	if len(sheet.Boxes) == 0 {
		return nil
	}
	played, err := rules.Recorded(r.Ruleset, sheet.Revision, r.Variant, false)
	if err != nil {
		return err
	}
	r.Columns += played.Variant.Columns
	r.Bonuses += sheet.Bonuses
	r.OffersBonus = played.Ruleset.Bonus.Points > 0
	for i, points := range sheet.Boxes {
		r.BoxPoints[played.Ruleset.Boxes[i].ID] += points
	}
	return nil
}

// Trend is how much higher the latest scores are than those before them, or nil if there are too few.
func (r *PlayerStats) Trend() *float64 {
	scores := r.Latest
	span := min(longestTrend, len(scores)/2)
	if span < shortestTrend {
		return nil
	}
	gain := 0
	for i := len(scores) - span; i < len(scores); i++ {
		gain += scores[i] - scores[i-span]
	}
	return new(float64(gain) / float64(span))
}
