package integration_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

// Every GET of the contract is tried, so that a new route is covered without anyone remembering to add it.
func TestNoAnswerShowsASecretBeforeItsGameIsOver(t *testing.T) {
	s := start(t)
	ann, bob := s.Register("ann"), s.Guest()
	created := ann.Post("/v1/series", JSON{"ruleset": "valyum", "visibility": "public", "seats": apitest.Seats(ann, bob)})
	g := ann.Game(apitest.Read[oapi.Series](created).CurrentGameID)
	code := *g.JoinCode

	check := func(g oapi.Game, everyRoute bool, answers ...*apitest.Response) {
		t.Helper()
		for path, item := range apitest.Contract().Paths.Map() {
			if !everyRoute || item.Get == nil || strings.HasSuffix(path, "/stream") {
				continue
			}
			path = strings.NewReplacer("games/{id}", "games/"+g.ID, "series/{id}", "series/"+*g.SeriesID, "players/{id}", "players/"+ann.ID,
				"{join_code}", code, "{id}", "valyum", "{ruleset}", "valyum", "{variant}", "simple", "{metric}", "best").Replace(path)
			answers = append(answers, ann.Get(path), s.Get(path))
		}
		record, err := s.Store.Game(t.Context(), ids.Parse(g.ID))
		if err != nil {
			t.Fatal(err)
		}
		shown := false
		for _, r := range answers {
			text := fmt.Sprint(r.Header, string(r.Body))
			shown = shown || strings.Contains(text, record.Secret.Hex()) || strings.Contains(text, base64.RawStdEncoding.EncodeToString(record.Secret.Bytes()))
		}
		if shown != (g.Status == oapi.StatusFinished) {
			t.Fatalf("at version %d of a %s game, the secret shows: %v", g.Version, g.Status, shown)
		}
	}

	check(g, true, created)
	g = bob.Act(g, "join", nil)
	var answer *apitest.Response
	for g.Status == oapi.StatusActive {
		action, move := apitest.NextMove(g)
		mover := apitest.Mover(g, ann, bob)
		answer = mover.Post(apitest.Path(g, "/"+action), move)
		g = apitest.Read[oapi.Game](answer)
		check(g, g.Version%10 == 0 || g.Version > 57, answer, mover.Do(http.MethodPost, apitest.Path(g, "/"+action), move))
	}
	check(ann.Game(*g.NextGameID), true, answer)
}
