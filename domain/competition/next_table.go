package competition

import (
	"cmp"
	"time"

	"github.com/google/uuid"

	"valyum/domain/ids"
)

// These say how long a table without its results is still thought to be played.
const (
	// DateLasts is long enough for a date to be over everywhere, since a league has no time zone.
	DateLasts = 36 * time.Hour
	// UndatedLasts keeps an abandoned season from having a next table for ever.
	UndatedLasts = 180 * 24 * time.Hour
	// NightLasts allows for several rounds of one night being drawn one after the other.
	NightLasts = 12 * time.Hour
)

// NextRound returns the round that a member is to play next, or nil.
// It takes a season's current rounds in which they sit, in order, each with their table alone.
// It passes over a table that seems forgotten, so that a result nobody typed does not hide tonight's table.
func NextRound(season, member uuid.UUID, rounds []*Round, now time.Time) (next *Round) {
	// An imported round has no draw, and counts as being as old as its season.
	drawnAt := func(r *Round) time.Time { return ids.Time(cmp.Or(r.DrawID, season)) }
	for _, r := range rounds {
		unscheduled := r.Date.IsZero() && r.ClosesAt.IsZero()
		switch {
		case r.Tables[0].seatOf(member).Complete():
			// An absence that was announced early says nothing of the rounds before it.
			if !r.Date.After(now) {
				next = nil
			}
		case unscheduled && drawnAt(rounds[len(rounds)-1]).Sub(drawnAt(r)) > NightLasts:
		case next == nil:
			next = r
		}
	}
	return next
}
