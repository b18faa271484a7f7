package schedule

import (
	"cmp"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
)

var seatings = flag.Int("seatings", 6, "how many bounded searches to check against the exhaustive one")

func TestTheBoundedSearchFindsTheBestSeatingOfSmallFields(t *testing.T) {
	for seed := range *seatings {
		random := rand.New(rand.NewPCG(uint64(seed), 2))
		n, size := 9+seed%6, 3+random.IntN(4)
		players, met := make([]Contender, n), NoMeetings(n)
		for a := range players {
			players[a].Points = float64(random.IntN(20))
		}
		slices.SortFunc(players, func(a, b Contender) int { return cmp.Compare(b.Points, a.Points) })
		for range 1 + random.IntN(4) {
			for _, table := range InOrder(random.Perm(n), size) {
				met.Add(table)
			}
		}
		costs, start := swissCosts(players, met, false), InOrder(random.Perm(n), size)
		want := costs.total(cheapestSeating(costs, start))
		if got := costs.total(cheapSeating(costs, start, random)); got != want {
			t.Errorf("seed %d: %d players at tables of %d cost %v, want %v", seed, n, size, got, want)
		}
	}
}
