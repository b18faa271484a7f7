package schedule

import "slices"

// Bracket pairs n seeds, the best being 0, so that the best meet last. The winners of neighbouring tables meet next.
// Unless n is a power of two, the best seeds sit alone, which is a bye.
func Bracket(n int) Round {
	order := []int{0, 1}
	for len(order) < n {
		var doubled []int
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)-1-seed)
		}
		order = doubled
	}
	var round Round
	for pair := range slices.Chunk(order, 2) {
		round = append(round, slices.DeleteFunc(pair, func(seed int) bool { return seed >= n }))
	}
	return round
}

// Snake deals n seeds to the fewest tables of at most a size, there and back, so that the tables are about as strong.
func Snake(n, size int) Round {
	round := make(Round, (n+size-1)/size)
	for seed := range n {
		table := seed % len(round)
		if seed/len(round)%2 == 1 {
			table = len(round) - 1 - table
		}
		round[table] = append(round[table], seed)
	}
	return round
}
