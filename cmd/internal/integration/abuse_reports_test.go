package integration_test

import (
	"net/http"
	"net/url"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func report(player *apitest.Client, kind, subject string) *apitest.Response {
	return player.Post("/v1/abuse-reports", JSON{"kind": kind, "subject_id": subject, "reason": "Offensive"})
}

func queueOf(admin *apitest.Client, query string) []oapi.AbuseReport {
	return apitest.Read[oapi.AbuseReportList](admin.Get("/v1/admin/abuse-reports" + query)).Items
}

func TestReportsAndTheirQueue(t *testing.T) {
	s := start(t)
	admin, ann, bob, troll := newAdmin(s), s.RegisterFast("ann"), s.RegisterFast("bob"), s.RegisterFast("troll")
	g := apitest.Begin(JSON{"visibility": "public"}, ann, bob, troll)
	insult := say(troll, g, "An insult")
	l := apitest.Read[oapi.League](troll.Post("/v1/leagues", JSON{"name": "Rude club", "ruleset": "valyum", "visibility": "public"}))
	report(s.Guest(), "message", insult.ID).RefusedAt("not_found", "subject_id")
	report(troll, "message", insult.ID).RefusedAt("invalid_value", "subject_id")
	ann.Do(http.MethodPut, "/v1/me/blocked/"+troll.ID, nil).OK()
	for _, reporter := range []*apitest.Client{ann, ann, bob} {
		report(reporter, "message", insult.ID).OK()
	}
	report(ann, "name", troll.ID).OK()
	report(ann, "league", l.ID).OK()
	troll.Do(http.MethodPatch, "/v1/me", JSON{"name": "Angel"}).OK()
	texts := func(query string) []string {
		return view.Map(queueOf(admin, query), func(r oapi.AbuseReport) string { return r.Text })
	}
	equal(t, "the queue", texts(""), []string{"An insult", "An insult", "troll", "Rude club"})

	first := queueOf(admin, "")[0]
	for range 2 {
		admin.Post("/v1/admin/messages/"+insult.ID+"/remove", nil).OK()
		admin.Post("/v1/admin/abuse-reports/"+first.ID+"/close", JSON{"outcome": "upheld"}).OK()
		edited := apitest.Read[oapi.ModeratedLeague](admin.Do(http.MethodPatch, "/v1/admin/leagues/"+l.ID, JSON{"name": "Club", "visibility": "private"}))
		equal(t, "the answer", []any{edited.Name, edited.Visibility}, []any{"Club", oapi.VisibilityPrivate})
	}
	admin.Post("/v1/admin/abuse-reports/"+first.ID+"/close", JSON{"outcome": "dismissed"}).RefusedAt("invalid_value", "outcome")
	equal(t, "the chat", chatOf(bob, g), []string{})
	bob.Get("/v1/leagues/" + l.ID).Refused("not_found")
	equal(t, "closed", texts("?closed=true"), []string{"An insult", "An insult"})
	log := apitest.Read[oapi.AuditEntryList](admin.Get("/v1/admin/audit-log?limit=4")).Items
	equal(t, "the audit log", view.Map(log, func(e oapi.AuditEntry) string { return *e.AdminName + " " + string(e.Action) + " " + *e.SubjectName }),
		[]string{"admin league_edited Club", "admin league_edited Club", "admin report_upheld troll", "admin message_removed troll"})

	troll.Do(http.MethodDelete, "/v1/me", nil).OK()
	ann.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "what remains of them", append(tablesMentioning(s, "an insult"), tablesMentioning(s, "offensive")...), nil)
	equal(t, "the queue at the end", texts(""), []string{"Rude club"})
}

func TestAPlayerMakesOnlySoManyReports(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	for range 20 {
		report(ann, "name", s.Guest().ID).OK()
	}
	report(ann, "name", s.Guest().ID).Refused("rate_limited")
	equal(t, "the queue", len(queueOf(newAdmin(s), "?limit=100")), 20)
}

func TestAnAdminFindsEveryone(t *testing.T) {
	s := start(t)
	admin, zoe := newAdmin(s), s.RegisterFast("Zoé_b")
	guest := s.As(apitest.Read[oapi.Grant](s.Post("/v1/guests", JSON{"name": "Mme ZOË 100%"})))
	moderate(admin, zoe.ID, JSON{"banned": true}).OK()
	for typed, want := range map[string][]string{"zoe": {guest.ID, zoe.ID}, "É_": {zoe.ID}, "%": {guest.ID}, zoe.ID: {zoe.ID}, "nobody": {}} {
		found := apitest.Read[oapi.ModeratedPlayerList](admin.Get("/v1/admin/players?q=" + url.QueryEscape(typed))).Items
		equal(t, typed, view.Map(found, func(p oapi.ModeratedPlayer) string { return p.ID }), want)
	}
	c := newClub(guest, nil, "Ann", "Bob")
	admin.Do(http.MethodPut, "/v1/admin/leagues/"+c.League.ID+"/organisers/"+zoe.ID, nil).Refused("invalid_value")
	equal(t, "leagues", apitest.Read[oapi.ModeratedLeagueList](admin.Get("/v1/admin/leagues?q="+c.League.ID)).Items, []oapi.ModeratedLeague{{
		ID: c.League.ID, Name: c.Name, Visibility: "private", Members: 2, Organisers: []oapi.Player{{ID: guest.ID, Name: "Mme ZOË 100%"}},
	}})
}
