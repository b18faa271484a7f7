//go:build unix

package main

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestASeriesIsOnTheBoardAfterARestart(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	server := serve(t, nil, "--data-dir", dir)
	ann, bob := server.Register("ann"), server.Register("bob")
	series := apitest.FinishSeries(apitest.BeginSeries(nil, ann, bob), ann, bob)

	if out, ok := run(t, "serve", "--listen", "127.0.0.1:0", "--data-dir", dir); ok || !strings.Contains(out, "another valyum") {
		t.Errorf("a second server on the same data: %s", out)
	}
	if err := server.signal(t, os.Interrupt); err != nil {
		t.Fatalf("Ctrl-C: %v", err)
	}
	if _, err := os.Stat(filepath.Join(dir, "postgres", "postmaster.pid")); err == nil {
		t.Error("PostgreSQL was not shut down")
	}

	server = serve(t, []string{"VALYUM_DATA_DIR=" + dir})
	board := apitest.Read[oapi.Leaderboard](ann.At(server.URL).Get("/v1/leaderboards/valyum/simple/best?of=series"))
	totals := map[string]int{}
	for _, row := range board.Items {
		totals[row.PlayerID] = int(row.Value)
	}
	if totals[ann.ID] != series.Seats[0].Total || totals[bob.ID] != series.Seats[1].Total {
		t.Errorf("the board is %+v after the series %+v", board, series.Seats)
	}
}

// crashClient plays until the server dies, remembering what was acknowledged and what was in flight.
type crashClient struct {
	*apitest.Client
	game    oapi.Game
	acked   []oapi.Game
	pending struct {
		path string
		body apitest.JSON
	}
}

func (v *crashClient) play(t *testing.T, underWay func()) {
	for v.game.Status == oapi.StatusActive {
		action, body := apitest.NextMove(v.game)
		v.pending.path, v.pending.body = apitest.Path(v.game, "/"+action), body
		response, err := v.Try(http.MethodPost, v.pending.path, body, "Idempotency-Key", fmt.Sprint(v.game.Version))
		if err != nil {
			return
		}
		v.game = apitest.Read[oapi.Game](response)
		v.acked = append(v.acked, v.game)
		if len(v.acked) == 15 {
			underWay()
		}
	}
	t.Error("the game ended before the server was killed")
}

func TestSIGKILLLosesNoAcknowledgedMove(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	server := serve(t, nil, "--data-dir", dir)
	clients := make([]*crashClient, 6)
	var underWay, stopped sync.WaitGroup
	for i := range clients {
		player := server.Guest()
		seats := slices.Repeat([]apitest.JSON{{"name": "Table guest"}}, 8)
		clients[i] = &crashClient{Client: player, game: player.Create(apitest.JSON{"variant": "balconny", "seats": seats})}
	}
	underWay.Add(len(clients))
	for _, v := range clients {
		stopped.Go(func() { v.play(t, underWay.Done) })
	}
	underWay.Wait()
	_ = server.signal(t, os.Kill)
	stopped.Wait()

	server = serve(t, nil, "--data-dir", dir)
	for _, v := range clients {
		player := v.At(server.URL)
		log := apitest.Read[oapi.GameLog](player.Get(apitest.Path(v.game, "/log")))
		for _, g := range v.acked {
			e := log.Events[g.Version-1]
			if e.Type == oapi.EventTypeRolled && !slices.Equal(*e.Dice, g.Turn.Dice) ||
				e.Type == oapi.EventTypeScored && g.Seats[*e.Seat].Columns[*e.Column].Boxes[*e.Box] != *e.Points {
				t.Errorf("event %d is %+v, which is not what was acknowledged", g.Version, e)
			}
		}
		retried := apitest.Read[oapi.Game](player.Post(v.pending.path, v.pending.body, "Idempotency-Key", fmt.Sprint(v.game.Version)))
		if retried.Version != v.game.Version+1 {
			t.Errorf("the move in flight took the game from version %d to %d", v.game.Version, retried.Version)
		}
	}
}

func TestAnExistingDatabase(t *testing.T) {
	t.Parallel()
	dir, url := filepath.Join(storetest.TempDir(t), "unused"), storetest.EmptyURL(t)
	first := serve(t, nil, "--database-url", url, "--data-dir", dir)
	second := serve(t, []string{"DATABASE_URL=" + url}, "--data-dir", dir)
	first.Guest().At(second.URL).Get("/v1/me").OK()
	if _, err := os.Stat(dir); err == nil {
		t.Error("a data directory was made all the same")
	}
}

