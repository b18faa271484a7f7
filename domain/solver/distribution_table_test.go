package solver

import (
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
