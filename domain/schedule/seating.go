package schedule

import (
	"math/rand/v2"
	"slices"
)

const (
	// swapsPerPlayer bounds a seating search, in swaps looked at.
	swapsPerPlayer = 50_000
	// maxShake is the most swaps in one shake.
	maxShake = 4
)

// cheapSeating rearranges start, keeping its table sizes, into a round of low cost.
func cheapSeating(costs costMatrix, start Round, random *rand.Rand) Round {
	s := newSeating(costs, start)
	s.descend()
	for s.canGoOn() {
		s.tryShake(random)
	}
	return s.round
}

// seating is an iterated local search: it makes a few random swaps, then every swap that helps, and takes them all
// back if the round has ended up worse.
type seating struct {
	costs         costMatrix
	round         Round
	total         cost
	tableOf       []int
	costAt        [][]cost // by table and player: the player's cost with those who sit there
	unsettled     []int    // the players whose table has changed since they last looked for a swap
	isUnsettled   []bool
	swaps         [][2]int // since the last shake began
	swapsExamined int
}

func newSeating(costs costMatrix, round Round) *seating {
	n := len(costs)
	s := &seating{costs: costs, round: round, total: costs.total(round), tableOf: make([]int, n), isUnsettled: make([]bool, n)}
	for t, table := range round {
		s.costAt = append(s.costAt, make([]cost, n))
		for a := range n {
			s.costAt[t][a] = costs.with(a, table)
		}
		for _, a := range table {
			s.tableOf[a] = t
		}
		s.unsettle(table)
	}
	return s
}

func (s *seating) canGoOn() bool {
	return s.swapsExamined < swapsPerPlayer*len(s.costs)
}

func (s *seating) tryShake(random *rand.Rand) {
	before := s.total
	s.swaps = s.swaps[:0]
	s.shake(random)
	s.descend()
	if before.less(s.total) {
		for _, players := range slices.Backward(s.swaps) {
			s.exchange(players[0], players[1])
		}
	}
}

// shake moves some players round a ring of seats. They are close in the list, as a distant swap is mostly just undone.
func (s *seating) shake(random *rand.Rand) {
	n := len(s.costs)
	width := min(n, len(s.round[0])*(2+random.IntN(6)))
	first := random.IntN(n - width + 1)
	a := first + random.IntN(width)
	for range 2 + random.IntN(maxShake-1) {
		s.swapsExamined++
		if b := first + random.IntN(width); s.tableOf[a] != s.tableOf[b] {
			s.swap(a, b)
		}
	}
}

// descend swaps until no swap lowers the cost.
func (s *seating) descend() {
	for len(s.unsettled) > 0 && s.canGoOn() {
		a := s.unsettled[0]
		s.unsettled, s.isUnsettled[a] = s.unsettled[1:], false
		if b := s.bestPartner(a); b != a {
			s.swap(a, b)
		}
	}
}

// bestPartner returns the player to swap with a that lowers the cost the most, or a if none lowers it.
func (s *seating) bestPartner(a int) int {
	s.swapsExamined += len(s.costs)
	partner, least := a, cost{}
	for b, table := range s.tableOf {
		if table == s.tableOf[a] {
			continue
		}
		if delta := s.swapCost(a, b); delta.less(least) {
			partner, least = b, delta
		}
	}
	return partner
}

// swapCost is what swapping two players at different tables would add to the total.
func (s *seating) swapCost(a, b int) cost {
	home, away := s.costAt[s.tableOf[a]], s.costAt[s.tableOf[b]]
	// Each one's cost at the new table counts the other, who will have left it.
	gained := away[a].plus(home[b]).minus(s.costs[a][b].twice())
	return gained.minus(home[a]).minus(away[b])
}

// swap is an exchange that can be taken back, and that has both tables look for further swaps.
func (s *seating) swap(a, b int) {
	s.exchange(a, b)
	s.swaps = append(s.swaps, [2]int{a, b})
	s.unsettle(s.round[s.tableOf[a]])
	s.unsettle(s.round[s.tableOf[b]])
}

func (s *seating) exchange(a, b int) {
	s.total = s.total.plus(s.swapCost(a, b))
	home, away := s.tableOf[a], s.tableOf[b]
	s.replace(home, a, b)
	s.replace(away, b, a)
}

func (s *seating) replace(table, leaving, arriving int) {
	s.round[table][slices.Index(s.round[table], leaving)] = arriving
	s.tableOf[arriving] = table
	for a, c := range s.costAt[table] {
		s.costAt[table][a] = c.plus(s.costs[arriving][a]).minus(s.costs[leaving][a])
	}
}

func (s *seating) unsettle(table []int) {
	for _, a := range table {
		if !s.isUnsettled[a] {
			s.unsettled, s.isUnsettled[a] = append(s.unsettled, a), true
		}
	}
}
