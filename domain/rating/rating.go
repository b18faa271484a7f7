// Package rating is the Plackett-Luce model of Weng and Lin, "A Bayesian Approximation Method for
// Online Ranking" (2011), with the constants that OpenSkill uses.
package rating

import "math"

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

	// Each place is a draw among those not yet placed: field is their strength, and sharers how many take it.
	strength := func(i int) float64 { return math.Exp(before[i].Mu / spread) }
	field, sharers := make([]float64, len(before)), make([]float64, len(before))
	for draw := range before {
		for i := range before {
			if places[i] >= places[draw] {
				field[draw] += strength(i)
			}
			if places[i] == places[draw] {
				sharers[draw]++
			}
		}
	}

	after := make([]Rating, len(before))
	for i := range before {
		surprise, information := 1/sharers[i], 0.0
		for draw := range before {
			if places[draw] <= places[i] {
				chance := strength(i) / field[draw]
				surprise -= chance / sharers[draw]
				information += chance * (1 - chance) / sharers[draw]
			}
		}
		sigma := math.Sqrt(variance[i])
		shrink := information * variance[i] / (spread * spread) * sigma / spread
		after[i] = Rating{Mu: before[i].Mu + surprise*variance[i]/spread, Sigma: sigma * math.Sqrt(max(1-shrink, kappa))}
	}
	return after
}
