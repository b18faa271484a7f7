package integration_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func (c *club) schedule(body JSON) []oapi.Round {
	return apitest.Read[oapi.RoundList](c.Post(c.season+"/schedule", body)).Items
}

func (c *club) reply(by *apitest.Client, name string, coming bool) *apitest.Response {
	return by.Do(http.MethodPut, c.season+"/rounds/1/replies/"+c.member(name).ID, JSON{"coming": coming})
}

func TestAScheduledRoundIsDrawnFromTheReplies(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "A", "B", "C", "D")
	a := c.claim(s.Guest(), "A")
	rounds := c.schedule(JSON{"dates": []string{"2098-07-03", "2098-01-02"}, "start_time": "19:00", "time_zone": "America/Toronto", "venue": " The  hall "})
	equal(t, "in winter and in summer", fmt.Sprint(*rounds[0].StartsAt, *rounds[1].StartsAt, " ", *rounds[0].Venue),
		"2098-01-03 00:00:00 +0000 UTC 2098-07-03 23:00:00 +0000 UTC The hall")

	c.reply(a, "B", true).Refused("forbidden")
	c.reply(a, "A", true).OK()
	equal(t, "with one reply", c.Post(c.season+"/rounds/1/draw", nil).Problem().Detail, "Only one member has said that they will come: choose who is present.")
	c.reply(c.Client, "B", false).OK()
	c.reply(c.Client, "C", true).OK()
	next := apitest.Read[oapi.MyTableList](a.Get("/v1/me/tables")).Scheduled
	equal(t, "at home", []any{len(next), *next[0].League.Round, *next[0].Coming}, []any{1, 1, true})

	seated := apitest.Read[oapi.Round](c.Post(c.season+"/rounds/1/draw", nil))
	names := view.Map(seated.Tables[0].Seats, func(seat oapi.LeagueSeat) string { return seat.Name })
	equal(t, "seated", []any{slices.Sorted(slices.Values(names)), *seated.Venue}, []any{[]string{"A", "C"}, "The hall"})
	c.Post(c.season+"/rounds/1/draw", nil).Refused("league_conflict")
	c.reply(a, "A", true).OK()
	c.reply(a, "A", false).Refused("league_conflict")
	equal(t, "with no replies", len(apitest.Read[oapi.Round](c.Post(c.season+"/rounds/2/draw", nil)).Tables[0].Seats), 4)
}

func TestAStartTimeMustExist(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	for field, body := range map[string]JSON{
		"time_zone":  {"dates": []string{"2027-03-13"}, "start_time": "19:00"},
		"start_time": {"dates": []string{"2027-03-14"}, "start_time": "02:30", "time_zone": "America/Toronto"},
		"dates":      {"dates": []string{"0001-01-01"}},
	} {
		c.Post(c.season+"/schedule", body).RefusedAt("invalid_value", field)
	}
	c.schedule(JSON{"dates": []string{"2027-03-13"}, "start_time": "19:00", "time_zone": "UTC"})
	c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"start_time": "7 pm"}).RefusedAt("invalid_value", "start_time")
	equal(t, "without a date", apitest.Read[oapi.Round](c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"date": nil})).StartTime, nil)
}

