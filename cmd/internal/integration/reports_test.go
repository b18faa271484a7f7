package integration_test

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
)

// reportingClub has A, B and C at table 1 and D and E at table 2. All but E have accounts.
func reportingClub(s *apitest.Service, policy string) (c *club, a, b, third, d *apitest.Client) {
	c = newClub(s.Guest(), JSON{"self_reporting": policy}, "A", "B", "C", "D", "E")
	c.seat("A B C", "D E")
	return c, c.claim(s.Guest(), "A"), c.claim(s.Guest(), "B"), c.claim(s.Guest(), "C"), c.claim(s.Guest(), "D")
}

// totals gives the seats of a table of round 1 their scores, in order.
func (c *club) totals(table int, scores ...int) JSON {
	results := []JSON{}
	for i, seat := range c.round(1).Tables[table-1].Seats[:len(scores)] {
		results = append(results, JSON{"member_id": seat.MemberID, "score": scores[i]})
	}
	return JSON{"results": results}
}

func (c *club) report(by *apitest.Client, scores ...int) *apitest.Response {
	return by.Post(c.table(1, "1", "report"), c.totals(1, scores...))
}

func (c *club) answer(by *apitest.Client, how string, body JSON) *apitest.Response {
	return by.Post(c.table(1, "1", "report/"+how), body)
}

func (c *club) tableFor(reader *apitest.Client) oapi.LeagueTable {
	return apitest.Read[oapi.Round](reader.Get(c.season + "/rounds/1")).Tables[0]
}

func (c *club) actions() string {
	entries := apitest.Read[oapi.LoggedCorrectionList](c.Get(c.season + "/corrections?limit=100")).Items
	slices.Reverse(entries)
	return fmt.Sprint(slices.Compact(view.Map(entries, func(l oapi.LoggedCorrection) string { return string(l.Action) })))
}

func TestAReportCountsOnceAnotherPlayerConfirmsIt(t *testing.T) {
	c, a, b, third, d := reportingClub(start(t), "confirmed")
	c.report(d, 200, 190, 180).Refused("forbidden")
	c.report(a, 200, 190).RefusedAt("invalid_value", "results")
	c.report(a, 200, 190, 9000).Refused("impossible_points")
	c.report(a, 200, 190, 180).OK()
	equal(t, "before it is confirmed", c.summary(""), "")
	c.answer(a, "confirm", JSON{}).Refused("forbidden")
	c.answer(d, "confirm", JSON{}).Refused("forbidden")
	seen := c.tableFor(b).Report
	equal(t, "who may confirm", []bool{seen.CanConfirm, c.tableFor(a).Report.CanConfirm}, []bool{true, false})
	equal(t, "it awaits", seen.AwaitedIds, c.ids("B", "C"))
	equal(t, "another table sees", []any{c.tableFor(d).State, c.tableFor(d).Report == nil}, []any{oapi.TableStateWaiting, true})
	mine := apitest.Read[oapi.MyTableList](b.Get("/v1/me/tables")).Tables[0]
	equal(t, "on the home screen", []any{mine.State, mine.CanConfirm}, []any{oapi.TableStateWaiting, true})

	unaware := c.totals(1, 200, 250, 180)
	unaware["report_id"] = ""
	b.Post(c.table(1, "1", "report"), unaware).Refused("stale_version")
	c.report(a, 200, 190, 210).OK()
	c.answer(b, "confirm", JSON{"report_id": seen.ID}).Refused("stale_version")
	answers := concurrently(4, func(i int) *apitest.Response { return c.answer([]*apitest.Client{b, third}[i%2], "confirm", JSON{}) })
	equal(t, "confirming at once", outcomes(answers), map[string]int{"": 4})
	equal(t, "confirmed", c.summary(""), "C 6/210, A 3/200, B 0/190")

	c.report(b, 200, 220, 210).OK()
	equal(t, "while a change waits", c.summary(""), "C 6/210, A 3/200, B 0/190")
	c.report(third, 200, 220, 210).OK()
	equal(t, "once another has typed the same", c.summary(""), "B 6/220, C 3/210, A 0/200")
	equal(t, "log", c.actions(), "[reported confirmed reported confirmed]")

	c.enter(1, "1", "read from the sheet", map[string]int{"A": 230}).OK()
	c.report(b, 200, 220, 210).Refused("league_conflict")
}

