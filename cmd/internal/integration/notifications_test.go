package integration_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/storetest"
)

func awaitDeliveries(t *testing.T, s *apitest.Service) {
	t.Helper()
	conn := storetest.Connect(t, s.DatabaseURL)
	s.Eventually("everything is delivered", func() bool { return s.Undelivered(conn) == 0 })
}

func withWebhooks(urls ...string) apitest.Option {
	return func(c *app.Config) {
		c.Notices.Webhooks, c.Senders.WebhookSecrets = urls, []string{apitest.WebhookSecret}
	}
}

func TestWebhooks(t *testing.T) {
	hooks := apitest.ReceiveWebhooks(t, func(attempt int) int {
		return []int{http.StatusNoContent, http.StatusInternalServerError}[attempt%2]
	})
	s := start(t, withWebhooks(hooks.URL))
	ann, bob, quiet := s.Guest(), s.Guest(), s.Guest()
	quiet.Do(http.MethodPatch, "/v1/me", JSON{"notifications": JSON{"invitation": false, "game_over": false}}).OK()
	quiet.Do(http.MethodPatch, "/v1/me", JSON{"notifications": JSON{"game_over": true}}).OK()
	ann.Act(ann.Create(JSON{"seats": apitest.Seats(ann, quiet)}), "cancel", nil)
	apitest.Finish(ann.Create(nil), ann)

	g := apitest.Begin(JSON{"turn_seconds": 4 * 3600}, ann, bob)
	for apitest.Mover(g, ann, bob) != ann {
		g = apitest.Step(g, bob)
	}
	g = apitest.Step(apitest.Step(g, ann), ann)
	s.Advance(179 * time.Minute)
	g = apitest.Step(g, bob)
	for range 3 {
		s.Advance(10 * time.Minute)
		g = bob.Game(g.ID)
	}
	ann.Act(g, "resign", nil)

	s.RunBackgroundJobs()
	s.Replica(withWebhooks(hooks.URL)).RunBackgroundJobs()
	awaitDeliveries(t, s)
	equal(t, "ann", fmt.Sprint(hooks.For(ann)), "[game.your_turn]")
	equal(t, "bob", fmt.Sprint(hooks.For(bob)), "[game.game_over game.invitation game.reminder game.your_turn]")
	equal(t, "someone who turned invitations off", fmt.Sprint(hooks.For(quiet)), "[game.game_over]")
}

func TestNothingIsKeptWithoutAChannel(t *testing.T) {
	s := start(t)
	g, mover, _ := underWay(s, nil)
	s.Advance(65 * time.Hour)
	mover.Act(g, "resign", nil)
	equal(t, "notices", s.Undelivered(storetest.Connect(t, s.DatabaseURL)), 0)
}
