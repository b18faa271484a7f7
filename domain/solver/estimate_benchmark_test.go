package solver

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"valyum/domain/rules"
)

func BenchmarkDistributions(b *testing.B) {
	for _, ruleset := range rules.Rulesets {
		values := newValueTable(rules.Rules{Ruleset: ruleset, Variant: rules.Simple})
		b.Run(ruleset.ID, func(b *testing.B) {
			for b.Loop() {
				bytes := 0
				for _, samples := range newDistributionTable(values).samples {
					for _, s := range samples {
						bytes += 4 * cap(s.p)
					}
				}
				b.ReportMetric(float64(bytes)/(1<<20), "MiB-kept")
			}
		})
	}
}

// BenchmarkEstimateAgainstSearch compares the two where both can be had: with six boxes open, in 500 games played for points.
// A lone player's target is 30 over their expected total.
func BenchmarkEstimateAgainstSearch(b *testing.B) {
	for _, ruleset := range rules.Rulesets {
		for _, players := range []int{1, 2} {
			f := newForecaster(rules.Rules{Ruleset: ruleset, Variant: rules.Simple})
			b.Run(fmt.Sprint(ruleset.ID, "/", players), func(b *testing.B) {
				random := rand.New(rand.NewPCG(9, 9))
				var searched, gaps, sizes float64
				for b.Loop() {
					for range 500 {
						contest := Contest{Players: make([]Player, players)}
						for i := range contest.Players {
							for range len(ruleset.Boxes) - mostSearched/players {
								playTurn(&contest.Players[i].Sheet, random, func(p *Position) Move { return f.Analyse(p).Moves[0] })
							}
						}
						contest.Target = int(f.Analyse(&Position{Sheet: contest.Players[0].Sheet}).Expected) + 30
						if chances, exact := f.search(contest); exact {
							gap := 100 * (float64(f.estimate(contest).before) - float64(chances.before)) / float64(certain)
							searched, gaps, sizes = searched+1, gaps+gap, sizes+math.Abs(gap)
						}
					}
				}
				b.ReportMetric(searched/5/float64(b.N), "%-searched")
				b.ReportMetric(gaps/searched, "points-bias")
				b.ReportMetric(sizes/searched, "points-off")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}
