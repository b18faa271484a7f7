package integration_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/notice"
)

func startWithWebhook(t *testing.T, types []string) (*apitest.Service, *apitest.Webhooks) {
	hooks := apitest.ReceiveWebhooks(t, func(int) int { return http.StatusNoContent })
	return start(t, func(c *app.Config) {
		c.Notices.Webhooks, c.Notices.WebhookTypes, c.Senders.WebhookSecrets = []string{hooks.URL}, types, []string{apitest.WebhookSecret}
	}), hooks
}

func TestWhoIsToldOfAClubNight(t *testing.T) {
	for name, types := range map[string][]string{"asked for": notice.Types(), "by default": nil} {
		t.Run(name, func(t *testing.T) {
			s, hooks := startWithWebhook(t, types)
			c := newClub(s.Guest(), JSON{"self_reporting": "confirmed"}, "A", "B", "C")
			a, b, quiet := c.claim(s.Guest(), "A"), c.claim(s.Guest(), "B"), c.claim(s.Guest(), "C")
			quiet.Do(http.MethodPatch, "/v1/me", JSON{"notifications": JSON{"seated": false, "report": false}}).OK()
			c.draw(JSON{})
			for range 2 {
				c.report(a, 200, 190, 180).OK()
			}
			c.answer(b, "dispute", JSON{}).OK()
			c.answer(c.Client, "confirm", JSON{}).OK()
			c.load("", "round,table,player,score\n2,1,A,150\n2,1,B,160")
			c.finish()
			c.finish()

			s.RunBackgroundJobs()
			awaitDeliveries(t, s)
			want := "[report.disputed] [round.seated season.finished] [report.waiting round.seated season.finished] [season.finished]"
			if types == nil {
				want = "[] [] [] []"
			}
			equal(t, "the organiser, A, B and C", fmt.Sprint(hooks.For(c.Client), hooks.For(a), hooks.For(b), hooks.For(quiet)), want)
		})
	}
}

func TestMembersAreToldOfAPlayoffMatchToPlayAgain(t *testing.T) {
	s, hooks := startWithWebhook(t, notice.Types())
	c := cup(s.Guest(), 4, JSON{})
	first, second := c.claim(s.Guest(), "S1"), c.claim(s.Guest(), "S2")
	c.score(1, 2, 200, 150).OK()
	c.Do(http.MethodPut, c.table(1, "2", "void"), JSON{"voided": true, "replay": true, "reason": "cocked die"}).OK()
	c.withdraw("S4", true)
	c.withdraw("S4", false)

	s.RunBackgroundJobs()
	awaitDeliveries(t, s)
	equal(t, "after a lost walkover, and a replay", fmt.Sprint(hooks.For(first), hooks.For(second)), "[round.seated] [round.seated]")
}

func TestARoundRobinIsPushedOnceWithTheLongestNames(t *testing.T) {
	phone, received := newBrowser(), make(chan oapi.LeagueNotification, 10)
	var serverKey string
	service := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var n oapi.LeagueNotification
		body := must(io.ReadAll(r.Body))
		plain, err := phone.decrypt(body)
		if err := errors.Join(err, checkPush(r, body, serverKey), apitest.Decode(plain, "LeagueNotification", &n)); err != nil {
			t.Error(err)
		}
		received <- n
		w.WriteHeader(http.StatusCreated)
	}))
	t.Cleanup(service.Close)
	s := start(t, func(c *app.Config) {
		c.Notices.PushHosts = []string{service.Listener.Addr().String()}
		c.Senders.Transport, c.Senders.PushContact = service.Client().Transport, "mailto:host@example.org"
	})
	serverKey = apitest.Read[oapi.PushKey](s.Get("/v1/push-key")).PublicKey
	long := strings.Repeat("<", 64) // six bytes each in JSON
	c := newClub(s.Guest(), JSON{"name": long}, "A", "B", "C")
	c.Do(http.MethodPatch, c.league, JSON{"name": long}).OK()
	c.claim(s.Guest(), "A").Post("/v1/me/push-subscriptions", phone.subscription(service.URL)).OK()
	c.Post(c.season+"/round-robin", nil).OK()
	s.RunBackgroundJobs()
	awaitDeliveries(t, s)
	equal(t, "pushes", len(received), 1)
	about := (<-received).Data
	equal(t, "about the first table, after a bye", []any{about.LeagueName, *about.Round, *about.Table}, []any{long, 2, "1"})
}
