package solver_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"valyum/domain/dice"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// bruteForce finds the first sheet's chance by trying everything, die by die, through the rules alone.
// The first player makes it as high as they can, and the second as low.
type bruteForce struct {
	rules.Rules
	target int // if there is no second player
	turns  map[bruteStart]*bruteTurn
}

type bruteStart struct {
	sheets [2]rules.Sheet
	mover  int
}

type bruteTurn struct {
	*bruteForce
	bruteStart
	known [rules.Throws]map[dice.Dice]float64 // by throws left
}

func (b *bruteForce) turn(start bruteStart) *bruteTurn {
	if b.turns[start] == nil {
		b.turns[start] = &bruteTurn{b, start, [rules.Throws]map[dice.Dice]float64{{}, {}, {}}}
	}
	return b.turns[start]
}

func (b *bruteForce) beforeTurn(sheets [2]rules.Sheet, next int) float64 {
	for _, mover := range []int{next, 1 - next} {
		if !b.Complete(&sheets[mover]) && (mover == 0 || b.target == 0) {
			return b.turn(bruteStart{sheets, mover}).chance(dice.Dice{}, rules.Throws-1)
		}
	}
	switch first, second := b.Total(&sheets[0]), b.Total(&sheets[1]); {
	case b.target > 0 && first >= b.target, b.target == 0 && first > second:
		return 1
	case b.target == 0 && first == second:
		return 0.5
	}
	return 0
}

// chance values some dice, in which a zero is a die still to be thrown.
func (t *bruteTurn) chance(d dice.Dice, rollsLeft int) (chance float64) {
	slices.Sort(d[:])
	if known, ok := t.known[rollsLeft][d]; ok {
		return known
	}
	if d[0] == 0 {
		for next := d; next[0] < dice.Faces; {
			next[0]++
			chance += t.chance(next, rollsLeft) / dice.Faces
		}
	} else {
		choices := make([]float64, 0, 40)
		for _, option := range t.Options(&t.sheets[t.mover], d) {
			choices = append(choices, t.afterMove(d, rollsLeft, solver.Move{Scores: true, Option: option}))
		}
		for hold := dice.Hold(0); hold.Free() > 0 && rollsLeft > 0; hold++ {
			choices = append(choices, t.afterMove(d, rollsLeft, solver.Move{Hold: hold}))
		}
		chance = [2]float64{slices.Max(choices), slices.Min(choices)}[t.mover]
	}
	t.known[rollsLeft][d] = chance
	return chance
}

func (t *bruteTurn) afterMove(d dice.Dice, rollsLeft int, m solver.Move) float64 {
	if !m.Scores {
		return t.chance(d.Rethrow(m.Hold, make([]int, dice.Count)), rollsLeft-1)
	}
	sheets := t.sheets
	sheets[t.mover].Write(m.Option.Slot, m.Option.Points)
	return t.beforeTurn(sheets, 1-t.mover)
}

// sheetWith fills every box but some. Each upper box has three of its face, or two if it is listed as short, and the others their median.
func sheetWith(r rules.Rules, open []string, short ...string) (sheet rules.Sheet) {
	for i, box := range r.Ruleset.Boxes {
		possible := box.PossiblePoints()
		points := possible[len(possible)/2]
		if slices.Contains(short, box.ID) {
			points = possible[len(possible)/2-1]
		}
		for column := range r.Variant.Columns {
			if !slices.Contains(open, box.ID) {
				sheet.Write(rules.Slot{Column: column, Box: i}, points)
			}
		}
	}
	return sheet
}

func forecaster(t testing.TB, r rules.Rules) *solver.Forecaster {
	f, err := solver.ForecasterFor(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

var (
	valyum        = rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}
	valyumDown    = rules.Rules{Ruleset: rules.Valyum, Variant: rules.Down}
	diceZee       = rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple}
	diceZeeStrict = rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple, ZeroOnlyWhenForced: true}
)

