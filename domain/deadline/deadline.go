// Package deadline computes when a turn runs out, allowing for outages and vacations. A deadline is never stored:
// it is worked out from when the turn began, so a pause moves it without any game being rewritten.
package deadline

import (
	"slices"
	"time"

	"github.com/google/uuid"
)

// Pause is a time during which a clock stands still.
type Pause struct {
	Player uuid.UUID // uuid.Nil for an outage, which stops every clock
	From   time.Time
	Until  time.Time
}

// Compute returns the deadline of a turn that began at start and lasts length, not counting pauses. Pauses may overlap.
func Compute(start time.Time, length time.Duration, pauses []Pause) time.Time {
	pauses = slices.Clone(pauses)
	slices.SortFunc(pauses, func(a, b Pause) int { return a.From.Compare(b.From) })
	for _, p := range pauses {
		ran := max(0, p.From.Sub(start))
		if ran >= length {
			break
		}
		if p.Until.After(start) {
			start, length = p.Until, length-ran
		}
	}
	return start.Add(length).UTC()
}

// Covers reports whether an instant falls within the pause.
func (p Pause) Covers(at time.Time) bool { return !at.Before(p.From) && at.Before(p.Until) }

// Within is how much of the pause lies between two instants.
func (p Pause) Within(from, until time.Time) time.Duration {
	return max(0, min(p.Until.Sub(from), until.Sub(from))-max(p.From.Sub(from), 0))
}