func TestADisputeGoesToTheOrganiser(t *testing.T) {
	c, a, b, third, _ := reportingClub(start(t), "confirmed")
	c.answer(b, "dispute", JSON{}).Refused("league_conflict")
	c.report(a, 200, 190, 180).OK()
	c.answer(a, "dispute", JSON{}).Refused("forbidden")
	for range 2 {
		c.answer(b, "dispute", JSON{"reason": "I had 210"}).OK()
	}
	disputed := c.tableFor(c.Client)
	equal(t, "the organiser sees", []any{disputed.State, *disputed.Report.DisputedByID, disputed.Report.DisputeReason},
		[]any{oapi.TableStateDisputed, c.member("B").ID, "I had 210"})
	c.answer(third, "confirm", JSON{}).Refused("league_conflict")
	c.report(a, 200, 191, 180).OK()
	changed := c.tableFor(a).Report
	equal(t, "the change awaits", changed.AwaitedIds, c.ids("B"))
	equal(t, "and is no longer disputed", []any{*changed.ReportedByID, changed.DisputedByID == nil, changed.ChangedAfterDispute},
		[]any{c.member("A").ID, true, true})
	c.answer(third, "confirm", JSON{}).Refused("forbidden") // two cannot outvote the third
	c.Post(c.season+"/finish", JSON{"void_unplayed": true}).Refused("league_conflict")
	for range 2 {
		c.answer(c.Client, "confirm", JSON{}).OK()
	}
	equal(t, "settled", c.summary(""), "A 6/200, B 3/191, C 0/180")
	c.answer(b, "dispute", JSON{}).Refused("league_conflict")
	equal(t, "log", c.actions(), "[reported disputed reported confirmed]")
}

func TestTwoPlayersCannotGetRoundADispute(t *testing.T) {
	s := start(t)
	for name, detour := range map[string]func(c *club, a, b, friend *apitest.Client){
		"by a dispute of their own": func(c *club, a, _, friend *apitest.Client) {
			c.report(friend, 200, 191, 180).OK()
			c.answer(a, "dispute", JSON{}).OK()
		},
		"after the third has reported": func(c *club, _, b, _ *apitest.Client) { c.report(b, 200, 210, 180).OK() },
	} {
		c, a, b, friend, _ := reportingClub(s, "confirmed")
		c.report(a, 200, 190, 180).OK()
		c.answer(b, "dispute", JSON{}).OK()
		detour(c, a, b, friend)
		c.report(friend, 200, 190, 180).OK()
		equal(t, name, c.answer(a, "confirm", JSON{}).Code(), "league_conflict")
		equal(t, "it awaits", c.tableFor(a).Report.AwaitedIds, []string{})
	}
}

func TestAReportAwaitsNobodyWithoutAnAccount(t *testing.T) {
	c, _, _, _, d := reportingClub(start(t), "confirmed")
	round := apitest.Read[oapi.Round](d.Post(c.table(1, "2", "report"), c.totals(2, 200, 190)))
	equal(t, "it awaits", round.Tables[1].Report.AwaitedIds, []string{})
}

func TestATrustedReportCountsAtOnce(t *testing.T) {
	c, a, b, _, _ := reportingClub(start(t), "trusted")
	c.report(a, 200, 190, 180).OK()
	c.report(a, 200, 190, 195).OK()
	equal(t, "changed by its author", c.summary(""), "A 6/200, C 3/195, B 0/190")
	c.report(b, 100, 290, 195).OK()
	c.report(b, 100, 280, 195).OK()
	c.answer(a, "dispute", JSON{}).OK()
	equal(t, "against another's word", c.summary(""), "A 6/200, C 3/195, B 0/190")
	c.enter(1, "1", "", map[string]int{"A": 200}).OK()
	equal(t, "once the organiser has typed the same", c.tableFor(a).State, oapi.TableStateDone)
}

