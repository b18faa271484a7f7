package schedule

import (
	"math"
	"math/bits"
)

// The aims of a Swiss draw each have their own bits of a cost, with room for the sum over a round of 1,000 players,
// who make at most 3,500 pairs. From the weightiest down:
//
//	high:           a bye out of turn, then repeats, then the places from the bye to the end of the list
//	middle and low: squared differences in points, then distances in the list
const (
	byeOutOfTurn = 1 << 54
	perRepeat    = 1 << 11
	// maxGridPoints keeps a difference in points within 46 bits, and so its square within 92.
	maxGridPoints = 1 << 45
	// distanceBits is even, so that shifting a difference by half of it shifts the square by all of it.
	distanceBits = 22
)

// swissCosts prices every two players. If there is a bye, it is one more opponent, numbered after them.
func swissCosts(players []Contender, met Meetings, withBye bool) costMatrix {
	n := len(players)
	var costs costMatrix
	if withBye {
		costs = newCostMatrix(n + 1)
		for a, c := range byeCosts(players) {
			costs.set(a, n, c)
		}
	} else {
		costs = newCostMatrix(n)
	}
	points := gridPoints(players)
	for a := range n {
		for b := range a {
			gap := uint64(max(points[a]-points[b], points[b]-points[a])) << (distanceBits / 2)
			middle, low := bits.Mul64(gap, gap)
			costs.set(a, b, cost{int64(met[a][b]) * perRepeat, middle, low + uint64(a-b)})
		}
	}
	return costs
}

func byeCosts(players []Contender) []cost {
	fewest := players[0].Byes
	for _, player := range players {
		fewest = min(fewest, player.Byes)
	}
	costs := make([]cost, len(players))
	for a, player := range players {
		costs[a].high = int64(len(players) - 1 - a)
		if player.Byes > fewest {
			costs[a].high = byeOutOfTurn
		}
	}
	return costs
}

// gridPoints turns points into whole numbers: millionths, or the finest decimal unit that the largest allows.
func gridPoints(players []Contender) []int64 {
	scale := 1e6
	for _, player := range players {
		for math.Abs(player.Points)*scale > maxGridPoints {
			scale /= 10
		}
	}
	points := make([]int64, len(players))
	for a, player := range players {
		points[a] = int64(math.Round(player.Points * scale))
	}
	return points
}
