package review_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/review"
	"valyum/domain/rules"
	"valyum/domain/series"
	"valyum/domain/solver"
)

var diceZee = rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple}

func stakesOf(t testing.TB, r rules.Rules) *review.Stakes {
	f, err := solver.ForecasterFor(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return &review.Stakes{Forecaster: f}
}

// playOut has the bots play as their levels do, and people at random.
func playOut(table *gametest.Table, random *rand.Rand) *gametest.Table {
	for table.Status == game.Active {
		if level := table.BotToMove(); level == "" {
			table.Step(random)
		} else {
			table.Do(table.PlayBot(level.StrategyIn(table.Rules, series.Contest(&table.Game, nil)), gametest.Noon))
		}
	}
	return table
}

func begin(t testing.TB, r rules.Rules, seed int, seats ...game.Occupant) *gametest.Table {
	return gametest.New(t, game.Setup{Settings: game.Settings{Rules: r}}, seats, gametest.Secret(seed))
}

func reviewOf(table *gametest.Table, stakes *review.Stakes) ([]review.Seat, *review.Chances) {
	seats := review.Of(&table.Game, table.Log, stakes.Forecaster.Solver)
	return seats, review.AddChances(seats, &table.Game, table.Log, stakes)
}

func TestChancesRunFromEvenToTheResult(t *testing.T) {
	stakes, gambles := stakesOf(t, diceZee), 0
	for seed := range 24 {
		levels := []bot.Level{bot.Champion, bot.Expert, bot.Expert}[:2+seed%2]
		table := playOut(begin(t, diceZee, seed, gametest.Bots(levels...)...), nil)
		seats, chances := reviewOf(table, stakes)
		start, end := chances.Timeline[0], chances.Timeline[len(chances.Timeline)-1]
		if len(chances.Timeline) != 15*len(levels)+1 || start.Exact || !end.Exact || start.Seat != table.Starter {
			t.Fatalf("seed %d: %+v", seed, chances.Timeline)
		}
		for _, result := range table.Results() {
			if won := end.Chances[result.Seat] > 0; won != (result.Place == 1) || math.Abs(start.Chances[result.Seat]*float64(len(levels))-1) > 0.01 {
				t.Errorf("seed %d: %+v went from %v to %v", seed, result, start.Chances, end.Chances)
			}
		}
		for _, m := range chances.Timeline[:len(chances.Timeline)-1] {
			first := slices.IndexFunc(seats[m.Seat].Decisions, func(d review.Decision) bool { return d.Turn == m.Turn })
			if before := seats[m.Seat].Decisions[first].Chance.Before; math.Abs(before-m.Chances[m.Seat]) > 0.1*float64(len(levels)-2) {
				t.Errorf("seed %d: %+v, but the turn began at %f", seed, m, before)
			}
		}
		for _, d := range seats[0].Decisions {
			if c := d.Chance; c.Exact && c.Chosen != c.After || c.GoodGamble != (d.Loss > 0.001) {
				t.Errorf("seed %d: the champion lost %f points with %+v", seed, d.Loss, c)
			} else if c.GoodGamble {
				gambles++
			}
		}
		if seats[0].GradeToWin != review.Perfect || (seats[0].Grade == review.Perfect) != (seats[0].Errors < 0.015) {
			t.Errorf("seed %d: the champion's errors of %f are graded %s and %s", seed, seats[0].Errors, seats[0].Grade, seats[0].GradeToWin)
		}
		if slices.ContainsFunc(seats[1].Decisions, func(d review.Decision) bool { return d.Chance.GoodGamble || d.Chance.Chosen != d.Chance.Best }) {
			t.Errorf("seed %d: the expert gambled", seed)
		}
		if p := chances.TurningPoint; (p.After > p.Before) != (end.Chances[p.Seat] > start.Chances[p.Seat]) || math.Abs(p.After-p.Before) < 0.05 {
			t.Errorf("seed %d: %+v, in a game that ended %v", seed, p, end.Chances)
		}
	}
	if gambles < 10 {
		t.Errorf("only %d gambles were seen", gambles)
	}
}

func TestABlunderThatLosesTheGameIsTheTurningPoint(t *testing.T) {
	stakes, seen := stakesOf(t, diceZee), 0
	for seed := range 12 {
		table := begin(t, diceZee, seed, gametest.Bots(bot.Expert, bot.Expert)...)
		var blunder review.Swing
		for table.Status == game.Active {
			outlook, seat, turn := stakes.Outlook(&table.Game), table.Turn.Seat, table.TurnNumber()
			table.Do(table.PlayBot(func(p *solver.Position) solver.Move {
				moves := outlook.Forecast(p.Dice, p.RollsLeft).ByChance()
				if best, worst := moves[0], moves[len(moves)-1]; best.Chance-worst.Chance > 0.7 && !blunder.Choice {
					blunder = review.Swing{Seat: seat, Turn: turn, Throw: 3 - p.RollsLeft, Choice: true, Before: best.Chance, After: worst.Chance}
					return worst.Move
				}
				return moves[0].Move
			}, gametest.Noon))
		}
		if blunder.Choice && table.Results()[blunder.Seat].Place == 2 {
			seen++
			if _, chances := reviewOf(table, stakes); *chances.TurningPoint != blunder {
				t.Errorf("seed %d: %+v, want %+v", seed, chances.TurningPoint, blunder)
			}
		}
	}
	if seen == 0 {
		t.Error("no game was lost by a blunder")
	}
}

func TestALeaverHasNoChanceAndTheLastOneLeftWins(t *testing.T) {
	random, table := rand.New(rand.NewPCG(7, 7)), begin(t, diceZee, 1, gametest.Seated(3)...)
	for leaver := range 2 {
		for range 20 {
			table.Step(random)
		}
		table.Do(table.Resign(gametest.Player(leaver), nil, gametest.Noon))
	}
	_, chances := reviewOf(table, stakesOf(t, diceZee))
	last, end := chances.Timeline[len(chances.Timeline)-2], chances.Timeline[len(chances.Timeline)-1]
	if last.Chances[0] != 0 || last.Chances[1] == 0 || !slices.Equal(end.Chances, []float64{0, 0, 1}) || chances.TurningPoint != nil {
		t.Errorf("%+v, then %+v, with %+v", last, end, chances.TurningPoint)
	}
}

func TestMistakesAreTheErrorsLessGoodGambles(t *testing.T) {
	stakes, random, kinds := stakesOf(t, diceZee), rand.New(rand.NewPCG(8, 8)), map[review.Kind]int{}
	for seed := range 8 {
		opponent := []game.Occupant{gametest.Seated(1)[0], gametest.Bots(bot.Expert)[0]}[seed%2]
		table := playOut(begin(t, diceZee, seed, opponent, gametest.Bots(bot.Champion)[0]), random)
		seats, _ := reviewOf(table, stakes)
		for _, seat := range seats {
			want := seat.Errors
			for _, d := range seat.Decisions {
				if d.Chance.GoodGamble {
					want -= d.Loss
				}
			}
			summary := review.Summarise(&table.Game, table.Log, stakes.Forecaster.Solver, seat.Seat, stakes)
			if got := 15 * summary.ErrorsPerTurn(); math.Abs(got-want) > 0.01 || !summary.Graded {
				t.Errorf("seed %d, seat %d: %f, want %f", seed, seat.Seat, got, want)
			}
			for _, m := range summary.Mistakes {
				kinds[m.Kind()]++
				if best := stakes.Forecaster.Analyse(&m.Position).Moves[0]; best != m.Best {
					t.Errorf("seed %d: the position of %+v has the best move %+v", seed, m, best)
				}
			}
		}
	}
	if len(kinds) != 5 {
		t.Errorf("random play made only these mistakes: %v", kinds)
	}
}

func TestKindsOfMistake(t *testing.T) {
	hold, zero, points := solver.Move{Hold: 1}, solver.Move{Scores: true}, solver.Move{Scores: true, Option: rules.Option{Points: 3}}
	for want, m := range map[review.Kind]review.Mistake{
		review.WrongHold: {Chosen: hold}, review.ThrewAgain: {Chosen: hold, Best: zero}, review.StoppedEarly: {Chosen: zero, Best: hold},
		review.WrongBox: {Chosen: points, Best: zero}, review.WrongZero: {Chosen: zero, Best: points},
	} {
		if m.Kind() != want {
			t.Errorf("%+v is %s, want %s", m, m.Kind(), want)
		}
	}
}

// BenchmarkReview gives the slowest of 30 reviews. The game of eight is the first of a series.
func BenchmarkReview(b *testing.B) {
	for _, ruleset := range rules.Rulesets {
		for players, variant := range map[int]rules.Variant{1: rules.Simple, 2: rules.Simple, 8: rules.Balconny} {
			r := rules.Rules{Ruleset: ruleset, Variant: variant}
			b.Run(fmt.Sprint(ruleset.ID, "/", variant.ID, "/", players), func(b *testing.B) {
				stakes, slowest := stakesOf(b, r), 0.0
				for b.Loop() {
					for seed := range 30 {
						table := playOut(begin(b, r, seed, gametest.Bots(slices.Repeat([]bot.Level{bot.Expert}, players)...)...), nil)
						stakes.Target = table.Total(0)
						if players == 8 {
							table.Log[0].Setup.SeriesID, table.Log[0].Setup.SeriesGame = uuid.Max, 1
							table.Setup = *table.Log[0].Setup
							stakes.Series = series.Series{table.Game}
						}
						began := b.Elapsed()
						reviewOf(table, stakes)
						slowest = max(slowest, (b.Elapsed()-began).Seconds()*1000)
					}
				}
				b.ReportMetric(slowest, "ms-slowest")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
