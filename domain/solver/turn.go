package solver

import (
	"slices"

	"valyum/domain/dice"
	"valyum/domain/rules"
)

// value is expected points in fixed point. Integers need no branch for max, and give the same result on every processor.
type value uint32

// point leaves room for the sum of six values of up to 1,365 points.
const point value = 1 << 19

func (v value) points() float64 { return float64(v) / float64(point) }

// payout is one score that a box can give, with the throws that give it.
type payout struct {
	points int
	throws []int
}

// payoutsOf lists each box's payouts, other than zero.
func payoutsOf(r *rules.Ruleset) [][]payout {
	all := make([][]payout, len(r.Boxes))
	for i, box := range r.Boxes {
		for _, points := range slices.DeleteFunc(box.PossiblePoints(), func(points int) bool { return points == 0 }) {
			p := payout{points: points}
			for throw := firstThrow; throw < holds; throw++ {
				if box.Points(sharedLattice().tallies[throw]) == points {
					p.throws = append(p.throws, throw)
				}
			}
			all[i] = append(all[i], p)
		}
	}
	return all
}

// lanes is several values of a hold that are worked out together, such as for positions that differ only in their upper total.
// It is a struct of four because the compiler keeps that much in registers.
type lanes struct{ a, b, c, d value }

const laneCount = 4

func (x lanes) max(y lanes) lanes {
	return lanes{max(x.a, y.a), max(x.b, y.b), max(x.c, y.c), max(x.d, y.d)}
}

func (x lanes) plus(y lanes) lanes { return lanes{x.a + y.a, x.b + y.b, x.c + y.c, x.d + y.d} }

func sixth(v value) value { return (v + dice.Faces/2) / dice.Faces }

// turn is what each hold is worth at some stage of a turn.
type turn [holds]lanes

// worthFunc says what writing some points in a slot leads to.
type worthFunc func(slot rules.Slot, points int) lanes

// score gives each throw the worth of its best box.
func (t *turn) score(r rules.Rules, payouts [][]payout, open []rules.Slot, worth worthFunc) {
	clear(t[firstThrow:])
	var zero lanes
	for _, slot := range open {
		zero = zero.max(worth(slot, 0))
		for _, p := range payouts[slot.Box] {
			option := worth(slot, p.points)
			for _, throw := range p.throws {
				t[throw] = t[throw].max(option)
			}
		}
	}
	// Offering a zero in a box that would score does no harm: the points are always worth as much.
	barred := zeroBarred(r, payouts, open)
	for throw := firstThrow; throw < holds; throw++ {
		if !barred[throw] {
			t[throw] = t[throw].max(zero)
		}
	}
}

// zeroBarred marks the throws that the house rule does not let a player write as a zero.
func zeroBarred(r rules.Rules, payouts [][]payout, open []rules.Slot) (barred [holds]bool) {
	if !r.ZeroOnlyWhenForced {
		return barred
	}
	for _, slot := range open {
		for _, p := range payouts[slot.Box] {
			for _, throw := range p.throws {
				barred[throw] = true
			}
		}
	}
	return barred
}

// average gives each hold the mean of its six extensions, and so of all the throws that it can become.
func (t *turn) average(l *lattice) {
	for hold := firstThrow - 1; hold >= 0; hold-- {
		more := &l.more[hold]
		sum := t[more[0]].plus(t[more[1]]).plus(t[more[2]]).plus(t[more[3]]).plus(t[more[4]]).plus(t[more[5]])
		t[hold] = lanes{sixth(sum.a), sixth(sum.b), sixth(sum.c), sixth(sum.d)}
	}
}

// choose gives each hold, and so each throw, the worth of the best hold within it.
func (t *turn) choose(l *lattice) {
	for hold := range firstThrow {
		best := t[hold]
		for _, larger := range &l.more[hold] {
			t[larger] = t[larger].max(best)
		}
	}
}

// lookAhead leaves each hold with what it is worth when so many throws are left. With three, the empty hold has the whole turn's.
func (t *turn) lookAhead(throwsLeft int) {
	l := sharedLattice()
	t.average(l)
	for range throwsLeft - 1 {
		t.choose(l)
		t.average(l)
	}
}
