//go:build unix

package main

import (
	"fmt"
	"net/http"
	"os"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

// follower plays from a stream alone, and drops its connection after every few events.
type follower struct {
	player *apitest.Client
	game   oapi.Game
	events []oapi.Event
}

func (f *follower) followUntil(replicas []*process, enough func(oapi.Event) bool) {
	for connection := 0; ; connection++ {
		player := f.player.At(replicas[connection%len(replicas)].URL)
		stream := player.Stream(apitest.Path(f.game, "/stream"), "Last-Event-ID", fmt.Sprint(len(f.events)))
		for range 3 {
			e := apitest.Next[oapi.Event](stream, "Event")
			f.events = append(f.events, e)
			if enough(e) {
				return
			}
			if g := player.Game(f.game.ID); g.Turn != nil && g.Turn.Seat == 0 {
				apitest.Step(apitest.Step(g, player), player)
			}
		}
		_ = stream.Body.Close()
	}
}

// skipQueueDelays spares a test the queue's back-off, and the minute after which it takes a worker and a leader for dead.
func skipQueueDelays(t *testing.T, url string) {
	t.Helper()
	_, err := storetest.Connect(t, url).Exec(t.Context(),
		`update river_job set attempted_at = attempted_at - interval '1 minute', scheduled_at = now(), errors = null; delete from river_leader`)
	if err != nil {
		t.Fatal(err)
	}
}

func TestTwoReplicasAndARestartLoseNoEventDeadlineOrNotification(t *testing.T) {
	t.Parallel()
	var receiverUp atomic.Bool
	hooks := apitest.ReceiveWebhooks(t, func(int) int {
		if receiverUp.Load() {
			return http.StatusOK
		}
		return http.StatusServiceUnavailable
	})
	url := storetest.EmptyURL(t)
	startReplicas := func() []*process {
		args := []string{"--database-url", url, "--webhook-urls", hooks.URL, "--webhook-secret", apitest.WebhookSecret}
		return []*process{serve(t, nil, args...), serve(t, nil, args...)}
	}
	replicas := startReplicas()
	ann, idle := replicas[0].Guest(), replicas[1].Guest()
	g := apitest.Begin(apitest.JSON{"turn_seconds": 8}, ann, idle)
	for len(g.Seats[1].Columns[0].Boxes) == 0 {
		g = apitest.Step(g, ann, idle)
	}
	f := &follower{player: ann, game: g}
	f.followUntil(replicas, func(e oapi.Event) bool { return e.Type == oapi.EventTypeScored && *e.Seat == 0 && *e.Turn == 3 })

	before := *ann.Game(g.ID).Turn.Deadline
	for _, replica := range replicas {
		_ = replica.signal(t, os.Kill)
	}
	time.Sleep(time.Until(before)) // the deadline passes while nobody can move
	receiverUp.Store(true)
	skipQueueDelays(t, url)
	replicas = startReplicas()
	ann = ann.At(replicas[0].URL)
	g = ann.Game(g.ID)
	if g.Turn.Seat != 1 || !g.Turn.Deadline.After(before) {
		t.Errorf("after the restart the turn is %+v; its deadline was %v", g.Turn, before)
	}
	f.followUntil(replicas, func(e oapi.Event) bool { return e.Type == oapi.EventTypeFinished })

	log := apitest.Read[oapi.GameLog](ann.Get(apitest.Path(g, "/log")))
	if !reflect.DeepEqual(f.events, log.Events) {
		t.Errorf("the stream gave the versions %v of %d", view.Map(f.events, func(e oapi.Event) int { return e.Version }), log.Game.Version)
	}
	if seat := log.Game.Seats[1]; seat.State != oapi.SeatStateForfeited || seat.Misses != 3 {
		t.Errorf("the sleeper ended as %+v", seat)
	}
	want := slices.Concat([]oapi.NotificationType{"game.game_over", "game.invitation"},
		slices.Repeat([]oapi.NotificationType{"game.reminder"}, 3), slices.Repeat([]oapi.NotificationType{"game.your_turn"}, 4-*g.Starter))
	ann.Eventually(fmt.Sprint("the sleeper has been sent ", want), func() bool { return slices.Equal(hooks.For(idle), want) })

	stream := ann.Stream("/v1/me/stream")
	apitest.Next[oapi.Snapshot](stream, "Snapshot")
	if err := replicas[0].signal(t, os.Interrupt); err != nil {
		t.Errorf("stopping with a stream open: %v", err)
	}
}

func TestADeliveryInFlightSurvivesACrash(t *testing.T) {
	t.Parallel()
	inFlight, crashed := make(chan struct{}), make(chan struct{})
	hooks := apitest.ReceiveWebhooks(t, func(attempt int) int {
		if attempt > 1 {
			return http.StatusOK
		}
		close(inFlight)
		<-crashed
		return http.StatusBadGateway
	})
	url := storetest.EmptyURL(t)
	args := []string{"--database-url", url, "--webhook-urls", hooks.URL, "--webhook-secret", apitest.WebhookSecret}
	server := serve(t, nil, args...)
	ann, bob := server.Guest(), server.Guest()
	ann.Create(apitest.JSON{"seats": apitest.Seats(ann, bob)})
	<-inFlight
	_ = server.signal(t, os.Kill)
	close(crashed)

	skipQueueDelays(t, url)
	serve(t, nil, args...)
	ann.Eventually("the invitation arrives", func() bool { return len(hooks.For(bob)) == 1 })
}
