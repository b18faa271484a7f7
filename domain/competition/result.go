package competition

import (
	"slices"

	"valyum/domain/series"
)

// Status is how a member's match ended.
type Status string

// The statuses.
const (
	Played     Status = ""
	NoShow     Status = "no_show"
	Left       Status = "left"
	Unfinished Status = "unfinished" // the others left
)

// Score is points, if they are known.
type Score struct {
	Points int
	Known  bool
}

// Result is what a member scored. The zero value is no result yet.
type Result struct {
	// Scores has the whole match at 0 or, in a series, its games at 1 to 3.
	Scores [1 + series.Length]Score
	Status Status
	LeftAt int // among leavers, higher for a later one
}

// HasResult reports whether anything is known, be it only one game of a series.
func (r Result) HasResult() bool { return r != Result{} }

// Total adds the scores.
func (r Result) Total() (total int) {
	for _, score := range r.Scores {
		total += score.Points
	}
	return total
}

// Complete reports whether nothing is missing.
func (r Result) Complete() bool {
	return r.Status != Played || r.Scores[0].Known || !slices.Contains(r.Scores[1:], Score{})
}

// Extends reports whether a result only adds to an earlier one, and so is no correction.
func (r Result) Extends(earlier Result) bool {
	for game, score := range earlier.Scores {
		if score.Known && score != r.Scores[game] {
			return false
		}
	}
	return !earlier.HasResult() || r.Status == earlier.Status && r.LeftAt == earlier.LeftAt
}
