package integration_test

import (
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
