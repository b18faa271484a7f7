package competition

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/timezone"
)

const clockLayout = "15:04"

// Meeting is when on its date, and where, a round is played. It keeps the local time, which still holds if the zone's rules change.
type Meeting struct {
	StartTime string // such as 19:00
	TimeZone  string
	Venue     string
}

// StartsAt is zero for a round that has no start time.
func (r *Round) StartsAt() time.Time {
	if r.StartTime == "" {
		return time.Time{}
	}
	zone, _ := timezone.Find(r.TimeZone) // both were checked when they were set
	clock, _ := time.Parse(clockLayout, r.StartTime)
	return time.Date(r.Date.Year(), r.Date.Month(), r.Date.Day(), clock.Hour(), clock.Minute(), 0, 0, cmp.Or(zone, time.UTC))
}

// Seated reports whether anyone has a place in the round.
func (r *Round) Seated() bool { return len(r.Tables) > 0 || len(r.Byes) > 0 }

func (e RoundEdit) applyMeeting(r *Round) error {
	if r.Date.IsZero() {
		r.StartTime = ""
	}
	r.StartTime, r.TimeZone = *cmp.Or(e.StartTime, &r.StartTime), *cmp.Or(e.TimeZone, &r.TimeZone)
	r.Venue = strings.Join(strings.Fields(*cmp.Or(e.Venue, &r.Venue)), " ")
	if _, err := timezone.Find(r.TimeZone); err != nil || r.StartTime == "" {
		return err
	}
	clock, err := time.Parse(clockLayout, r.StartTime)
	switch {
	case err != nil:
		return fault.InvalidValue.At("start_time", "%q is not a time of day, such as 19:00", r.StartTime)
	case r.Date.IsZero():
		return fault.InvalidValue.At("date", "a round with a start time needs a date")
	case r.TimeZone == "":
		return fault.InvalidValue.At("time_zone", "a round with a start time needs a time zone, such as America/Toronto")
	}
	r.StartTime = clock.Format(clockLayout)
	if r.StartsAt().Format(clockLayout) != r.StartTime {
		return fault.InvalidValue.At("start_time", "there is no %s on %s in %s, since the clocks change",
			r.StartTime, r.Date.Format(time.DateOnly), r.TimeZone)
	}
	return nil
}

// ScheduleRounds adds a round for each date, earliest first, to be seated later.
func (s *Season) ScheduleRounds(by Actor, drawID uuid.UUID, dates []time.Time, meeting Meeting) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		for _, date := range slices.SortedFunc(slices.Values(dates), time.Time.Compare) {
			if date.IsZero() || !inYears(date) {
				return errDateOutOfRange("dates")
			}
			r, err := d.addRound(drawID)
			if err != nil {
				return err
			}
			edit := RoundEdit{Date: &date, StartTime: &meeting.StartTime, TimeZone: &meeting.TimeZone, Venue: &meeting.Venue}
			if err := edit.apply(r); err != nil {
				return err
			}
		}
		return nil
	})
}

// ReplaceCalendarKey gives the season a new key, even if it is finished.
func (s *Season) ReplaceCalendarKey() *Change {
	after := *s
	after.CalendarKey = uuid.New()
	return &Change{Season: &after, SettingsChanged: true}
}

// takeForDraw readies a round in which nobody is seated. Those who once were have no claim on its new tables.
func (r *Round) takeForDraw(drawID uuid.UUID) {
	r.DrawID, r.Vacancies, r.Merges = drawID, nil, nil
}
