package rules

import "math/big"

// Totals is a set of scores.
type Totals struct{ bits *big.Int }

func only(total int) Totals { return Totals{new(big.Int).SetBit(new(big.Int), total, 1)} }

// Has reports whether a score is in the set.
func (t Totals) Has(total int) bool { return total >= 0 && t.bits.Bit(total) == 1 }

// Highest is the highest score in the set.
func (t Totals) Highest() int { return t.bits.BitLen() - 1 }

func (t Totals) list() (totals []int) {
	for total := range t.bits.BitLen() {
		if t.Has(total) {
			totals = append(totals, total)
		}
	}
	return totals
}

// plus is every sum of one score of the set and one of the points.
func (t Totals) plus(points []int) Totals {
	sums := new(big.Int)
	for _, p := range points {
		sums.Or(sums, new(big.Int).Lsh(t.bits, uint(p)))
	}
	return Totals{sums}
}

// Times is every sum of n scores of the set.
func (t Totals) Times(n int) Totals {
	sums := only(0)
	for range n {
		sums = sums.plus(t.list())
	}
	return sums
}

// PossibleTotals is every total that a completed sheet can have.
func (r Rules) PossibleTotals() Totals {
	sections := map[Section]Totals{Upper: only(0), Lower: only(0)}
	for _, box := range r.Ruleset.Boxes {
		sections[box.Section] = sections[box.Section].plus(box.PossiblePoints())
	}
	upper := sections[Upper].list()
	for i, sum := range upper {
		if sum >= r.Ruleset.Bonus.Threshold {
			upper[i] += r.Ruleset.Bonus.Points
		}
	}
	return sections[Lower].plus(upper).Times(r.Variant.Columns)
}
