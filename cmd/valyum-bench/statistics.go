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
type comparison struct{ rates, references []float64 }

func (c *comparison) add(rate, reference float64) {
	c.rates, c.references = append(c.rates, rate), append(c.references, reference)
}

func (c comparison) String() string {
	ratios := make([]float64, len(c.rates))
	for i, rate := range c.rates {
		ratios[i] = rate / c.references[i]
	}
	return fmt.Sprintf("%.2f × (%.2f to %.2f; %.0f against %.0f a second)",
		median(ratios), slices.Min(ratios), slices.Max(ratios), median(c.rates), median(c.references))
}

// rangeMs gives the median of some rounds' times, and their range.
func rangeMs(ms []float64) string {
	return fmt.Sprintf("%.1f ms (%.1f to %.1f)", median(ms), slices.Min(ms), slices.Max(ms))
}
