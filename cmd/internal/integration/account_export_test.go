package integration_test

import (
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
)

func TestExport(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	equal(t, "games at first", len(apitest.Read[oapi.Export](ann.Get("/v1/me/export")).Games), 0)
	finished := apitest.Finish(ann.Create(nil), ann)
	for range 101 {
		ann.Measure(http.MethodPost, "/v1/games", JSON{"ruleset": "valyum"})
	}
	bob.Create(nil)
	ann.Do(http.MethodPut, "/v1/me/following/"+bob.ID, nil).OK()
	newClub(ann, nil)

	export := apitest.Read[oapi.Export](ann.Get("/v1/me/export"))
	equal(t, "games, results, followed, leagues",
		[]int{len(export.Games), len(export.Results), len(export.Following), len(export.Leagues)}, []int{102, 1, 1, 1})
	equal(t, "the oldest game", export.Games[101], apitest.Read[oapi.GameLog](ann.Get(apitest.Path(finished, "/log"))))
	equal(t, "an unfinished game's secret", export.Games[0].Game.Fairness.Secret, nil)
}

func TestExportAndDeletionCoverWhatIsPersonal(t *testing.T) {
	s := newScenario(t)
	player := s.role("player")
	s.fill("$identity $subscription $abuseReport")
	say(player, player.Game(s.fill("$chat")), "My own words")
	setEmail(player, "mine@example.org").OK()
	export := apitest.Read[oapi.Export](player.Get("/v1/me/export"))
	equal(t, "exported", []any{
		*export.PendingEmail, len(export.SignInMethods.Identities), len(export.Sessions), len(export.PushSubscriptions),
		export.Messages[0].Text, len(export.Messages), export.AbuseReports[0].Reason,
	}, []any{"mine@example.org", 1, 1, 1, "My own words", 1, "Offensive"})

	player.Do(http.MethodDelete, "/v1/me", nil).OK()
	for _, text := range []string{"mine@example.org", s.provider.Issuer(), "push.invalid", "My own words", "Offensive"} {
		equal(t, text, tablesMentioning(s.Service, text), nil)
	}
}

// tablesMentioning searches every row of the database.
func tablesMentioning(s *apitest.Service, text string) (found []string) {
	rows, _ := s.Store.Pool().Query(s.Context(), `select tablename::text from pg_tables where schemaname = 'public'`)
	tables, err := pgx.CollectRows(rows, pgx.RowTo[string])
	s.Check(err)
	for _, table := range tables {
		var there bool
		s.Check(s.Store.Pool().QueryRow(s.Context(),
			fmt.Sprintf(`select exists (select from %s r where r::text ilike $1)`, table), "%"+text+"%").Scan(&there))
		if there {
			found = append(found, table)
		}
	}
	return found
}

func TestDeletionLeavesNoNameAndWholeGames(t *testing.T) {
	s := start(t)
	admin, leaver, bob := newAdmin(s), s.RegisterFast("zebulon"), s.RegisterFast("bob")
	g := apitest.Finish(apitest.Begin(nil, leaver, bob), leaver, bob)
	moderate(admin, "zebulon", JSON{"name": "Zebulon Q"}).OK()
	c := newClub(bob, nil, "Zebulon Q", "Bob")
	c.claim(leaver, "Zebulon Q")
	c.draw(JSON{})
	c.enter(1, "1", "", map[string]int{"Zebulon Q": 200, "Bob": 190}).OK()
	c.enter(1, "1", "Misread", map[string]int{"Zebulon Q": 210}).OK()
	if before := tablesMentioning(s, "zebulon"); len(before) < 4 {
		t.Errorf("the name is only in %v", before)
	}

	leaver.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "where the name remains", tablesMentioning(s, "zebulon"), nil)
	kept := bob.Game(g.ID)
	equal(t, "the seat", []any{*kept.Seats[0].Name, kept.Seats[0].Columns}, []any{"Former player", g.Seats[0].Columns})
	s.CheckLog(bob, g.ID)
	equal(t, "the board", listed(s), []string{"bob"})
	if standings := c.summary(""); !strings.HasPrefix(standings, "Former player") || !strings.HasSuffix(standings, "6/210, Bob 0/190") {
		t.Error(standings)
	}
}

func TestWhatHasExpiredIsDeleted(t *testing.T) {
	s := start(t, limited)
	admin, unused, played, returning := newAdmin(s), s.Guest(), s.Guest(), s.Guest()
	played.Create(nil)
	unused.Do(http.MethodPut, "/v1/me/following/"+admin.ID, nil).OK()
	admin.Post("/v1/admin/signup-codes", nil).OK()
	s.Post("/v1/sessions", JSON{"username": "admin", "password": "a wrong guess"}).Refused("invalid_credentials")
	after := func(days time.Duration) (counts [4]int) {
		s.Clock.Skip(days * 24 * time.Hour)
		returning.Get("/v1/me").OK()
		s.Check(s.App.Accounts.DeleteExpired(t.Context()))
		for i, table := range []string{"players", "sessions", "passes", "guesses"} {
			s.Check(s.Store.Pool().QueryRow(t.Context(), "select count(*) from "+table).Scan(&counts[i]))
		}
		return counts
	}
	equal(t, "at once", after(0), [4]int{4, 4, 1, 3})
	equal(t, "after 29 days", after(29), [4]int{4, 4, 1, 0})
	equal(t, "after 31 days", after(2), [4]int{3, 3, 0, 0})
	equal(t, "after 366 days", after(335), [4]int{3, 1, 0, 0})
}

func TestAnExportThatFailsHalfwayIsBrokenOff(t *testing.T) {
	s := start(t, func(c *app.Config) { c.API.Log = slog.New(slog.DiscardHandler) })
	me := s.Guest()
	me.Create(nil)
	must(s.Store.Pool().Exec(t.Context(), `update events set payload = '[]'`))
	for _, http2 := range []bool{false, true} {
		server := httptest.NewUnstartedServer(s.App.Handler)
		server.EnableHTTP2 = http2
		server.StartTLS()
		defer server.Close()
		response, err := server.Client().Do(must(me.At(server.URL).Request(http.MethodGet, "/v1/me/export", nil)))
		if err == nil {
			_, err = io.ReadAll(response.Body)
			_ = response.Body.Close()
		}
		if err == nil {
			t.Errorf("over %s, half an export ended like a whole one", response.Proto)
		}
	}
}
