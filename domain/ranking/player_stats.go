package ranking

import (
	"context"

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
	Trend       *float64
	Columns     int // in complete sheets
	BoxPoints   map[string]int
	Bonuses     int // in complete sheets
	OffersBonus bool
	FiveAlikes  int
}

// PlayerStats returns a player's figures in each category that they have played.
func (s *Service) PlayerStats(ctx context.Context, player uuid.UUID) ([]PlayerStats, error) {
	results, err := s.store.ResultsOf(ctx, []uuid.UUID{player})
	if err != nil {
		return nil, err
	}
	byCategory := map[Category][]Result{}
	for _, r := range results {
		byCategory[r.Category] = append(byCategory[r.Category], r)
	}
	var records []PlayerStats
	for _, c := range categories() {
		if len(byCategory[c]) > 0 {
			record, err := playerStatsOf(byCategory[c])
			if err != nil {
				return nil, err
			}
			records = append(records, record)
		}
	}
	return records, nil
}

func playerStatsOf(results []Result) (PlayerStats, error) {
	record := PlayerStats{Category: results[0].Category, Entries: map[Metric]Entry{}, BoxPoints: map[string]int{}}
	var scores []int
	for _, r := range results {
		for _, metric := range r.metrics() {
			if r.countsFor(metric) {
				record.Entries[metric] = record.Entries[metric].with(&r, metric)
			}
		}
		if r.Voided {
			continue
		}
		record.Games++
		record.FiveAlikes += r.Sheet.FiveAlikes
		if r.countsFor(Average) {
			scores = append(scores, r.Total)
		}
		if err := record.addSheet(r.Sheet); err != nil {
			return PlayerStats{}, err
		}
	}
	record.Trend = trendOf(scores)
	return record, nil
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

func trendOf(scores []int) *float64 {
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
