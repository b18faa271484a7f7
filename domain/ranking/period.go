package ranking

import (
	"fmt"
	"slices"
	"time"

	"valyum/domain/fault"
)

// Period is a span of time in UTC: all time, a year, a month or an ISO week.
type Period struct {
	Name       string
	Start, End time.Time // zero for all time; End is the first instant after the period
}

// AllTime is the period that never ends.
var AllTime = Period{Name: "all"}

// periodKinds are aliases for the current periods, in the order of periodsAt.
var periodKinds = []string{"all", "year", "month", "week"}

// periodsAt returns the periods that contain an instant. Around New Year, the ISO week may belong to another year.
func periodsAt(at time.Time) []Period {
	day := at.UTC().Truncate(24 * time.Hour)
	year := day.AddDate(0, 0, 1-day.YearDay())
	month := day.AddDate(0, 0, 1-day.Day())
	monday := day.AddDate(0, 0, -(int(day.Weekday())+6)%7)
	weekYear, week := day.ISOWeek()
	return []Period{
		AllTime,
		{year.Format("2006"), year, year.AddDate(1, 0, 0)},
		{month.Format("2006-01"), month, month.AddDate(0, 1, 0)},
		{fmt.Sprintf("%04d-W%02d", weekYear, week), monday, monday.AddDate(0, 0, 7)},
	}
}

// parsePeriod finds a day inside the named period, and accepts the name only if one of that day's periods has it.
func parsePeriod(name string, now time.Time) (Period, error) {
	if kind := slices.Index(periodKinds, name); kind >= 0 {
		return periodsAt(now)[kind], nil
	}
	year, month, week := 0, 1, 1
	_, _ = fmt.Sscanf(name, "%4d-W%2d", &year, &week)
	_, _ = fmt.Sscanf(name, "%4d-%2d", &year, &month)
	// The fourth of January is always in week one.
	for _, period := range periodsAt(time.Date(year, time.Month(month), 4+7*(week-1), 0, 0, 0, 0, time.UTC)) {
		if period.Name == name && year >= 2000 && year < 3000 {
			return period, nil
		}
	}
	return Period{}, fault.InvalidValue.At("period",
		`there is no period %q: give "all", a year (2026), a month (2026-12), an ISO week (2026-W52), `+
			`or "year", "month" or "week" for the current one`, name)
}
