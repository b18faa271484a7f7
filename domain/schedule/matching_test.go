package schedule

import (
	"flag"
	"math/big"
	"math/bits"
	"math/rand/v2"
	"testing"
)

var graphs = flag.Int("graphs", 1500, "how many random graphs to match")

func exactly(c cost) *big.Int {
	sum := big.NewInt(c.high)
	for _, word := range []uint64{c.middle, c.low} {
		sum.Lsh(sum, 64).Add(sum, new(big.Int).SetUint64(word))
	}
	return sum
}

func TestCostsAreWideIntegers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	word := func() uint64 { return []uint64{0, 1, 1 << 63, 1<<64 - 1, random.Uint64()}[random.IntN(5)] }
	for range 2000 {
		c, d := cost{random.Int64N(5) - 2, word(), word()}, cost{random.Int64N(5) - 2, word(), word()}
		x, y := exactly(c), exactly(d)
		if exactly(c.plus(d)).Cmp(new(big.Int).Add(x, y)) != 0 || exactly(c.minus(d)).Cmp(new(big.Int).Sub(x, y)) != 0 ||
			exactly(c.half()).Cmp(new(big.Int).Rsh(x, 1)) != 0 || c.less(d) != (x.Cmp(y) < 0) {
			t.Fatalf("wrong arithmetic on %v and %v", c, d)
		}
	}
}

// randomGraph mostly has cheap odd cycles joined by dearer edges, which no matching can settle without blossoms.
func randomGraph(n int, random *rand.Rand) costMatrix {
	costs, place := newCostMatrix(n), random.Perm(n)
	kind, spread := random.IntN(4), []int{2, 5, 30, 1000}[random.IntN(4)]
	for a := range n {
		for b := range a {
			c := cost{low: uint64(random.IntN(spread))}
			switch kind {
			case 0: // triangles within triangles
				for x, y := place[a]/3, place[b]/3; x != y; x, y = x/3, y/3 {
					c.low += uint64(spread)
				}
			case 1: // some vertices are dear to everyone, so that blossoms form early and must be undone
				c.low += uint64(place[a] * place[b] * spread / n)
			case 2: // sparse, and using every word
				c = cost{int64(random.IntN(3)), random.Uint64(), random.Uint64()}
			}
			costs.set(a, b, c)
		}
	}
	return costs
}

// leastMatchingCost tries every mate for the first of a set of vertices, and remembers the answer for each set.
func leastMatchingCost(costs costMatrix, set uint, known map[uint]cost) cost {
	least, found := known[set]
	if found || set == 0 {
		return least
	}
	a := bits.TrailingZeros(set)
	for b := a + 1; b < len(costs); b++ {
		if set&(1<<b) != 0 {
			if c := costs[a][b].plus(leastMatchingCost(costs, set&^(1<<a|1<<b), known)); !found || c.less(least) {
				least, found = c, true
			}
		}
	}
	known[set] = least
	return least
}

func matchingCost(t *testing.T, costs costMatrix) (sum cost) {
	t.Helper()
	mate := cheapestMatching(costs)
	for a, b := range mate {
		if b == noVertex || b == a || mate[b] != a {
			t.Fatalf("not a perfect matching: %v", mate)
		}
		if a < b {
			sum = sum.plus(costs[a][b])
		}
	}
	return sum
}

func TestMatchingsAreAsCheapAsBruteForceFinds(t *testing.T) {
	for seed := range *graphs {
		n := 2 + 2*(seed%8)
		costs := randomGraph(n, rand.New(rand.NewPCG(uint64(seed), 0)))
		if got, want := matchingCost(t, costs), leastMatchingCost(costs, 1<<n-1, map[uint]cost{}); got != want {
			t.Fatalf("seed %d: the matching costs %v, want %v", seed, got, want)
		}
	}
}

// Large graphs nest their blossoms deeply, but are beyond brute force.
func TestRenumberingAGraphLeavesItsMatchingAsCheap(t *testing.T) {
	for seed := range *graphs / 30 {
		random := rand.New(rand.NewPCG(uint64(seed), 1))
		n := 20 + 2*random.IntN(40)
		costs, renumbered, number := randomGraph(n, random), newCostMatrix(n), random.Perm(n)
		for a := range n {
			for b := range a {
				renumbered.set(number[a], number[b], costs[a][b])
			}
		}
		if first, second := matchingCost(t, costs), matchingCost(t, renumbered); first != second {
			t.Fatalf("seed %d: the matching costs %v, and %v when renumbered", seed, first, second)
		}
	}
}
