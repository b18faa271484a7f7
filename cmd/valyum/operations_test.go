//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store"
	"valyum/store/storetest"
)

func TestMigrateAndANewerSchema(t *testing.T) {
	t.Parallel()
	url, newest := storetest.EmptyURL(t), store.LatestVersions().Schema()
	succeed(t, fmt.Sprint("schema ", newest), "version")
	succeed(t, fmt.Sprint("version ", newest), "migrate", "--database-url", url)
	if _, err := storetest.Connect(t, url).Exec(t.Context(), "update schema_migrations set version = version + 1"); err != nil {
		t.Fatal(err)
	}
	fail(t, "run a newer valyum", "migrate", "--database-url", url)
	fail(t, "run a newer valyum", "serve", "--listen", "127.0.0.1:0", "--database-url", url)
}

func TestAdminCommands(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	server := serve(t, nil, "--database-url", url, "--registration", "invitation")
	admin := func(mention string, args ...string) string {
		t.Helper()
		return succeed(t, mention, append([]string{"admin", "--database-url", url}, args...)...)
	}
	code := func(link string) string { return filepath.Base(strings.Fields(link)[0]) }
	signup := code(admin("https://dice.invalid/#/signup/", "invite", "--public-url", "https://dice.invalid/"))
	ann := server.As(apitest.Read[oapi.Grant](server.Post("/v1/players", apitest.JSON{
		"username":    "ann",
		"password":    apitest.Password,
		"signup_code": signup,
	})))
	admin("admin true", "grant", "ann")
	ann.Get("/v1/admin/audit-log").OK()
	admin(`username "anne"`, "rename", ann.ID, "--username", "anne")
	server.Post("/v1/password-resets", apitest.JSON{
		"code":         code(admin("/#/reset/", "reset-password", "anne")),
		"new_password": "a new password",
	}).OK()
	admin("banned true", "ban", "anne", "--reason", "Rude")
	server.Post("/v1/sessions", apitest.JSON{"username": "anne", "password": "a new password"}).Refused("banned")
	admin(`banned subject=`+ann.ID+` by=operator detail="" reason="Rude" subject_name="`, "log")
	fail(t, "--public-url", "admin", "invite", "--public-url", "example.org", "--database-url", url)
	fail(t, "--public-url", "admin", "invite", "--public-url", "https://example.org/#/", "--database-url", url)
	fail(t, "no player has", "admin", "ban", "nobody", "--database-url", url)
	fail(t, "there is no database", "admin", "log", "--data-dir", t.TempDir())
}

func TestTheLogHasRequestsButNoSecrets(t *testing.T) {
	t.Parallel()
	url := storetest.URL(t)
	server := serve(t, nil, "--database-url", url+"&password=database-password", "--log-level", "debug", "--log-format", "json")
	ann := server.Register("ann")
	g := ann.Create(apitest.JSON{"seats": []apitest.JSON{{"player_id": "me"}, {"open": true}}})
	ticket := apitest.Read[oapi.StreamTicket](ann.Post("/v1/stream-tickets", nil))
	db := storetest.Connect(t, url)
	var secret string
	server.Check(db.QueryRow(t.Context(), "select encode(secret, 'hex') from games").Scan(&secret))
	exercise := func() {
		server.Post("/v1/sessions", apitest.JSON{"username": apitest.Password, "password": apitest.Password})
		server.Post("/v1/players", apitest.JSON{"username": "bob", "password": apitest.Password})
		server.Post("/v1/sessions", `{"password": "`+apitest.Password)
		server.Post("/v1/sessions/refresh", apitest.JSON{"refresh_token": ann.RefreshToken})
		server.Get("/v1/invites/" + *g.JoinCode)
		server.Get("/v1/" + ann.Token)
		server.Get(ticket.URL + "&unknown=1")
		ann.Post(apitest.Path(g, "/cancel"), nil, "X-Request-Id", "traced")
	}
	// PostgreSQL quotes the whole row when it refuses one.
	_, err := db.Exec(t.Context(), "alter table games add check (false) not valid; alter table players add check (false) not valid")
	server.Check(err)
	exercise()
	restore := storetest.Disconnect(t, url)
	exercise()
	restore()
	server.Check(server.signal(t, os.Interrupt))

	log := server.stderr.String()
	for _, hidden := range []string{apitest.Password, "database-password", "argon2", ann.Token, ann.RefreshToken, ticket.Ticket, *g.JoinCode, secret[:32]} {
		if strings.Contains(log, hidden) {
			t.Errorf("the log holds %s", hidden)
		}
	}
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) {
			t.Errorf("this line is not JSON: %s", line)
		}
	}
	if !regexp.MustCompile(`"level":"ERROR".*"id":"traced".*"status":500.*"player":"` + ann.ID + `".*violates`).MatchString(log) {
		t.Errorf("the failure is not in the log:\n%s", log)
	}
}

func TestMetricsAndProfilesHaveTheirOwnListener(t *testing.T) {
	t.Parallel()
	server := serve(t, nil, "--database-url", storetest.URL(t), "--metrics-listen", "127.0.0.1:0")
	var line string
	for !strings.Contains(line, "Metrics:") {
		var err error
		line, err = server.stdout.ReadString('\n')
		server.Check(err)
	}
	metricsClient := server.At(strings.TrimSuffix(strings.Fields(line)[1], "/metrics"))
	server.Guest().Stream("/v1/me/stream")
	metrics := string(metricsClient.Get("/metrics").OK().Body)
	for _, want := range []string{`valyum_request_seconds_count{operation="createGuest",status="201"} 1`, "valyum_streams_open 1", "valyum_database_up 1"} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s:\n%s", want, metrics)
		}
	}
	metricsClient.Get("/debug/pprof/heap").OK()
	server.Get("/metrics").Refused("not_found")
	server.Get("/debug/pprof/heap").Refused("not_found")
}
