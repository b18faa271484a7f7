package ranking

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"valyum/domain/fault"
	"valyum/domain/rules"
)

// Subject says whether single games or La Gaspésienne totals are meant.
type Subject string

// The subjects.
const (
	OfGames  Subject = "game"
	OfSeries Subject = "series"
)

// Category is a set of results that can be compared. In a query, an empty ruleset or variant means any.
type Category struct {
	Ruleset string
	Variant string
	Of      Subject
}

func (c Category) check(code fault.Code) error { return rules.CheckNames(code, c.Ruleset, c.Variant) }

func (c Category) metrics() []Metric {
	if c.Of == OfSeries {
		return []Metric{Best, Average, Wins}
	}
	return []Metric{Best, Average, Wins, Rating}
}

// categories lists every category, in the order of the rulesets and variants.
func categories() []Category {
	var all []Category
	for _, ruleset := range rules.Rulesets {
		for _, variant := range rules.Variants {
			all = append(all, Category{ruleset.ID, variant.ID, OfGames}, Category{ruleset.ID, variant.ID, OfSeries})
		}
	}
	return all
}

// Metric is what a board ranks by.
type Metric string

// The metrics.
const (
	Best    Metric = "best"
	Average Metric = "average"
	Wins    Metric = "wins"
	Rating  Metric = "rating"
)

// periods lists the metric's periods that contain an instant.
func (m Metric) periods(at time.Time) []Period {
	if m == Best || m == Wins {
		return periodsAt(at)
	}
	return []Period{AllTime}
}

// DisplayValue turns a stored value into what is shown: averages are kept in tenths.
func (m Metric) DisplayValue(value int) float64 {
	if m == Average {
		return float64(value) / 10
	}
	return float64(value)
}

// Board is one leaderboard.
type Board struct {
	Category
	Metric Metric
	Period Period
}

// Key names the board in the store.
func (b Board) Key() string {
	return strings.Join([]string{b.Ruleset, b.Variant, string(b.Of), string(b.Metric), b.Period.Name}, "/")
}

// FindBoard checks a board named by a user. An empty period is all time.
func (s *Service) FindBoard(c Category, metric Metric, periodName string) (Board, error) {
	if err := c.check(fault.NotFound); err != nil {
		return Board{}, err
	}
	if !slices.Contains(c.metrics(), metric) {
		return Board{}, fault.NotFound.At("metric", "there is no board by %q here; the metrics are %s", string(metric), fault.List(c.metrics()))
	}
	period, err := parsePeriod(cmp.Or(periodName, AllTime.Name), s.now())
	if err == nil && !slices.Contains(metric.periods(period.Start), period) {
		err = fault.InvalidValue.At("period", `the board by %q has only the period "all"`, string(metric))
	}
	return Board{Category: c, Metric: metric, Period: period}, err
}

// Listing is a kind of board, with its current periods.
type Listing struct {
	Category
	Metric  Metric
	Periods []Period
}

// Boards lists the boards that exist.
func (s *Service) Boards() []Listing {
	var listings []Listing
	for _, c := range categories() {
		for _, metric := range c.metrics() {
			listings = append(listings, Listing{Category: c, Metric: metric, Periods: metric.periods(s.now())})
		}
	}
	return listings
}