func TestPlayersDoNotReportByDefault(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "A", "B")
	c.seat("A B")
	a := c.claim(s.Guest(), "A")
	c.report(a, 200, 190).Refused("forbidden")
	equal(t, "offered", []bool{c.tableFor(a).CanReport, c.tableFor(c.Client).ReportCode != nil}, []bool{false, false})
}

func TestAWaitingReportIsNotLostToOtherChanges(t *testing.T) {
	c, a, b, _, _ := reportingClub(start(t), "confirmed")
	c.hold(true)
	c.report(a, 200, 190, 180).OK()
	c.withdraw("C", true)
	c.reseat(1, "A D", "B E").Refused("league_conflict")
	c.Do(http.MethodDelete, c.season+"/rounds/1", nil).Refused("league_conflict")
	a.Post(c.table(1, "1", "game"), JSON{"dice": "real"}).Refused("league_conflict")
	equal(t, "in a held round, the table sees", c.tableFor(b).Report.Results[2].Result.Score, 180)
	c.answer(b, "confirm", JSON{}).OK()
	equal(t, "confirmed", c.summary("&include_held=true"), "A 6/200, B 3/190, C 0/180")
}

func TestASheetsCodeReportsForItsTableOnly(t *testing.T) {
	s := start(t, func(c *app.Config) { c.API.PublicURL = "https://club.example.org" })
	c, a, _, _, d := reportingClub(s, "trusted")
	code := *c.round(1).Tables[1].ReportCode
	path, sheets := "/v1/table-codes/"+code, c.season+"/rounds/1/scoresheets"
	link := []byte("https://club.example.org/#/report/" + code)
	equal(t, "on the organiser's sheet, and a member's",
		[]bool{bytes.Contains(c.Get(sheets).OK().Body, link), bytes.Contains(d.Get(sheets).OK().Body, link)}, []bool{true, false})
	equal(t, "shown to a member", c.tableFor(a).ReportCode, nil)
	equal(t, "its table", *apitest.Read[oapi.CodedTable](s.Get(path)).League.Table, "2")

	s.Get(path[:len(path)-4] + "AAAA").Refused("not_found")
	s.Post(path+"/report", c.totals(1, 200, 190, 180)).Refused("invalid_value")
	s.Post(path+"/report", c.totals(2, 200, 190)).OK()
	s.Post(path+"/report", c.totals(2, 200, 210)).OK()
	equal(t, "even in a trusted season", c.summary(""), "")
	d.Post(c.table(1, "2", "report/confirm"), nil).Refused("forbidden")
	c.Post(c.table(1, "2", "report/confirm"), nil).OK()
	equal(t, "confirmed", c.summary(""), "E 6/210, D 0/200")
	s.Get(path).Refused("league_conflict")
	equal(t, "the refusal leads to", s.Get(path).Problem().ClosedTable.Table, "2")
	s.Post(path+"/report", c.totals(2, 250, 190)).Refused("league_conflict")

	old := "/v1/table-codes/" + *c.draw(JSON{}).Tables[0].ReportCode
	c.Do(http.MethodDelete, c.season+"/rounds/2", nil).OK()
	c.draw(JSON{})
	s.Get(old).Refused("not_found")
}

func TestACodeCannotReplaceAPlayersReport(t *testing.T) {
	s := start(t)
	c, a, _, _, _ := reportingClub(s, "confirmed")
	path := "/v1/table-codes/" + *c.round(1).Tables[0].ReportCode
	c.report(a, 200, 190, 180).OK()
	equal(t, "what its holder sees", apitest.Read[oapi.CodedTable](s.Get(path)).Seats[0].Result, nil)
	s.Post(path+"/report", c.totals(1, 100, 190, 180)).Refused("league_conflict")
	c.Do(http.MethodDelete, c.table(1, "1", "report"), nil).OK()
	s.Post(path+"/report", c.totals(1, 100, 190, 180)).OK()
	equal(t, "log", c.actions(), "[reported discarded reported]")
}

