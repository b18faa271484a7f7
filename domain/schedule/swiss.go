package schedule

import (
	"math/rand/v2"
	"slices"
)

// Contender is a player as a Swiss draw sees them.
type Contender struct {
	Points float64 // may be negative, fractional, or as large as 1e10
	Byes   int     // how many they have had
}

// NoBye is the bye of a round in which everyone plays.
const NoBye = -1

// Swiss draws one round. The players are listed best first, and met uses the same numbers.
// There may be 2 to 1,000 of them. Tables come best first, and so do the players at each.
//
// In pairs the round is the best there is, by these aims in order:
//
//  1. With an odd number, the bye goes to someone who has had the fewest.
//  2. The fewest repeats: the sum of met over every two who share a table.
//  3. The bye goes to the lowest in the list.
//  4. The least sum of squared differences in points.
//  5. The least sum of distances in the list.
//
// Larger tables have the sizes that InOrder gives, though not always in its order, and there is no bye. If nobody has
// met, the round is InOrder's. Otherwise aims 2, 4 and 5 apply: exactly for up to 12 players, and beyond that as far as
// a bounded search gets. Only that search uses random.
//
// Points are rounded to millionths, or more coarsely if any exceed 3e7: to thousandths at 1e10.
func Swiss(players []Contender, met Meetings, size int, random *rand.Rand) (round Round, bye int) {
	if size == 2 {
		return swissPairs(players, met)
	}
	return swissTables(players, met, size, random), NoBye
}

func swissPairs(players []Contender, met Meetings) (round Round, bye int) {
	n := len(players)
	bye = NoBye
	for a, b := range cheapestMatching(swissCosts(players, met, n%2 == 1)) {
		if b == n {
			bye = a
		} else if a < b {
			round = append(round, []int{a, b})
		}
	}
	return round, bye
}

func swissTables(players []Contender, met Meetings, size int, random *rand.Rand) Round {
	listed := make([]int, len(players))
	for a := range listed {
		listed[a] = a
	}
	round := InOrder(listed, size)
	if len(round) == 1 || !anyHaveMet(met) {
		return round
	}
	costs := swissCosts(players, met, false)
	if len(players) <= maxExhaustive {
		round = cheapestSeating(costs, round)
	} else {
		round = cheapSeating(costs, round, random)
	}
	for _, table := range round {
		slices.Sort(table)
	}
	slices.SortFunc(round, slices.Compare)
	return round
}

func anyHaveMet(met Meetings) bool {
	return slices.ContainsFunc(met, func(row []int32) bool { return slices.Max(row) > 0 })
}