func TestAWrongSettingIsNamed(t *testing.T) {
	t.Parallel()
	for mention, args := range map[string][]string{
		"--rate-limit":          {"--rate-limit", "maybe"},
		"--public-url":          {"--public-url", "play.example.org"},
		"--domain:":             {"--domain", "https://dice.test"},
		"not one name":          {"--domain", "dice.test,www.dice.test"},
		"go together":           {"--tls-cert", "serve_test.go"},
		"--tls-key: tls":        {"--tls-cert", "serve_test.go", "--tls-key", "serve_test.go"},
		"--http-listen":         {"--http-listen", "127.0.0.1:0"},
		"--lan:":                {"--lan"},
		"no phone can reach":    {"--lan", "--public-url", "http://localhost:8080"},
		"--backup-every":        {"--backup-dir", t.TempDir(), "--backup-every", "59s"},
		"--backup-keep":         {"--backup-dir", t.TempDir(), "--backup-keep", "0"},
		"in minutes or hours":   {"--backup-dir", t.TempDir(), "--backup-every", "1d"},
		"--smtp-url: no mail":   {"--mail-from", "a@b.invalid"},
		"--backup-dir: no":      {"--backup-every", "1h"},
		"--smtp-url":            {"--smtp-url", "smtp://user:hidden/@mail.invalid", "--mail-from", "a@b.invalid", "--public-url", "https://b.invalid"},
		"--mail-from":           {"--smtp-url", "smtps://user:hidden@mail.invalid", "--public-url", "https://b.invalid"},
		"must be ASCII":         {"--smtp-url", "smtps://mail.invalid", "--mail-from", "dés@b.invalid", "--public-url", "https://b.invalid"},
		"--public-url: mail":    {"--smtp-url", "smtps://user:hidden@mail.invalid", "--mail-from", "a@b.invalid"},
		"--fcm-credentials":     {"--fcm-credentials", "serve_test.go"},
		"--terms-url":           {"--terms-url", "javascript:alert(1)"},
		"--fcm-url":             {"--fcm-url", "http://fcm.invalid"},
		"--refused-words":       {"--refused-words", "serve_test.go"},
		"--webhook-types":       {"--webhook-types", "round.seated,round.over"},
		"--cors-origins":        {"--cors-origins", "https://play.example.org/"},
		"--webhook-secret":      {"--webhook-urls", "http://127.0.0.1:1/"},
		"--trusted-proxies":     {"--trusted-proxies", "10.0.0.0/33"},
		"--registration":        {"--registration", "friends"},
		"--log-level":           {"--log-level", "loud"},
		"--metrics-listen":      {"--metrics-listen", "nowhere"},
		"--direct-database-url": {"--direct-database-url", "postgres:///db"},
		"--listen":              {"--listen", "127.0.0.1:99999"},
		"database URL":          {"--database-url", "postgres://user:hidden@127.0.0.1:port/db"},
		"working postgres":      {"--postgres-bin", t.TempDir()},
		"connecting to the ":    {"--database-url", "postgres://user:hidden@/db?host=" + t.TempDir()},
	} {
		out, ok := run(t, append([]string{"serve", "--listen", "127.0.0.1:0", "--data-dir", storetest.TempDir(t)}, args...)...)
		if ok || !strings.Contains(out, mention) || strings.Contains(out, "hidden") {
			t.Errorf("%v: %s", args, out)
		}
	}
}

func TestVoidAndRebuildBesideARunningServer(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	server := serve(t, nil, "--data-dir", dir)
	ann := server.Register("ann")
	voided, kept := apitest.Finish(ann.Create(nil), ann), apitest.Finish(ann.Create(nil), ann)
	if out, ok := run(t, "admin", "void", voided.ID, "--data-dir", dir); !ok {
		t.Fatal(out)
	}
	if out, ok := run(t, "rebuild", "--data-dir", dir); !ok || !strings.Contains(out, "players: 1 of 1") {
		t.Fatal(out)
	}
	if row := apitest.Read[oapi.Leaderboard](ann.Get("/v1/leaderboards/valyum/simple/best")).Items[0]; *row.GameID != kept.ID ||
		row.Games != 1 {
		t.Errorf("the board shows %+v", row)
	}
}
