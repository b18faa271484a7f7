package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"valyum/domain/rules"
)

// exactTwoColumns solves Balconny for a ruleset without a bonus, where a position is only how often each box is open.
// Those counts are the digits of an index in base 3.
func exactTwoColumns(r rules.Rules) *Solver {
	payouts := payoutsOf(r.Ruleset)
	digit := []int{1}
	for box := range payouts {
		digit = append(digit, 3*digit[box])
	}
	values, levels := make([]value, digit[len(payouts)]), make([][]int, 2*len(payouts)+1)
	for index := range values {
		open := 0
		for rest := index; rest > 0; rest /= 3 {
			open += rest % 3
		}
		levels[open] = append(levels[open], index)
	}
	solve := func(index int) {
		open := make([]rules.Slot, 0, rules.MaxBoxes)
		for box := range payouts {
			if index/digit[box]%3 > 0 {
				open = append(open, rules.Slot{Box: box})
			}
		}
		var t turn
		t.score(r, payouts, open, func(slot rules.Slot, points int) lanes {
			return lanes{a: value(points)*point + values[index-digit[slot.Box]]}
		})
		t.lookAhead(rules.Throws)
		values[index] = t[0].a
	}
	for _, level := range levels[1:] {
		inParallel(level, solve)
	}
	return &Solver{rules: r, payouts: payouts, remaining: func(c columns) value {
		index := 0
		for box := range payouts {
			index += digit[box] * (2 - c[0].filled>>box&1 - c[1].filled>>box&1)
		}
		return values[index]
	}}
}

// BenchmarkExactBalconny checks exactMeans, and measures how many points a game the estimate's moves give away. It takes minutes.
func BenchmarkExactBalconny(b *testing.B) {
	const games = 20_000
	for r, want := range exactMeans {
		b.Run(fmt.Sprint(r.Ruleset.ID, "/zero_only_when_forced=", r.ZeroOnlyWhenForced), func(b *testing.B) {
			for b.Loop() {
				exact, estimate := exactTwoColumns(r), New(r)
				if mean := exact.Analyse(&Position{}).Expected; math.Abs(mean-want) > 0.0001 {
					b.Errorf("the mean is %.4f, not %.4f", mean, want)
				}
				random, lost := rand.New(rand.NewPCG(2, 2)), 0.0
				choose := func(p *Position) Move {
					move, best := estimate.Analyse(p).Moves[0], exact.Analyse(p)
					lost += best.Expected - best.Moves[slices.IndexFunc(best.Moves, func(m Move) bool { return m.Is(move, p.Dice) })].Expected
					return move
				}
				for range games {
					for sheet := (rules.Sheet{}); !r.Complete(&sheet); {
						playTurn(&sheet, random, choose)
					}
				}
				b.ReportMetric(lost/games, "points-lost")
			}
		})
	}
}

func TestTheCorrectionGivesTheTrueParAndChangesNoMove(t *testing.T) {
	r := rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Balconny}
	corrected := solvers.start(r, New).wait()
	if par := corrected.Analyse(&Position{}).Expected; math.Abs(par-663.6062) > 0.0001 {
		t.Errorf("par is %.4f", par)
	}
	plain, random := *corrected, rand.New(rand.NewPCG(3, 3))
	plain.shortfall = 0
	for sheet := (rules.Sheet{}); !r.Complete(&sheet); {
		playTurn(&sheet, random, func(p *Position) Move {
			got, want := corrected.Analyse(p).Moves[0], plain.Analyse(p).Moves[0]
			gap, late := got.Expected-want.Expected, p.Sheet.Filled() >= 23
			if !got.Is(want, p.Dice) || gap < 0 || gap > 2.3 || late && gap != 0 {
				t.Errorf("with %d boxes filled: %v, against %v uncorrected", p.Sheet.Filled(), got, want)
			}
			return got
		})
	}
}
