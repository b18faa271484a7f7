//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestVerify(t *testing.T) {
	t.Parallel()
	s := apitest.Start(t)
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Begin(nil, ann, bob)
	g = apitest.Mover(g, ann, bob).Act(g, "rolls", apitest.JSON{"version": g.Version, "client_seed": "mine"})
	g = apitest.Mover(g, ann, bob).Act(g, "rolls", apitest.JSON{"version": g.Version, "hold": []int{1, 3}})
	url := s.URL + apitest.Path(g, "")

	expect := func(wantOK bool, mention string, args ...string) {
		t.Helper()
		if out, ok := run(t, append([]string{"verify"}, args...)...); ok != wantOK || !strings.Contains(out, mention) {
			t.Errorf("want %q (ok: %v), got: %s", mention, wantOK, out)
		}
	}
	saved := func(content []byte, err error) string {
		t.Helper()
		file := filepath.Join(t.TempDir(), "log.json")
		if err := errors.Join(err, os.WriteFile(file, content, 0o600)); err != nil {
			t.Fatal(err)
		}
		return file
	}

	expect(false, "not over", url, "--token", ann.Token)
	g = apitest.Finish(g, ann, bob)
	expect(true, "all 29 throws", url, "--token", ann.Token)
	expect(true, "client seed mine.", url, "--token", ann.Token)
	expect(false, "--token", url)

	whole := ann.Get(apitest.Path(g, "/log"))
	impostor := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(whole.Body) }))
	defer impostor.Close()
	expect(false, "another game", impostor.URL+"/v1/games/"+ann.ID)
	firstPage := ann.Get(apitest.Path(g, "/events")).Body
	expect(true, "All 28 scores", saved(whole.Body, nil))
	expect(true, "Verified", saved(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(whole.Body)))
	expect(true, "Verified", saved(json.MarshalIndent(apitest.Read[oapi.GameLog](whole).Events, "", "\t")))
	expect(true, "Verified", saved(append(ann.Get(apitest.Path(g, "/events?after=25&limit=100")).Body, firstPage...), nil))
	expect(false, "later pages are missing", saved(firstPage, nil))
	expect(false, "without events", saved(ann.Get(apitest.Path(g, "")).Body, nil))
	expect(false, "private", saved(s.Get(apitest.Path(g, "/log")).Body, nil))
	expect(false, "not a game's log", saved([]byte("<html>"), nil))

	for mention, forge := range map[string]func(*oapi.GameLog){
		"event 5":         func(l *oapi.GameLog) { die := &(*l.Events[4].Dice)[0]; *die = *die%6 + 1 },
		"event 4":         func(l *oapi.GameLog) { l.Events[3].ClientSeed = new("theirs") },
		"event 6":         func(l *oapi.GameLog) { *l.Events[5].Points++ },
		"commitment":      func(l *oapi.GameLog) { l.Events[len(l.Events)-1].Secret = new(strings.Repeat("0", 64)) },
		"seat 1":          func(l *oapi.GameLog) { l.Game.Seats[1].Total++ },
		"seat 0":          func(l *oapi.GameLog) { l.Game.Seats[0].PlayerID = &bob.ID },
		"another opening": func(l *oapi.GameLog) { l.Game.Opening[0][0].Dice[0] = 9 },
		"dice were real":  func(l *oapi.GameLog) { l.Events[0].Setup.Dice = oapi.DiceModeReal },
		"only some seats": func(l *oapi.GameLog) { l.Events[0].Setup.Contenders, l.Events[2].Opening = &[]int{*g.Starter}, nil },
		"no seat 7":       func(l *oapi.GameLog) { l.Events[7].Seat = new(7) },
	} {
		log := apitest.Read[oapi.GameLog](whole)
		forge(&log)
		expect(false, mention, saved(json.Marshal(log)))
	}
}