func TestExactChancesAgreeWithBruteForce(t *testing.T) {
	type boxes = []string
	for _, c := range []struct {
		name          string
		r             rules.Rules
		mine, short   boxes
		needs         int   // points to the target
		theirs, lacks boxes // if there is none
	}{
		{name: "four boxes and the bonus", r: valyum, mine: boxes{"sixes", "full", "even", "valyum"}, short: boxes{"ones"}, needs: 64},
		{name: "two upper boxes", r: valyum, mine: boxes{"twos", "fives"}, short: boxes{"threes"}, needs: 40},
		{name: "boxes in order", r: valyumDown, mine: boxes{"ones", "twos", "threes"}, needs: 20},
		{name: "forced zeros", r: diceZeeStrict, mine: boxes{"ones", "large_straight", "dicezee"}, needs: 53},
		{name: "two against two", r: valyum, mine: boxes{"sixes", "even"}, theirs: boxes{"fours", "full"}, lacks: boxes{"chance"}},
		{name: "level, with ties", r: diceZee, mine: boxes{"full_house", "dicezee"}, theirs: boxes{"full_house", "dicezee"}},
		{name: "two against one", r: diceZeeStrict, mine: boxes{"twos", "small_straight"}, theirs: boxes{"full_house"}, lacks: boxes{"chance"}},
		{name: "one against two", r: valyum, mine: boxes{"three_of_a_kind"}, theirs: boxes{"tiny_9", "uneven"}},
		{name: "against a full sheet", r: diceZee, mine: boxes{"one_pair", "fives"}, theirs: boxes{}, lacks: boxes{"sixes"}},
		{name: "waiting with a full sheet", r: diceZee, short: boxes{"sixes"}, theirs: boxes{"fours", "ones"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			sheets := [2]rules.Sheet{sheetWith(c.r, c.mine, c.short...), sheetWith(c.r, c.theirs, c.lacks...)}
			contest := solver.Contest{Players: []solver.Player{{Sheet: sheets[0]}, {Sheet: sheets[1]}}}
			if c.needs > 0 {
				contest = solver.Contest{Players: contest.Players[:1], Target: c.r.Total(&sheets[0]) + c.needs}
			}
			outlook, brute := forecaster(t, c.r).Outlook(contest), &bruteForce{c.r, contest.Target, map[bruteStart]*bruteTurn{}}
			check := func(what any, got, want float64) {
				if math.Abs(got-want) > 1e-6 {
					t.Fatalf("%v: %f, want %f", what, got, want)
				}
			}
			before := outlook.Forecast(dice.Dice{}, rules.Throws)
			check("before the throw", before.Chance, brute.beforeTurn(sheets, 0))
			if !before.ChanceExact || before.Chance < 0.01 || before.Chance > 0.99 {
				t.Fatalf("the case should be exact, and open: %+v", before)
			}
			for i, d := range dice.Distinct() {
				if len(c.mine) == 0 {
					break
				}
				turn, forecast := brute.turn(bruteStart{sheets, 0}), outlook.Forecast(d, i%3)
				check(d, forecast.Chance, turn.chance(d, i%3))
				for _, m := range forecast.Moves {
					check(m, m.Chance, turn.afterMove(d, i%3, m.Move))
				}
			}
		})
	}
}

func TestAResultThatNothingCanChangeIsExactAtAnyStage(t *testing.T) {
	for target, want := range map[int]float64{math.MinInt: 1, 0: 1, 400: 0, math.MaxInt: 0} {
		outlook := forecaster(t, valyum).Outlook(solver.Contest{Players: make([]solver.Player, 1), Target: target})
		if got := outlook.Forecast(dice.Dice{1, 2, 3, 3, 6}, 2); got.Chance != want || !got.ChanceExact {
			t.Errorf("target %d: %f, exact %v", target, got.Chance, got.ChanceExact)
		}
	}
}

// randomContest has so many boxes open for each player, and totals that leave it in doubt. A lone player has a target.
func randomContest(f *solver.Forecaster, r rules.Rules, random *rand.Rand, open ...int) (contest solver.Contest) {
	for _, n := range open {
		var p solver.Player
		for len(r.Ruleset.Boxes)*r.Variant.Columns-p.Sheet.Filled() > n {
			slots := r.Open(&p.Sheet)
			slot := slots[random.IntN(len(slots))]
			possible := r.Box(slot).PossiblePoints()
			p.Sheet.Write(slot, possible[(len(possible)-1+random.IntN(4))/2%len(possible)]) // near the middle
		}
		p.Earlier = 1000 - int(f.Analyse(&solver.Position{Sheet: p.Sheet}).Expected) + random.IntN(21) - 10
		contest.Players = append(contest.Players, p)
	}
	contest.Target = 1000
	return contest
}

// BenchmarkForecast times a position with dice, from nothing, over 300 random sheets of each kind. It gives how many were exact.
func BenchmarkForecast(b *testing.B) {
	const sheets = 300
	balconny := rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Balconny}
	for _, r := range []rules.Rules{valyum, diceZee, balconny} {
		f, kinds := forecaster(b, r), [][]int{{4}, {5}, {6}, {2, 2}, {3, 2}, {3, 3}, {14, 14}}
		if r == balconny {
			kinds = [][]int{slices.Repeat([]int{28}, 8)}
		}
		for _, open := range kinds {
			b.Run(fmt.Sprint(r.Ruleset.ID, "/", r.Variant.ID, "/", open), func(b *testing.B) {
				for b.Loop() {
					random, exact := rand.New(rand.NewPCG(4, 4)), 0.0
					var times []float64
					for range sheets {
						contest := randomContest(f, r, random, open...)
						if r == balconny {
							contest.GamesToCome = 2
						}
						began := b.Elapsed()
						if f.Outlook(contest).Forecast(dice.Dice{1, 2, 3, 3, 6}, 2).ChanceExact {
							exact++
						}
						times = append(times, (b.Elapsed()-began).Seconds()*1000)
					}
					slices.Sort(times)
					b.ReportMetric(times[sheets/2], "ms-median")
					b.ReportMetric(times[sheets-1], "ms-slowest")
					b.ReportMetric(100*exact/sheets, "%-exact")
				}
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
