package solver_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"valyum/domain/dice"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

func chanceOf(f *solver.Forecaster, contest solver.Contest) float64 {
	return f.Outlook(contest).Forecast(dice.Dice{}, rules.Throws).Chance
}

// The chances of reaching each target add up to the mean. The one turn that is played for the target adds a little to each.
func TestEstimatesHaveTheMeanAndSpreadOfPerfectPlay(t *testing.T) {
	for _, c := range []struct {
		r               rules.Rules
		gamesToCome     int
		mean, deviation float64
	}{
		{valyum, 0, 215.1306, 28.09},
		{diceZee, 0, 314.0781, 55.65},
		{diceZee, 2, 3 * 314.0781, math.Sqrt(3) * 55.65},
		{rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Balconny}, 0, 663.6062, math.Sqrt2 * 55.65},
	} {
		f := forecaster(t, c.r)
		mean, square, previous := 0.0, 0.0, 1.0
		for target := 1; previous > 0; target++ {
			chance := chanceOf(f, solver.Contest{Players: make([]solver.Player, 1), Target: target, GamesToCome: c.gamesToCome})
			if chance > previous {
				t.Fatalf("%s: %d is easier than %d", c.r.Ruleset.ID, target, target-1)
			}
			mean, square, previous = mean+chance, square+float64(2*target-1)*chance, chance
		}
		if deviation := math.Sqrt(square - mean*mean); mean < c.mean-0.01 || mean > c.mean+0.6 || math.Abs(deviation/c.deviation-1) > 0.03 {
			t.Errorf("%s %s: %.2f ± %.2f, want %.2f ± %.2f", c.r.Ruleset.ID, c.r.Variant.ID, mean, deviation, c.mean, c.deviation)
		}
	}
}

func TestEveryonesChancesAddUpToOne(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 5))
	for _, r := range []rules.Rules{valyum, valyumDown, diceZeeStrict, {Ruleset: rules.DiceZee, Variant: rules.Balconny}} {
		f := forecaster(t, r)
		for players := 2; players <= 8; players++ {
			contest := randomContest(f, r, random, slices.Repeat([]int{4 + random.IntN(11)}, players)...)
			contest.GamesToCome = players % 3
			outlook, sum := f.Outlook(contest), 0.0
			for _, chance := range outlook.Chances() {
				sum += chance
			}
			if mover := chanceOf(f, contest); math.Abs(sum-1) > 0.001 || math.Abs(mover-outlook.Chances()[0]) > 0.03 || outlook.ChanceExact() {
				t.Errorf("%s %s: %v, the mover's %f, exact %v", r.Ruleset.ID, r.Variant.ID, outlook.Chances(), mover, outlook.ChanceExact())
			}
		}
	}
}

func TestATieIsSharedByAllWhoAreInIt(t *testing.T) {
	level, behind := solver.Player{Sheet: sheetWith(valyum, nil)}, solver.Player{Sheet: sheetWith(valyum, nil, "ones")}
	got := forecaster(t, valyum).Outlook(solver.Contest{Players: []solver.Player{level, behind, level, level}})
	if want := []float64{0.3333, 0, 0.3333, 0.3333}; !slices.Equal(got.Chances(), want) || got.Forecast(dice.Dice{}, 3).Chance != want[0] {
		t.Errorf("%v, want %v", got.Chances(), want)
	}
}

func TestTheLastPlayerOfSeveralPlaysForTheLeadersTotal(t *testing.T) {
	f := forecaster(t, diceZee)
	last := solver.Player{Sheet: sheetWith(diceZee, []string{"chance"})}
	leader := solver.Player{Sheet: sheetWith(diceZee, nil), Earlier: 8}
	second := solver.Player{Sheet: leader.Sheet}
	exact := chanceOf(f, solver.Contest{Players: []solver.Player{last, leader}})
	if got := chanceOf(f, solver.Contest{Players: []solver.Player{last, second, leader}}); math.Abs(got-exact) > 0.0001 || exact < 0.1 {
		t.Errorf("%f, but %f against the leader alone", got, exact)
	}
}

func TestALeadCountsForLessWithGamesToCome(t *testing.T) {
	f, previous := forecaster(t, valyum), 1.0
	for gamesToCome := range 3 {
		// The difference of two totals has a standard deviation of 28.09 × √2 for each game.
		normal := 0.5 + math.Erf(30/(2*28.09*math.Sqrt(float64(gamesToCome+1))))/2
		chance := chanceOf(f, solver.Contest{Players: []solver.Player{{Earlier: 230}, {Earlier: 200}}, GamesToCome: gamesToCome})
		if math.Abs(chance-normal) > 0.01 || chance >= previous {
			t.Errorf("with %d to come: %f, want about %f", gamesToCome, chance, normal)
		}
		previous = chance
	}
}

func TestAForecastKeepsTheAnalysisAndFindsTheGamble(t *testing.T) {
	// A small straight is there for 40, but only five alike can make up 90 points.
	sheet := sheetWith(diceZee, []string{"small_straight", "dicezee"})
	position := solver.Position{Sheet: sheet, Dice: dice.Dice{3, 3, 4, 5, 6}, RollsLeft: 2}
	f := forecaster(t, diceZee)
	contest := solver.Contest{Players: []solver.Player{{Sheet: sheet}}, Target: diceZee.Total(&sheet) + 90}
	forecast, analysis := f.Outlook(contest).Forecast(position.Dice, position.RollsLeft), f.Analyse(&position)
	if !slices.EqualFunc(forecast.Moves, analysis.Moves, func(x solver.ForecastMove, y solver.Move) bool { return x.Move == y }) {
		t.Errorf("the moves are %v, and the analysis has %v", forecast.Moves, analysis.Moves)
	}
	gamble := forecast.ByChance()[0]
	if !slices.Equal(gamble.Hold.Positions(), []int{0, 1}) || !forecast.BeatsBestForPoints(gamble) || forecast.BeatsBestForPoints(forecast.Moves[0]) {
		t.Errorf("for the target, %+v; for points, %+v", gamble, forecast.Moves[0])
	}
}

func TestAnEstimatedGainMustBeWorthThePoints(t *testing.T) {
	for _, c := range []struct {
		usual, other, loss float64
		exact, better      bool
	}{
		{0.74, 0.740001, 20, true, true}, {0.74, 0.74, 1, true, false}, {1, 1, 0, false, false},
		{0.5, 0.5004, 0, false, false}, {0.5, 0.502, 1, false, true}, {0.86, 0.8607, 12.5, false, false},
		{0, 0.0001, 40, false, true}, {0.002, 0.003, 20, false, true}, {0.998, 0.999, 20, false, true},
	} {
		f := solver.Forecast{ChanceExact: c.exact, Moves: []solver.ForecastMove{
			{Move: solver.Move{Expected: 200}, Chance: c.usual}, {Move: solver.Move{Expected: 200 - c.loss}, Chance: c.other},
		}}
		if got := f.BestToWin() != nil; got != c.better || got != f.BeatsBestForPoints(f.Moves[1]) {
			t.Errorf("%+v: %v", c, got)
		}
	}
}
