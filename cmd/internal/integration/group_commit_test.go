package integration_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestAMoveOnACachedGameShowsWhatOtherReplicasChanged(t *testing.T) {
	s := start(t)
	other := s.Replica().URL
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Begin(nil, ann, bob)
	for i, change := range []func(){
		func() { bob.At(other).Do(http.MethodPatch, "/v1/me", JSON{"name": "Renamed"}).OK() },
		func() { g = apitest.Step(g, ann.At(other), bob.At(other)) },
		func() { apitest.Mover(g, ann, bob).At(other).Do(http.MethodPut, "/v1/me/vacation", nil).OK() },
		func() { s.Sweep(); s.Clock.Skip(5 * time.Minute); s.Sweep() }, // an outage
	} {
		g = apitest.Step(g, ann, bob)
		for len(g.Turn.Dice) > 0 {
			g = apitest.Step(g, ann, bob)
		}
		change()
		g = apitest.Step(g, ann, bob)
		equal(t, fmt.Sprint("the answer after change ", i), g, ann.At(other).Game(g.ID))
	}
	s.CheckLog(ann, apitest.Finish(g, ann, bob).ID)
}

func TestOneBadMoveFailsNoOtherInItsBatch(t *testing.T) {
	s := start(t)
	me := s.Guest()
	roll := func(g oapi.Game, idempotencyKey string) *apitest.Response {
		return me.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}, key, idempotencyKey)
	}
	games := make([]oapi.Game, 24)
	for i := range games {
		games[i] = apitest.Read[oapi.Game](roll(me.Create(nil), "first"))
	}
	// A locked game holds up the statement that has it, so the other moves gather.
	lock, err := storetest.Connect(t, s.DatabaseURL).Begin(t.Context())
	s.Check(err)
	_, err = lock.Exec(t.Context(), "select from games where id = $1 for update", games[0].ID)
	s.Check(err)
	held := make(chan *apitest.Response)
	go func() { held <- roll(games[0], "second") }()

	answers := concurrently(len(games)-1, func(i int) *apitest.Response {
		switch i % 8 {
		case 0:
			return roll(games[i+1], "first")
		case 1:
			return roll(games[i+2], "rival")
		}
		return roll(games[i+1], "second")
	})
	equal(t, "answers", outcomes(answers), map[string]int{"": 17, "idempotency_key_reused": 3, "stale_version": 3})
	s.Check(lock.Rollback(t.Context()))
	(<-held).OK()
	for _, g := range games {
		_, err := apitest.StoredLog(t.Context(), s.Store, g.ID)
		s.Check(err)
	}
}
