// Package rating is the Plackett-Luce model of Weng and Lin, "A Bayesian Approximation Method for
// Online Ranking" (2011), with the constants that OpenSkill uses.
package rating

import (
	"math"
	"slices"
)

const (
	beta  = 25.0 / 6   // how far a performance strays from skill
	tau   = 25.0 / 300 // how far skill drifts between games
	kappa = 0.0001     // the least share of its variance that a game leaves

	shownBase    = 1000
	shownScale   = 40
	settledAfter = 10
)

// Provisional reports whether a rating rests on too few games to be relied on.
func Provisional(games int) bool { return games < settledAfter }

// Rating is a belief about a player's skill: its mean and its standard deviation.
type Rating struct {
	Mu    float64
	Sigma float64
}

// Initial is a new player's rating.
var Initial = Rating{Mu: 25, Sigma: 25.0 / 3}

// Shown is the skill that the player almost surely has, on a scale where a new player stands at 1000.
func (r Rating) Shown() int {
	return max(0, int(math.Round(shownBase+shownScale*(r.Mu-3*r.Sigma))))
}

// Update returns the ratings after a game. A lower place is better, and equal places are a tie.
func Update(before []Rating, places []int) []Rating {
	variance := make([]float64, len(before))
	spread := 0.0
	for i, r := range before {
		variance[i] = r.Sigma*r.Sigma + tau*tau
		spread += variance[i] + beta*beta
	}
	spread = math.Sqrt(spread)

	// Each place is a draw among those not yet placed. field[n] is their strength, from the nth finisher on.
	strength := func(i int) float64 { return math.Exp(before[i].Mu / spread) }
	order, field := finishingOrder(places), make([]float64, len(before)+1)
	for n, i := range slices.Backward(order) {
		field[n] = field[n+1] + strength(i)
	}

	// A player's chance in a draw is strength / field, so running sums over the draws so far serve everyone.
	after := make([]Rating, len(before))
	var inverses, squaredInverses float64
	for first, end := 0, 0; first < len(order); first = end {
		for end < len(order) && places[order[end]] == places[order[first]] {
			end++
		}
		inverses += 1 / field[first]
		squaredInverses += 1 / (field[first] * field[first])
		for _, i := range order[first:end] {
			chances := strength(i) * inverses
			surprise, information := 1/float64(end-first)-chances, chances-strength(i)*strength(i)*squaredInverses
			sigma := math.Sqrt(variance[i])
			shrink := information * variance[i] / (spread * spread) * sigma / spread
			after[i] = Rating{Mu: before[i].Mu + surprise*variance[i]/spread, Sigma: sigma * math.Sqrt(max(1-shrink, kappa))}
		}
	}
	return after
}

// finishingOrder lists the players, the best place first.
func finishingOrder(places []int) []int {
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return places[a] - places[b] })
	return order
}
