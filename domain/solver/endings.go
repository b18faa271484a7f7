package solver

import (
	"valyum/domain/dice"
	"valyum/domain/rules"
)

// eachEnding visits the ways in which a turn ends under the best play for lane a, each with its probability.
func eachEnding(r rules.Rules, payouts [][]payout, open []rules.Slot, worth worthFunc, visit func(rules.Option, float64)) {
	var t turn
	t.score(r, payouts, open, worth)
	best := t.firstLane()
	last := lastThrows(&t)
	zero := rules.Option{Slot: open[0]}
	var zeroWorth value
	for _, slot := range open {
		if w := worth(slot, 0).a; w > zeroWorth {
			zero.Slot, zeroWorth = slot, w
		}
		for _, p := range payouts[slot.Box] {
			probability, w := 0.0, worth(slot, p.points).a
			for _, throw := range p.throws {
				if best[throw] == w {
					probability += last[throw]
					last[throw] = 0
				}
			}
			if probability > 0 {
				visit(rules.Option{Slot: slot, Points: p.points}, probability)
			}
		}
	}
	rest := 0.0
	for _, probability := range last[firstThrow:] {
		rest += probability
	}
	visit(zero, rest)
}

func (t *turn) firstLane() (values [holds]value) {
	for hold := range t {
		values[hold] = t[hold].a
	}
	return values
}

// flow is the probability of having each hold, at some stage of a turn.
type flow [holds]float64

// lastThrows takes a turn whose throws are scored, and returns how often the best play ends with each of them.
func lastThrows(t *turn) *flow {
	l := sharedLattice()
	var held, best [rules.Throws - 1][holds]value // by throws left, from one
	for left := range held {
		t.average(l)
		held[left] = t.firstLane()
		t.choose(l)
		best[left] = t.firstLane()
	}
	f := &flow{1}
	f.throw(l)
	for left := len(held) - 1; left >= 0; left-- {
		f.release(l, &held[left], &best[left])
		f.throw(l)
	}
	return f
}

// throw adds a die to each hold until it is a whole throw.
func (f *flow) throw(l *lattice) {
	for hold := range firstThrow {
		if f[hold] == 0 {
			continue
		}
		for _, larger := range &l.more[hold] {
			f[larger] += f[hold] / dice.Faces
		}
		f[hold] = 0
	}
}

// release lets go of dice, one at a time, until each hold is the best within itself.
func (f *flow) release(l *lattice, held, best *[holds]value) {
	for hold := firstThrow - 1; hold >= 0; hold-- {
		for _, larger := range &l.more[hold] {
			if best[hold] == best[larger] && held[larger] != best[larger] {
				f[hold] += f[larger]
				f[larger] = 0
			}
		}
	}
}
