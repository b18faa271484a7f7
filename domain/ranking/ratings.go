package ranking

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/rating"
)

// maxRatedGamesPerDay is how many games between the same two players count on one UTC day, over all rulesets.
const maxRatedGamesPerDay = 10

// applyRatings decides for whom a game counts towards wins and rating, and rates them.
// A series counts for the same players as its last game.
func (s *Service) applyRatings(ctx context.Context, results []Result, listed map[uuid.UUID]bool) error {
	var eligible []uuid.UUID
	for _, r := range results {
		if r.Of == OfGames && listed[r.Player] {
			eligible = append(eligible, r.Player)
		}
	}
	if len(eligible) < 2 {
		return nil
	}
	day := results[0].FinishedAt.Truncate(24 * time.Hour)
	earlier, err := s.store.RatedGamesBetween(ctx, eligible, day, day.Add(24*time.Hour))
	if err != nil {
		return err
	}
	eligible = withinDailyLimit(eligible, earlier)
	if len(eligible) < 2 {
		return nil
	}
	current, err := s.store.Ratings(ctx, results[0].Category, eligible)
	if err != nil {
		return err
	}
	var rated []*Result
	for i := range results {
		r := &results[i]
		r.Contested = slices.Contains(eligible, r.Player)
		if r.Contested && r.Of == OfGames {
			rated = append(rated, r)
		}
	}
	for i, after := range rate(rated, current) {
		rated[i].Rating = &after
	}
	return nil
}

// withinDailyLimit leaves out each player who has already met one of the others too often.
func withinDailyLimit(players []uuid.UUID, earlier [][]uuid.UUID) []uuid.UUID {
	met := map[[2]uuid.UUID]int{}
	for _, game := range earlier {
		for _, a := range game {
			for _, b := range game {
				met[[2]uuid.UUID{a, b}]++
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(players), func(a uuid.UUID) bool {
		return slices.ContainsFunc(players, func(b uuid.UUID) bool { return a != b && met[[2]uuid.UUID{a, b}] >= maxRatedGamesPerDay })
	})
}

// rate returns the ratings after one game.
func rate(results []*Result, current map[uuid.UUID]rating.Rating) []rating.Rating {
	before, places := make([]rating.Rating, len(results)), make([]int, len(results))
	for i, r := range results {
		before[i], places[i] = cmp.Or(current[r.Player], rating.Initial), r.Place
	}
	return rating.Update(before, places)
}
