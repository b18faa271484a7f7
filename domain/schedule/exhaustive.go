package schedule

// maxExhaustive is the most players for whom every seating is tried. They have at most 15,400.
const maxExhaustive = 12

// exhaustiveSearch seats the players one by one, in every way that might still beat the best round so far.
type exhaustiveSearch struct {
	costs    costMatrix
	tables   Round // being filled: each one's capacity is its size
	best     Round
	bestCost cost
}

// cheapestSeating returns the round of least cost among those with the same table sizes as start.
func cheapestSeating(costs costMatrix, start Round) Round {
	s := &exhaustiveSearch{costs: costs, best: start, bestCost: costs.total(start)}
	for _, table := range start {
		s.tables = append(s.tables, make([]int, 0, len(table)))
	}
	s.seatFrom(0, cost{})
	return s.best
}

func (s *exhaustiveSearch) seatFrom(player int, soFar cost) {
	if !soFar.less(s.bestCost) {
		return
	}
	if player == len(s.costs) {
		s.best, s.bestCost = clone([]Round{s.tables})[0], soFar
		return
	}
	for t, table := range s.tables {
		// Empty tables of one size are alike, so only the first is tried.
		alreadyTried := t > 0 && len(s.tables[t-1]) == 0 && cap(s.tables[t-1]) == cap(table)
		if len(table) == cap(table) || alreadyTried {
			continue
		}
		s.tables[t] = append(table, player)
		s.seatFrom(player+1, soFar.plus(s.costs.with(player, table)))
		s.tables[t] = table
	}
}
