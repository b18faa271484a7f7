package integration_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/fault"
	"valyum/store/storetest"
)

func TestTheContractIsValidAndListsEveryCode(t *testing.T) {
	s := start(t)
	served, err := openapi3.NewLoader().LoadFromData(s.Get("/openapi.json").OK().Body)
	if err == nil {
		err = served.Validate(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	table := served.Components.Schemas["ProblemCode"].Value.Description
	for _, code := range fault.Codes() {
		if !strings.Contains(table, "| `"+code.Name+"` |") {
			t.Errorf("the contract does not list %s", code.Name)
		}
	}
	equal(t, "codes in the contract", len(regexp.MustCompile(`(?m)^\| \d{3} `).FindAllString(table, -1)), len(fault.Codes()))
}

func TestDocsNeedNoOtherHost(t *testing.T) {
	s := start(t)
	links := regexp.MustCompile(`(?:src|href)="([^"]+)"`).FindAllStringSubmatch(string(s.Get("/docs").OK().Body), -1)
	if len(links) == 0 {
		t.Fatal("the page loads nothing")
	}
	for _, link := range links {
		if !strings.HasPrefix(link[1], "/docs/") {
			t.Fatalf("the page loads %s", link[1])
		}
		s.Get(link[1]).OK()
	}
}

func TestCORS(t *testing.T) {
	const origin = "https://play.example.org"
	s := start(t, func(c *app.Config) { c.API.CORSOrigins = []string{origin} })
	allowed := func(s *apitest.Service, from string) string {
		return s.Get("/v1/me", "Origin", from).Header.Get("Access-Control-Allow-Origin")
	}
	equal(t, "origins", []string{allowed(s, origin), allowed(s, "https://other.example.org"), allowed(s.Replica(), origin)},
		[]string{origin, "", ""})
	preflight := s.Do(http.MethodOptions, "/v1/games", nil, "Origin", origin,
		"Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", key).OK()
	equal(t, "allowed headers", preflight.Header.Get("Access-Control-Allow-Headers"), key)
}

func TestWithTheDatabaseAway(t *testing.T) {
	s := start(t)
	me := s.Guest()
	g := me.Create(nil)
	restore := storetest.Disconnect(t, s.DatabaseURL)
	s.Get("/healthz").OK()
	s.Get("/readyz").Refused("unavailable")
	me.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}).Refused("unavailable")
	restore()
	s.Get("/readyz").OK()
	apitest.Step(g, me)
}

func TestRequestIDs(t *testing.T) {
	s := start(t)
	id := func(sent string) string { return s.Get("/v1/me", "X-Request-Id", sent).Header.Get("X-Request-Id") }
	equal(t, "a proxy's id", id("abc-123"), "abc-123")
	if first, second := id("level=ERROR forged"), id(""); first == second || second == "" || strings.Contains(first, "forged") {
		t.Errorf("the ids are %q and %q", first, second)
	}
}

func TestOneRouteSaysWhatIsOn(t *testing.T) {
	s := newScenario(t, func(c *app.Config) { c.API.Pages.Terms, c.ChatOff = "https://dice.invalid/terms", true })
	equal(t, "with all but chat", apitest.Read[oapi.ServerInfo](s.Get("/v1/server")), oapi.ServerInfo{
		Registration: "open", Email: true, WebPush: true, Fcm: true, TermsURL: new("https://dice.invalid/terms"),
		Providers: []oapi.Provider{{ID: "club", Name: "club", Issuer: s.provider.Issuer()}},
	})
	equal(t, "with nothing set", apitest.Read[oapi.ServerInfo](s.Replica().Get("/v1/server")),
		oapi.ServerInfo{Registration: "open", Chat: true, Providers: []oapi.Provider{}})
}
