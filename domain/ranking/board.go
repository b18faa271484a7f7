package ranking

import (
	"strings"

	"valyum/domain/fault"
	"valyum/domain/rules"
)

// Subject says whether single games or La Gaspésienne totals are meant.
type Subject string

// The subjects.
const (
	OfGames  Subject = "games"
	OfSeries Subject = "series"
)

// Category is a set of results that can be compared.
type Category struct {
	Ruleset string
	Variant string
	Of      Subject
}

// Metric is what a board ranks by.
type Metric string

// The metrics.
const (
	Best Metric = "best"
)

// AllTime is the period that never ends.
const AllTime = "all"

// Board is one leaderboard.
type Board struct {
	Category
	Metric Metric
	Period string
}

// Key names the board in the store.
func (b Board) Key() string {
	return strings.Join([]string{b.Ruleset, b.Variant, string(b.Of), string(b.Metric), b.Period}, "/")
}

// Check refuses a board, named by a user, that does not exist.
func (b Board) Check() error {
	if _, ok := rules.FindRuleset(b.Ruleset); !ok {
		return fault.NotFound.At("ruleset", "there is no ruleset %q; GET /v1/rulesets lists them", b.Ruleset)
	}
	if _, ok := rules.FindVariant(b.Variant); !ok {
		return fault.NotFound.At("variant", "there is no variant %q; GET /v1/rulesets lists them", b.Variant)
	}
	if b.Metric != Best {
		return fault.NotFound.At("metric", "there is no board by %q", b.Metric)
	}
	if b.Period != AllTime {
		return fault.InvalidValue.At("period", "the period is %s", AllTime)
	}
	return nil
}
