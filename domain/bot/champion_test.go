package bot_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/rules"
	"valyum/domain/series"
	"valyum/domain/solver"
)

func forecaster(t testing.TB, r rules.Rules) *solver.Forecaster {
	f, err := solver.ForecasterFor(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestTheChampionGamblesOnlyWhenItMust(t *testing.T) {
	r := rules.Rules{Ruleset: rules.DiceZee, Variant: rules.Simple}
	forecaster(t, r)
	// Both have nothing so far. The bot has the small straight and DiceZee left, and has thrown the straight.
	var mine, theirs rules.Sheet
	for i, box := range r.Ruleset.Boxes {
		theirs.Write(rules.Slot{Box: i}, 0)
		if box.ID != "small_straight" && box.ID != "dicezee" {
			mine.Write(rules.Slot{Box: i}, 0)
		}
	}
	position := &solver.Position{Sheet: mine, Dice: dice.Dice{3, 3, 4, 5, 6}, RollsLeft: 2}
	for _, c := range []struct {
		level               bot.Level
		behind, gamesToCome int
		gambles             bool
	}{
		{bot.Champion, 90, 0, true},
		{bot.Expert, 90, 0, false},
		{bot.Champion, 30, 0, false},
		{bot.Champion, 90, 2, false},  // there is time to make it up
		{bot.Champion, 900, 0, false}, // nothing can win, so it plays for points
	} {
		contest := solver.Contest{Players: []solver.Player{{Sheet: mine}, {Sheet: theirs, Earlier: c.behind}}, GamesToCome: c.gamesToCome}
		move := c.level.StrategyIn(r, contest)(position)
		if gambles := slices.Equal(move.Hold.Positions(), []int{0, 1}); gambles != c.gambles || !gambles && move != bot.Expert.Strategy(r)(position) {
			t.Errorf("%+v: %+v", c, move)
		}
	}
}

// duel plays a seeded game or series between two seats, and returns the share of the win that went to the first.
// A seat's dice follow from the seed alone, whoever plays them.
func duel(t testing.TB, r rules.Rules, isSeries bool, seed int, strategy func(seat int, c solver.Contest) bot.Strategy) float64 {
	setup := game.Setup{Settings: game.Settings{Rules: r, ChosenSecret: true}}
	if isSeries {
		setup.SeriesID, setup.SeriesGame = uuid.Max, 1
	}
	table := gametest.New(t, setup, gametest.Bots(bot.Champion, bot.Champion), gametest.Secret(seed))
	var games series.Series
	for {
		for table.Status == game.Active {
			contest := series.Contest(&table.Game, nil)
			if isSeries {
				contest = series.Contest(&table.Game, append(games, table.Game))
			}
			table.Do(table.PlayBot(strategy(table.Turn.Seat, contest), gametest.Noon))
		}
		if games = append(games, table.Game); !isSeries || !games.NeedsNextGame() {
			places := games.Results()
			return 0.5 + float64(places[1].Place-places[0].Place)/2
		}
		table.Do(games.Next(uuid.Nil, dice.Secret{}, gametest.Noon))
	}
}

func onTwoCores(seeds int, play func(seed int)) {
	var group sync.WaitGroup
	for half := range 2 {
		group.Go(func() {
			for seed := half; seed < seeds; seed += 2 {
				play(seed)
			}
		})
	}
	group.Wait()
}

var championSeeds = flag.Int("seeds", 15_000, "how many pairs of games the champion plays")

// BenchmarkChampion plays games or series against the expert: each seed twice, with the seats changed round. A tie counts half.
func BenchmarkChampion(b *testing.B) {
	seeds := *championSeeds
	for _, c := range []struct {
		ruleset  *rules.Ruleset
		variant  rules.Variant
		isSeries bool
		toReach  float64
	}{
		{rules.Valyum, rules.Simple, false, 51.0},
		{rules.DiceZee, rules.Simple, false, 51.3},
		{rules.Valyum, rules.Simple, true, 50},
		{rules.DiceZee, rules.Simple, true, 50},
		{rules.Valyum, rules.Balconny, false, 50},
		{rules.DiceZee, rules.Balconny, false, 50},
	} {
		r := rules.Rules{Ruleset: c.ruleset, Variant: c.variant}
		b.Run(fmt.Sprint(c.ruleset.ID, "/", c.variant.ID, "/series=", c.isSeries), func(b *testing.B) {
			forecaster(b, r)
			for b.Loop() {
				percents := make([]float64, seeds)
				onTwoCores(seeds, func(seed int) {
					first := func(levels ...bot.Level) float64 {
						return duel(b, r, c.isSeries, seed, func(seat int, c solver.Contest) bot.Strategy { return levels[seat].StrategyIn(r, c) })
					}
					percents[seed] = 50 * (first(bot.Champion, bot.Expert) + 1 - first(bot.Expert, bot.Champion))
				})
				won, margin := meanOf(percents)
				b.ReportMetric(won, "%-won")
				b.ReportMetric(margin, "standard-error")
				if won+margin < c.toReach {
					b.Errorf("%.2f%% ± %.2f is short of %.1f%%", won, margin, c.toReach)
				}
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkCalibration takes every estimate of 20,000 games, before each turn and after each throw,
// and compares each tenth of the range with how often the seat won.
func BenchmarkCalibration(b *testing.B) {
	for _, ruleset := range rules.Rulesets {
		for _, variant := range []rules.Variant{rules.Simple, rules.Balconny} {
			for _, level := range []bot.Level{bot.Champion, bot.Expert} {
				b.Run(fmt.Sprint(ruleset.ID, "/", variant.ID, "/", level), func(b *testing.B) {
					for b.Loop() {
						gaps := calibrate(b, rules.Rules{Ruleset: ruleset, Variant: variant}, level, 20_000)
						worst := max(slices.Max(gaps[:]), -slices.Min(gaps[:]))
						b.Logf("won less estimated, by tenth: %+.1f", gaps)
						b.ReportMetric(worst, "points-off-at-worst")
						if worst > 3 || math.IsNaN(worst) {
							b.Fail()
						}
					}
					b.ReportMetric(0, "ns/op")
				})
			}
		}
	}
}

func calibrate(t testing.TB, r rules.Rules, level bot.Level, games int) (gaps [10]float64) {
	f := forecaster(t, r)
	var counts [10]float64
	var mu sync.Mutex
	onTwoCores(games, func(seed int) {
		var estimates [2][]float64
		first := duel(t, r, false, seed, func(seat int, contest solver.Contest) bot.Strategy {
			outlook := f.Outlook(contest)
			forecast := func(d dice.Dice, rollsLeft int) solver.Forecast {
				forecast := outlook.Forecast(d, rollsLeft)
				if !forecast.ChanceExact {
					estimates[seat] = append(estimates[seat], forecast.Chance)
				}
				return forecast
			}
			forecast(dice.Dice{}, rules.Throws)
			return func(p *solver.Position) solver.Move {
				thrown := forecast(p.Dice, p.RollsLeft)
				if toWin := thrown.BestToWin(); toWin != nil && level == bot.Champion {
					return toWin.Move
				}
				return thrown.Moves[0].Move
			}
		})
		mu.Lock()
		defer mu.Unlock()
		for seat, won := range []float64{first, 1 - first} {
			for _, chance := range estimates[seat] {
				tenth := min(int(10*chance), 9)
				counts[tenth]++
				gaps[tenth] += won - chance
			}
		}
	})
	for tenth := range gaps {
		gaps[tenth] *= 100 / counts[tenth]
	}
	return gaps
}
