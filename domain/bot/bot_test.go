package bot_test

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"valyum/domain/bot"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

var expertGames = flag.Int("games", 1000, "how many games the expert plays; .ci/run asks for 20,000")

// average plays seeded solo games through the game's own rules, and returns the mean total with its standard error.
func average(t testing.TB, r rules.Rules, level bot.Level, games int) (mean, margin, par float64) {
	perfect, err := solver.For(t.Context(), r)
	if err != nil {
		t.Fatal(err)
	}
	strategy, totals := level.Strategy(r), make([]float64, games)
	onTwoCores(games, func(seed int) {
		table := gametest.New(t, game.Setup{Settings: game.Settings{Rules: r}}, gametest.Bots(level), gametest.Secret(seed))
		for table.Status == game.Active {
			table.Do(table.PlayBot(strategy, gametest.Noon))
		}
		totals[seed] = float64(table.Total(0))
	})
	mean, margin = meanOf(totals)
	return mean, margin, perfect.Analyse(&solver.Position{}).Expected
}

func meanOf(values []float64) (mean, standardError float64) {
	n, squares := float64(len(values)), 0.0
	for _, v := range values {
		mean, squares = mean+v/n, squares+v*v/n
	}
	return mean, math.Sqrt((squares - mean*mean) / (n - 1))
}

func TestTheExpertAveragesWhatTheSolverSays(t *testing.T) {
	mean, margin, par := average(t, rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}, bot.Expert, *expertGames)
	t.Logf("%.2f ± %.2f", mean, margin)
	if math.Abs(mean-par) > 3*margin {
		t.Errorf("the solver says %.2f", par)
	}
}

func TestTheLevelsDiffer(t *testing.T) {
	below := 0.0
	for _, level := range []bot.Level{bot.Beginner, bot.Club, bot.Expert} {
		mean, margin, _ := average(t, rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple}, level, 600)
		if mean-3*margin < below {
			t.Errorf("%s averages %.1f ± %.1f, too near %.1f", level, mean, margin, below)
		}
		below = mean + 3*margin
	}
}

func TestBalconnyBeatsTwoSeparateColumns(t *testing.T) {
	mean, margin, par := average(t, rules.Rules{Ruleset: rules.Valyum, Variant: rules.Balconny}, bot.Expert, 200)
	if mean-5*margin < 430.26 || math.Abs(mean-par) > 3*margin {
		t.Errorf("%.1f ± %.1f, against an estimate of %.1f", mean, margin, par)
	}
}

func BenchmarkAverages(b *testing.B) {
	for _, ruleset := range rules.Rulesets {
		for _, variant := range []rules.Variant{rules.Simple, rules.Balconny} {
			for _, level := range []bot.Level{bot.Beginner, bot.Club, bot.Expert} {
				b.Run(fmt.Sprint(ruleset.ID, "/", variant.ID, "/", level), func(b *testing.B) {
					for b.Loop() {
						mean, margin, par := average(b, rules.Rules{Ruleset: ruleset, Variant: variant}, level, 5000)
						b.ReportMetric(mean, "mean")
						b.ReportMetric(margin, "standard-error")
						b.ReportMetric(par, "par")
					}
					b.ReportMetric(0, "ns/op")
				})
			}
		}
	}
}
