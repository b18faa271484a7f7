package integration_test

import (
	"bytes"
	"io"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/ids"
)

type push struct {
	oapi.Notification
	host   string
	header http.Header
}

// pushServices stands in for the network, so that the real services' names can be used and nothing leaves the process.
type pushServices struct {
	phone   browser
	mu      sync.Mutex
	arrived []push
}

func (p *pushServices) RoundTrip(r *http.Request) (*http.Response, error) {
	answer := &http.Response{StatusCode: http.StatusCreated, Body: http.NoBody, Request: r}
	if strings.Contains(r.URL.Path, "refused") {
		answer.StatusCode = http.StatusForbidden
		answer.Body = io.NopCloser(bytes.NewBufferString(`{"reason": "BadJwtToken", "for": "` + r.URL.String() + `"}`))
	}
	arrived := push{host: r.URL.Host, header: r.Header}
	err := apitest.Decode(must(p.phone.decrypt(must(io.ReadAll(r.Body)))), "Notification", &arrived.Notification)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.arrived = append(p.arrived, arrived)
	return answer, err
}

func (p *pushServices) configure(c *app.Config) {
	c.Notices.PushHosts, c.Senders.Transport = []string{"push.invalid", "fcm.googleapis.com", "jmt17.google.com"}, p
}

func (p *pushServices) subscribe(player *apitest.Client, endpoint string) {
	player.Post("/v1/me/push-subscriptions", p.phone.subscription(endpoint)).OK()
}

func (p *pushServices) take() (taken []push) {
	p.mu.Lock()
	defer p.mu.Unlock()
	taken, p.arrived = p.arrived, nil
	return taken
}

func typesOf(pushes []push) []oapi.NotificationType {
	return view.Map(pushes, func(p push) oapi.NotificationType { return p.Type })
}

func awaitWatching(s *apitest.Service, player *apitest.Client, g oapi.Game, want bool) {
	s.Eventually("the stream is noted", func() bool {
		return must(s.Store.IsWatching(s.Context(), ids.Parse(player.ID), ids.Parse(g.ID), s.Clock.Now())) == want
	})
}

func awaitHeld(s *apitest.Service, g oapi.Game) {
	s.Eventually("the newest push is held", func() (held bool) {
		s.Check(s.Store.Pool().QueryRow(s.Context(), `
			select exists (select from river_job where (args->>'version')::int = $1 and (metadata->>'snoozes')::int > 0)`, g.Version).Scan(&held))
		return held
	})
}

// turnOf plays on until the turn passes to a player.
func turnOf(player *apitest.Client, g oapi.Game, other *apitest.Client) oapi.Game {
	for apitest.Mover(g, player, other) == player {
		g = apitest.Step(g, player)
	}
	for apitest.Mover(g, player, other) == other {
		g = apitest.Step(g, other)
	}
	return g
}

func TestNobodyIsPushedWhatTheyAreWatching(t *testing.T) {
	services := &pushServices{phone: newBrowser()}
	s := start(t, services.configure)
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Begin(nil, ann, bob)
	services.subscribe(bob, "https://push.invalid/bob")
	stream := bob.At(s.Replica().URL).Stream(apitest.Path(g, "/stream"))
	awaitWatching(s, bob, g, true)
	s.RunBackgroundJobs()
	for range 3 {
		g = turnOf(bob, g, ann)
	}
	awaitHeld(s, g)
	equal(t, "while he watches", len(services.take()), 0)

	s.Check(stream.Body.Close())
	awaitDeliveries(t, s)
	left := services.take()
	equal(t, "once he has left", []any{typesOf(left), left[0].Data.Version}, []any{[]oapi.NotificationType{"game.your_turn"}, g.Version})

	bob.Stream("/v1/me/stream")
	awaitWatching(s, bob, g, true)
	g = ann.Act(g, "resign", nil)
	awaitHeld(s, g)
	bob.Do(http.MethodPut, apitest.Path(g, "/seen"), nil).OK()
	awaitDeliveries(t, s)
	equal(t, "a result that he has seen", len(services.take()), 0)

	awaitHeld(s, ann.Create(JSON{"seats": apitest.Seats(ann, bob)}))
	s.Advance(11 * time.Minute)
	awaitDeliveries(t, s)
	equal(t, "with a screen left on", typesOf(services.take()), []oapi.NotificationType{"game.invitation"})
}

func TestPushHeadersSuitEachService(t *testing.T) {
	services, log := &pushServices{phone: newBrowser()}, &apitest.Log{}
	s := start(t, services.configure, log.Capture)
	ann, bob, cy := s.Guest(), s.Guest(), s.Guest()
	for _, host := range []string{"push.invalid", "fcm.googleapis.com", "jmt17.google.com"} {
		services.subscribe(bob, "https://"+host+"/bob")
	}
	services.subscribe(cy, "https://push.invalid/refused-devices-own-secret")
	s.RunBackgroundJobs()
	tokens := map[string]bool{}
	for _, c := range []struct{ inviteSeconds, ttl int }{{30 * 86400, 28 * 86400}, {60, 60}} {
		ann.Create(JSON{"seats": apitest.Seats(ann, bob), "invite_seconds": c.inviteSeconds})
		awaitDeliveries(t, s)
		pushes := services.take()
		equal(t, "pushes", len(pushes), 3)
		for _, p := range pushes {
			equal(t, p.host, []any{p.header.Get("TTL"), p.header.Get("Urgency"), p.header.Get("Topic") != ""},
				[]any{strconv.Itoa(c.ttl), "high", p.host == "push.invalid"})
			tokens[p.header.Get("Authorization")] = true
		}
	}
	equal(t, "tokens signed", len(tokens), 3)

	ann.Create(JSON{"seats": apitest.Seats(ann, cy)})
	awaitDeliveries(t, s)
	equal(t, "in the log", log.Mentions("BadJwtToken", "own-secret"), []string{"BadJwtToken"})
	equal(t, "subscriptions after a refusal", len(subscriptionsOf(cy)), 1)
}

func subscriptionsOf(player *apitest.Client) []oapi.ListedSubscription {
	return apitest.Read[oapi.ListedSubscriptions](player.Get("/v1/me/push-subscriptions")).Items
}