func TestACodeShowsNothingHeldBackAndEndsWithItsMatch(t *testing.T) {
	s := start(t)
	c := cup(s.Guest(), 4, JSON{})
	c.Do(http.MethodPatch, c.season, JSON{"self_reporting": "confirmed"}).OK()
	c.hold(true)
	c.score(1, 1, 200).OK()
	equal(t, "held back", apitest.Read[oapi.CodedTable](s.Get("/v1/table-codes/" + *c.round(1).Tables[0].ReportCode)).Seats[0].Result, nil)
	c.score(1, 1, 200, 150).OK()
	c.score(1, 2, 200, 150).OK()
	final := "/v1/table-codes/" + *c.round(2).Tables[0].ReportCode
	s.Get(final).OK()
	c.score(1, 1, 200, 250).OK()
	s.Get(final).Refused("not_found")
}

func TestWhoeverMissedAMatchCannotConfirmItsTotals(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"self_reporting": "confirmed"}, "A", "B", "C")
	a, b, absent := c.claim(s.Guest(), "A"), c.claim(s.Guest(), "B"), c.claim(s.Guest(), "C")
	c.Post(c.season+"/playoff", JSON{"entrants": c.ids("A", "B", "C"), "table_size": 3}).OK()
	c.withdraw("C", true)
	c.report(a, 200, 150).OK()
	c.withdraw("C", false)
	equal(t, "it awaits", c.tableFor(a).Report.AwaitedIds, c.ids("B"))
	c.answer(absent, "confirm", JSON{}).Refused("forbidden")
	c.report(absent, 200, 150).Refused("forbidden")
	c.answer(b, "confirm", JSON{}).OK()
}

func TestTypedResultsWithARevisionReplaceNothingUnseen(t *testing.T) {
	c, a, _, _, _ := reportingClub(start(t), "confirmed")
	save := func(seen *string, scores ...int) *apitest.Response {
		body := c.totals(1, scores...)
		body["revision"], body["reason"] = seen, "from the sheet"
		return c.Do(http.MethodPatch, c.table(1, "1", "results"), body)
	}
	equal(t, "a member is shown none", c.tableFor(a).Revision == nil, true)
	seen := c.tableFor(c.Client).Revision
	c.report(a, 200, 190, 180).OK()
	save(seen, 150, 190, 180).RefusedAt("stale_version", "revision")

	seen = c.tableFor(c.Client).Revision
	answers := concurrently(4, func(i int) *apitest.Response { return save(seen, 200+i, 190, 180) })
	equal(t, "saving at once", outcomes(answers), map[string]int{"": 1, "stale_version": 3})

	seen = c.tableFor(c.Client).Revision
	c.score(1, 2, 200, 150).OK() // another table
	save(seen, 150).OK()
	save(seen, 150).OK() // a repeat
	c.score(1, 1, 120).OK()
	save(seen, 150).RefusedAt("stale_version", "revision")
	equal(t, "the later correction stays", c.tableFor(a).Seats[0].Result.Score, 120)
}

func TestTheTotalsThatSettleADisputeAreLogged(t *testing.T) {
	c, a, b, _, _ := reportingClub(start(t), "confirmed")
	c.report(a, 200, 190, 180).OK()
	c.answer(b, "dispute", JSON{}).OK()
	c.score(1, 1, 200, 210, 180).OK()
	equal(t, "log", c.actions(), "[reported disputed settled]")
	latest := apitest.Read[oapi.LoggedCorrectionList](c.Get(c.season + "/corrections?limit=3")).Items
	equal(t, "its totals", view.Map(latest, func(l oapi.LoggedCorrection) string { return fmt.Sprint(l.Name, " ", l.New.Score) }),
		[]string{"C 180", "B 210", "A 200"})
}