func TestTheCalendarOfAPrivateLeague(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"name": "Hiver, été; " + strings.Repeat("é", 50)}, "A")
	link := func(r *apitest.Response) string {
		return strings.TrimPrefix(apitest.Read[oapi.CalendarLink](r).URL, s.URL)
	}
	first := link(c.claim(s.Guest(), "A").Get(c.season + "/calendar-link"))
	equal(t, "components without a round", len(must(ics.ParseCalendar(bytes.NewReader(s.Get(first).OK().Body))).Components), 1)

	c.schedule(JSON{"dates": []string{"2027-01-07"}, "start_time": "19:00", "time_zone": "America/Toronto", "venue": "Ha\x1b\x7fll\r\nEND:VEVENT, up; \\"})
	c.schedule(JSON{"dates": []string{"2027-01-14"}})
	feed := string(s.Get(first).OK().Body)
	for line := range strings.SplitSeq(strings.TrimSuffix(feed, "\r\n"), "\r\n") {
		if len(line) > 75 || strings.ContainsAny(line, "\r\n") || strings.ToValidUTF8(line, "") != line {
			t.Errorf("the line %q is not folded as it should be", line)
		}
	}
	unfolded := strings.Split(strings.ReplaceAll(feed, "\r\n ", ""), "\r\n")
	for _, line := range []string{
		"VERSION:2.0", "METHOD:PUBLISH", "DTSTART:20270108T000000Z", "DTEND:20270108T030000Z", "DTSTART;VALUE=DATE:20270114", "DTEND;VALUE=DATE:20270115",
		`LOCATION:Hall END:VEVENT\, up\; \\`, `SUMMARY:Club · Hiver\, été\; ` + strings.Repeat("é", 50) + " · Round 2",
	} {
		equal(t, line, slices.Contains(unfolded, line), true)
	}

	french := s.Get(link(c.Get(c.season+"/calendar-link", "Accept-Language", "fr-CA"))).OK().Body
	equal(t, "by a link fetched in French", bytes.Contains(french, []byte("Ronde")), true)

	s.Get(c.season + "/calendar.ics").Refused("not_found")
	second := link(c.Post(c.season+"/calendar-link/replace", nil))
	s.Get(first).Refused("not_found")
	s.Get(second).OK()
	c.setVisibility("public")
	equal(t, "an outsider's link", link(s.Get(c.season+"/calendar-link")), c.season+"/calendar.ics")
	s.Get(first).OK()

	c.load("&round=1", "player,score\nA,200\nB,190")
	c.finish()
	equal(t, "the nights of a season that is over", bytes.Count(s.Get(first).OK().Body, []byte("BEGIN:VEVENT")), 1)
}

func TestARoundWithAByeIsEmptiedAndDrawnAgain(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C")
	c.load("&round=1", "player,score\nA,200\nB,190\nC,180")
	swiss := JSON{"grouping": "swiss", "table_size": 2}
	equal(t, "the bye", c.draw(swiss).Byes, c.ids("C"))
	c.Post(c.season+"/rounds/2/draw", swiss).Refused("league_conflict")
	c.reseat(2).OK()
	c.Post(c.season+"/rounds/2/draw", swiss).OK()
	equal(t, "the bye, as if the first draw had not been", c.round(2).Byes, c.ids("C"))
}

func TestAnImportWarnsOfANightThatIsStillToCome(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2040, 3, 1, 20, 0, 0, 0, time.UTC))
	c := newClub(s.Guest(), nil, "A", "B")
	c.schedule(JSON{"dates": []string{"2040-03-01", "2040-03-08"}})
	const file = "Name,Week 1,Week 2\nA,200,210\nB,190,180"
	report := c.load("", file)
	equal(t, "warnings", report.Warnings, []oapi.RowNote{
		{Row: 2, Message: "Round 2 is on 2040-03-08, which is still to come: check that these results are for that night."},
	})
	equal(t, "results imported", len(report.Changes), 4)
	equal(t, "warnings when nothing changes", len(c.load("", file).Warnings), 0)
}

func TestAnImportWarnsOfANightThatIsNumberedOutOfOrder(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2040, 3, 10, 20, 0, 0, 0, time.UTC))
	c := newClub(s.Guest(), nil, "A", "B")
	c.schedule(JSON{"dates": []string{"2040-03-01"}})
	const file = "date,player,score\n2040-02-23,A,200\n2040-02-23,B,190\n2040-03-08,A,210\n2040-03-08,B,180"
	equal(t, "warnings", c.load("", file).Warnings, []oapi.RowNote{
		{Row: 2, Message: "2040-02-23 becomes round 2, after round 1 on 2040-03-01: the standings follow the rounds' numbers, not their dates."},
	})
	equal(t, "warnings once the round is there", len(c.load("", file).Warnings), 0)
}

func TestAChallengeCannotBePutOffForOver90Days(t *testing.T) {
	s := start(t)
	c, _ := onlineClub(s, nil, "A", "B")
	c.draw(JSON{"challenge": true, "closes_at": s.Clock.Now().Add(day)})
	closeIn := func(d time.Duration) *apitest.Response {
		return c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"closes_at": s.Clock.Now().Add(d)})
	}
	closeIn(91*day).RefusedAt("invalid_value", "closes_at")
	closeIn(89 * day).OK()
	closeIn(-time.Minute).OK()
}
