// Package calendar writes a season's rounds as an iCalendar feed (RFC 5545).
package calendar

import (
	"fmt"
	"strings"
	"time"
	"unicode"

	ics "github.com/arran4/golang-ical"

	"valyum/api/i18n"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/league"
)

const (
	nightLasts   = 3 * time.Hour // a round has no end of its own
	refreshEvery = "PT6H"
)

// Feed has an event for each round that has a date, unless its season was finished without it.
// Its times are in UTC, which a calendar shows in its owner's zone.
// link gives a round's page, or nothing.
func Feed(season league.SeasonView, now time.Time, language i18n.Language, link func(round int) string) []byte {
	name := season.League.Name + " · " + season.Name
	feed := ics.NewCalendarFor("Valyum")
	feed.SetMethod(ics.MethodPublish) // without it, DTSTAMP would say that every event has just been revised
	feed.SetName(name)
	feed.SetRefreshInterval(refreshEvery)
	feed.SetXPublishedTTL(refreshEvery)
	for _, r := range season.Rounds {
		if r.Date.IsZero() || season.Finished() && !r.Seated() {
			continue
		}
		event := feed.AddEvent(fmt.Sprintf("%s-%d@valyum", season.ID, r.Number))
		event.SetDtStampTime(now)
		event.SetSummary(name + " · " + view.RoundName(season.Season, r, language))
		setTimeAndVenue(event, r)
		if url := link(r.Number); url != "" {
			event.SetURL(url)
		}
	}
	if len(feed.Components) == 0 {
		addUTC(feed)
	}
	return []byte(feed.Serialize(ics.WithNewLineWindows))
}

func setTimeAndVenue(event *ics.VEvent, r *competition.Round) {
	if start := r.StartsAt(); start.IsZero() {
		event.SetAllDayStartAt(r.Date)
		event.SetAllDayEndAt(r.Date.AddDate(0, 0, 1))
	} else {
		event.SetStartAt(start)
		event.SetEndAt(start.Add(nightLasts))
	}
	if venue := strings.Map(dropControl, r.Venue); venue != "" {
		event.SetLocation(venue)
	}
}

// dropControl takes out what iCalendar's text cannot hold or escape.
func dropControl(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

// addUTC keeps a feed with no events valid: a calendar must have a component.
func addUTC(feed *ics.Calendar) {
	standard := feed.AddTimezone("UTC").AddStandard()
	standard.SetProperty(ics.ComponentPropertyDtStart, "19700101T000000")
	standard.SetProperty(ics.ComponentProperty(ics.PropertyTzoffsetfrom), "+0000")
	standard.SetProperty(ics.ComponentProperty(ics.PropertyTzoffsetto), "+0000")
}
