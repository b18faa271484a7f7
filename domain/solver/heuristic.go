package solver

import (
	"valyum/domain/rules"
)

// RuleOfThumb returns a heuristic solver that looks no further than the current turn, and so needs no table.
// It takes each open box to be worth what a whole turn spent on it would bring, and does not plan for the bonus.
func RuleOfThumb(r rules.Rules) *Solver {
	s := &Solver{rules: r, payouts: payoutsOf(r.Ruleset)}
	typical := make([]value, len(s.payouts))
	for box := range typical {
		var t turn
		t.score(r, s.payouts, []rules.Slot{{Box: box}}, func(_ rules.Slot, points int) lanes { return lanes{a: value(points) * point} })
		t.lookAhead(rules.Throws)
		typical[box] = t[0].a
	}
	s.remaining = func(c columns) (sum value) {
		for column := range r.Variant.Columns {
			for box, worth := range typical {
				if c[column].filled&(1<<box) == 0 {
					sum += worth
				}
			}
		}
		return sum
	}
	return s
}
