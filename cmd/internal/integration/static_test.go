package integration_test

import (
	"bytes"
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
)

func TestTheWebClientCanBeTurnedOff(t *testing.T) {
	s := start(t, func(c *app.Config) { c.API.WebClient = true })
	page := s.Get("/").OK()
	equal(t, "policy", strings.HasPrefix(page.Header.Get("Content-Security-Policy"), "default-src 'none'; script-src 'self';"), true)
	equal(t, "unchanged", s.Get("/", "If-None-Match", page.Header.Get("ETag")).Status, http.StatusNotModified)
	s.Get("/js/main.js").OK()
	s.Replica().Get("/js/main.js").Refused("not_found")
}

func TestRulesetsInFrench(t *testing.T) {
	answer := start(t).Get("/v1/rulesets/valyum", "Accept-Language", "fr-CA")
	box := apitest.Read[oapi.Ruleset](answer).Boxes[6]
	equal(t, "box", []string{box.ID, box.Label, answer.Header.Get("Vary")}, []string{"three_of_a_kind", "Brelan", "Accept-Language"})
}

func TestScoresheets(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"match": "series"}, "Zoé", "Łukasz", "Nguyễn", "李 🎲", strings.Repeat("W", 64), "F")
	c.draw(JSON{"table_size": 3})
	g := apitest.Finish(apitest.BeginSeries(nil, c.Client), c.Client)
	for path, pages := range map[string]int{
		"/v1/rulesets/valyum/scoresheet":                                                              1,
		"/v1/rulesets/dicezee/scoresheet?paper=letter&name=Zo%C3%A9":                                  1,
		"/v1/rulesets/valyum/scoresheet?variant=balconny&match=series" + strings.Repeat("&name=A", 8): 3,
		apitest.Path(g, "/scoresheet"):                                                                1,
		"/v1/series/" + *g.SeriesID + "/scoresheet":                                                   1,
		c.season + "/rounds/1/scoresheets":                                                            2,
	} {
		equal(t, path, bytes.Count(c.Get(path).OK().Body, []byte("/Type /Page\n")), pages)
	}
	s.Get(apitest.Path(g, "/scoresheet")).Refused("not_found")
	s.Get("/v1/rulesets/valyum/scoresheet?paper=a4"+strings.Repeat("&name=A", 9)).RefusedAt("invalid_value", "name")
}
