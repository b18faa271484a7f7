package competition

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// RoundEdit lists changes to a round. What is nil stays as it is, and a zero value is none.
type RoundEdit struct {
	Date     *time.Time
	ClosesAt *time.Time
	Held     *bool

	StartTime, TimeZone, Venue *string
}

// EditRound changes a round's date, times or place, or whether it is held back.
func (s *Season) EditRound(by Actor, number int, edit RoundEdit) (*Change, error) {
	return s.editRound(by, number, func(_ *Draft, r *Round) error { return edit.apply(r) })
}

func (e RoundEdit) apply(r *Round) error {
	r.Date, r.Held = *cmp.Or(e.Date, &r.Date), *cmp.Or(e.Held, &r.Held)
	if e.ClosesAt != nil {
		r.ClosesAt, r.Closed = e.ClosesAt.UTC().Truncate(time.Millisecond), false
	}
	if r.Held && r.ChallengeID() != uuid.Nil {
		return fault.InvalidValue.At("held", "a challenge cannot be held back: its players see its table")
	}
	switch {
	case !inYears(r.Date):
		return errDateOutOfRange("date")
	case !inYears(r.ClosesAt):
		return fault.InvalidValue.At("closes_at", "a round's closing time must be in the years %d to %d", firstYear, lastYear)
	}
	return e.applyMeeting(r)
}

const firstYear, lastYear = 1900, 2200

func inYears(at time.Time) bool {
	return at.IsZero() || at.Year() >= firstYear && at.Year() <= lastYear
}

func errDateOutOfRange(field string) error {
	return fault.InvalidValue.At(field, "a round's date must be in the years %d to %d", firstYear, lastYear)
}

// DeleteRound removes a round in which nothing counts. The results of its void tables go to the log.
func (s *Season) DeleteRound(by Actor, number int) (*Change, error) {
	return s.editRound(by, number, func(d *Draft, r *Round) error {
		if r.InPlayoff() {
			return errPlayoffRound(r)
		}
		for _, t := range r.Tables {
			if t.Begun() && !t.Voided {
				return errBegun(t)
			}
			d.recordRemoval(r, t)
		}
		d.removeRound(r)
		return nil
	})
}

func (d *Draft) removeRound(r *Round) {
	d.Rounds = slices.DeleteFunc(d.Rounds, func(other *Round) bool { return other == r })
}

func errBegun(t *Table) error {
	if t.ChallengeID != uuid.Nil {
		return fault.LeagueConflict.New("this round is a challenge, which its players can enter: leave it as it is, or void its table first")
	}
	if t.hasOpenReport() {
		return fault.LeagueConflict.New("table %s has reported its totals: confirm or discard that report first", t.Label)
	}
	return fault.LeagueConflict.New("table %s has a game or a result: leave it as it is, or void it first", t.Label)
}
