package rules

import "math/big"

// Totals is a set of scores.
type Totals struct{ bits *big.Int }

// JustZero is the set that has only the score 0.
func JustZero() Totals { return Totals{big.NewInt(1)} }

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

// Plus is every sum of one score of the set and one of the points.
func (t Totals) Plus(points []int) Totals {
	sums := new(big.Int)
	for _, p := range points {
		sums.Or(sums, new(big.Int).Lsh(t.bits, uint(p)))
	}
	return Totals{sums}
}

// Times is every sum of n scores of the set.
func (t Totals) Times(n int) Totals {
	sums := JustZero()
	for range n {
		sums = sums.Plus(t.list())
	}
	return sums
}

// PossibleTotals is every total that a completed sheet can have.
func (r Rules) PossibleTotals() Totals {
	sections := map[Section]Totals{Upper: JustZero(), Lower: JustZero()}
	for _, box := range r.Ruleset.Boxes {
		sections[box.Section] = sections[box.Section].Plus(box.PossiblePoints())
	}
	upper := sections[Upper].list()
	for i, sum := range upper {
		if sum >= r.Ruleset.Bonus.Threshold {
			upper[i] += r.Ruleset.Bonus.Points
		}
	}
	return sections[Lower].Plus(upper).Times(r.Variant.Columns)
}
