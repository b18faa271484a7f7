package solver_test

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"testing"

	"valyum/domain/dice"
	"valyum/domain/fault"
	. "valyum/domain/rules" //nolint:revive // the two rulesets below read as the catalogue's do
	"valyum/domain/solver"
)

func lower(needs Pattern, worth Worth) Box { return Box{Section: Lower, Needs: needs, Worth: worth} }

func straight(sum int) Pattern {
	return func(t dice.Tally) (int, bool) { matched, ok := Run(5)(t); return matched, ok && matched == sum }
}

// These two have published means.
var (
	yatzy = &Ruleset{ID: "yatzy", Bonus: Bonus{Threshold: 63, Points: 50}, Boxes: append(UpperBoxes(),
		lower(Alike(2), MatchedDice), lower(Alike(2, 2), MatchedDice), lower(Alike(3), MatchedDice), lower(Alike(4), MatchedDice),
		lower(straight(15), AllDice), lower(straight(20), AllDice),
		lower(Alike(3, 2), AllDice), lower(Anything, AllDice), lower(Alike(5), Fixed(50)))}
	yahtzee = &Ruleset{ID: "yahtzee", Bonus: Bonus{Threshold: 63, Points: 35}, Boxes: append(UpperBoxes(),
		lower(Alike(3), AllDice), lower(Alike(4), AllDice), lower(Alike(3, 2), Fixed(25)), lower(Run(4), Fixed(30)), lower(Run(5), Fixed(40)),
		lower(Alike(5), Fixed(50)), lower(Anything, AllDice))}
)

func shared(t testing.TB, r Rules) *solver.Solver {
	s, err := solver.For(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestMeansOfPerfectPlay(t *testing.T) {
	for r, want := range map[Rules]float64{
		{Ruleset: Valyum, Variant: Simple}:   215.1306,
		{Ruleset: Valyum, Variant: Straight}: 120.8977,
		{Ruleset: Valyum, Variant: Down}:     120.8977,
		{Ruleset: DiceZee, Variant: Simple}:  314.0781,
		{Ruleset: yatzy, Variant: Simple}:    248.4400,
		{Ruleset: yahtzee, Variant: Simple}:  245.8708,
	} {
		if got := shared(t, r).Analyse(&solver.Position{}).Expected; math.Abs(got-want) > 0.001 {
			t.Errorf("%s %s: %.4f, want %.4f", r.Ruleset.ID, r.Variant.ID, got, want)
		}
	}
}

// searched values a position by trying everything, die by die, through the rules alone.
type searched struct {
	Rules
	known map[solver.Position]float64
}

func (s searched) value(p solver.Position) (best float64) {
	slices.Sort(p.Dice[:])
	if known, ok := s.known[p]; ok {
		return known
	}
	switch {
	case s.Complete(&p.Sheet):
		return float64(s.Total(&p.Sheet))
	case p.Dice[0] == 0: // a die is still to be thrown
		for p.Dice[0] = 1; p.Dice[0] <= 6; p.Dice[0]++ {
			best += s.value(p) / 6
		}
		p.Dice[0] = 0
	default:
		for _, o := range s.Options(&p.Sheet, p.Dice) {
			next := solver.Position{Sheet: p.Sheet, RollsLeft: 2}
			next.Sheet.Write(o.Slot, o.Points)
			best = max(best, s.value(next))
		}
		for hold := dice.Hold(0); hold.Free() > 0 && p.RollsLeft > 0; hold++ {
			best = max(best, s.value(solver.Position{
				Sheet:     p.Sheet,
				Dice:      p.Dice.Rethrow(hold, make([]int, 5)),
				RollsLeft: p.RollsLeft - 1,
			}))
		}
	}
	s.known[p] = best
	return best
}

func TestEndgamesAgreeWithAFullSearch(t *testing.T) {
	for _, strict := range []bool{false, true} {
		r := Rules{Ruleset: Valyum, Variant: Simple, ZeroOnlyWhenForced: strict}
		// Sixes, chance and Valyum are open, and the bonus needs three sixes.
		var sheet Sheet
		for box, points := range map[int]int{0: 3, 1: 6, 2: 9, 3: 12, 4: 15, 6: 20, 7: 20, 8: 25, 10: 15, 11: 15, 12: 20} {
			sheet.Write(Slot{Box: box}, points)
		}
		search := searched{r, map[solver.Position]float64{}}
		for i, d := range dice.Distinct() {
			p := solver.Position{Sheet: sheet, Dice: d, RollsLeft: i % 3}
			if got, want := shared(t, r).Analyse(&p).Expected, search.value(p); math.Abs(got-want) > 1e-4 {
				t.Fatalf("strict %v, %v with %d left: %f, want %f", strict, d, p.RollsLeft, got, want)
			}
		}
	}
}

func TestImpossiblePositions(t *testing.T) {
	type boxes = map[string]int
	simple, down, strict := Rules{Ruleset: Valyum, Variant: Simple}, Rules{Ruleset: Valyum, Variant: Down}, Rules{
		Ruleset:            Valyum,
		Variant:            Simple,
		ZeroOnlyWhenForced: true,
	}
	for _, c := range []struct {
		r         Rules
		columns   []boxes
		dice      []int
		rollsLeft *int
		want      error
	}{
		{r: simple, columns: []boxes{{"fours": 13}}, want: fault.ImpossiblePoints},
		{r: simple, columns: []boxes{{"one_pair": 4}}, want: fault.UnknownBox},
		{r: simple, columns: []boxes{{}, {}}, want: fault.InvalidColumn},
		{r: down, columns: []boxes{{"tiny_9": 20}}, want: fault.ImpossiblePoints},
		{r: down, columns: []boxes{{"tiny_9": 20, "valyum": 0}}},
		{r: strict, columns: []boxes{{"valyum": 0}}, want: fault.ImpossiblePoints},
		{r: strict, columns: []boxes{{"valyum": 0, "chance": 9, "ones": 1, "twos": 2, "threes": 3}}},
		{r: simple, columns: []boxes{{}}, rollsLeft: new(2), want: fault.InvalidValue},
		{r: simple, columns: []boxes{{}}, dice: []int{1, 2, 3, 4, 5}, rollsLeft: new(3), want: fault.InvalidValue},
	} {
		if _, err := solver.NewPosition(c.r, c.columns, c.dice, c.rollsLeft); !errors.Is(err, c.want) {
			t.Errorf("%v: %v, want %v", c.columns, err, c.want)
		}
	}
}

func BenchmarkTable(b *testing.B) {
	for _, r := range []*Ruleset{Valyum, DiceZee, yatzy} {
		b.Run(r.ID, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				runtime.KeepAlive(solver.New(Rules{Ruleset: r, Variant: Simple}))
			}
		})
	}
}

func BenchmarkPosition(b *testing.B) {
	for _, variant := range []Variant{Simple, Balconny} {
		s := shared(b, Rules{Ruleset: Valyum, Variant: variant})
		b.Run(variant.ID, func(b *testing.B) {
			for b.Loop() {
				s.Analyse(&solver.Position{Dice: dice.Dice{1, 2, 3, 4, 6}, RollsLeft: 2})
			}
		})
	}
}
