package main

import (
	"fmt"
	"slices"
	"time"
)

func millisecondsSince(t time.Time) float64 { return 1000 * time.Since(t).Seconds() }

func quantile(values []float64, q float64) float64 {
	return slices.Sorted(slices.Values(values))[int(q*float64(len(values)))]
}

func median(values []float64) float64 { return quantile(values, 0.5) }

// comparison is a rate against another from the same round, since the machine's speed drifts.
type comparison struct{ rates, references, ratios []float64 }

func (c *comparison) add(rate, reference float64) {
	c.rates, c.references, c.ratios = append(c.rates, rate), append(c.references, reference), append(c.ratios, rate/reference)
}

func (c comparison) String() string {
	return fmt.Sprintf("%.2f × (%.2f to %.2f; %.0f against %.0f a second)",
		median(c.ratios), slices.Min(c.ratios), slices.Max(c.ratios), median(c.rates), median(c.references))
}
