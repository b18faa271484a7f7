// Package schedule decides who sits with whom. Players are numbered from 0.
package schedule

// Round is its tables, each a list of players.
type Round [][]int

// RoundRobin has every two of n players meet once, or twice with their seats swapped.
// With an odd number, each sits out one round of each cycle.
func RoundRobin(n int, double bool) []Round {
	// The circle method: one player stays fixed while the rest rotate. With an odd number, the fixed place is a bye.
	circle := n - 1 + n%2
	rounds := make([]Round, circle)
	for r := range rounds {
		if circle < n {
			rounds[r] = Round{{r, circle}}
		}
		for step := 1; step <= circle/2; step++ {
			rounds[r] = append(rounds[r], []int{(r + step) % circle, (r + circle - step) % circle})
		}
	}
	for r := 0; double && r < circle; r++ {
		var swapped Round
		for _, pair := range rounds[r] {
			swapped = append(swapped, []int{pair[1], pair[0]})
		}
		rounds = append(rounds, swapped)
	}
	return rounds
}

// InOrder seats players as they are listed, at the fewest tables of at most a size, with sizes at most one apart.
// Nobody sits alone: an odd number at tables of two makes one table of three.
func InOrder(players []int, size int) Round {
	tables := max(1, min((len(players)+size-1)/size, len(players)/2))
	round := make(Round, tables)
	for i := range round {
		seats := (len(players) + tables - i - 1) / (tables - i)
		round[i], players = players[:seats:seats], players[seats:]
	}
	return round
}
