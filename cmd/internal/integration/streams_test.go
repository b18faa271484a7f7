package integration_test

import (
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/storetest"
)

func heartbeat(every time.Duration) apitest.Option {
	return func(c *app.Config) { c.Streams.Heartbeat = every }
}

// Without heartbeats, only a wake-up can bring an event.
var noHeartbeat = heartbeat(time.Hour)

func expectVersions(t *testing.T, stream *apitest.Stream, first, last int) {
	t.Helper()
	for version := first; version <= last; version++ {
		equal(t, "version", apitest.Next[oapi.Event](stream, "Event").Version, version)
	}
}

func expectEnd(t *testing.T, stream *apitest.Stream) {
	t.Helper()
	if m, more := stream.Event(); more {
		t.Errorf("the stream went on with %+v", m)
	}
}

func TestAStreamResumesOnAnyReplica(t *testing.T) {
	s := start(t, noHeartbeat)
	other := s.Replica(noHeartbeat)
	me := s.Guest()
	g := me.Create(nil)
	path := apitest.Path(g, "/stream")
	stream := me.Stream(path)
	for g.Version < 5 {
		g = apitest.Step(g, me)
	}
	expectVersions(t, stream, 1, 5)
	_ = stream.Body.Close()
	for g.Version < 9 {
		g = apitest.Step(g, me)
	}
	stream = me.At(other.URL).Stream(path+"?after=2", "Last-Event-ID", "5")
	expectVersions(t, stream, 6, 9)
	g = apitest.Finish(g, me)
	expectVersions(t, stream, 10, g.Version)
	expectEnd(t, stream)
	equal(t, "after the end", me.Get(path, "Last-Event-ID", "31").Status, http.StatusNoContent)
	me.Get(path, "Last-Event-ID", "latest").RefusedAt("invalid_value", "Last-Event-ID")
}

func TestLosingTheListeningConnectionLosesNoEvent(t *testing.T) {
	s := start(t, noHeartbeat)
	me := s.Guest()
	g := me.Create(JSON{"visibility": "public"})
	stream := s.Replica(noHeartbeat).Stream(apitest.Path(g, "/stream"))
	expectVersions(t, stream, 1, 2)
	conn, cut := storetest.Connect(t, s.DatabaseURL), 0
	s.Eventually("both listeners are cut", func() bool {
		tag, err := conn.Exec(t.Context(),
			`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and query like 'listen %'`)
		s.Check(err)
		cut += int(tag.RowsAffected())
		return cut >= 2
	})
	for version := 3; version <= 4; version++ {
		g = apitest.Step(g, me)
		expectVersions(t, stream, version, version)
	}
}

func TestAStreamSurvivesTheDatabaseBeingAway(t *testing.T) {
	s := start(t, heartbeat(20*time.Millisecond))
	me := s.Guest()
	g := me.Create(nil)
	stream := me.Stream(apitest.Path(g, "/stream?after=2"))
	restore := storetest.Disconnect(t, s.DatabaseURL)
	for range 10 {
		m, _ := stream.Read()
		equal(t, "meanwhile", m, apitest.Message{Comment: "heartbeat"})
	}
	restore()
	s.Eventually("a move succeeds", func() bool { return me.Post(apitest.Path(g, "/rolls"), JSON{"version": 2}, key, "k").Code() == "" })
	expectVersions(t, stream, 3, 3)
}

func TestMyStream(t *testing.T) {
	s := start(t, noHeartbeat)
	ann, bob := s.Guest(), s.Guest()
	solo := ann.Create(nil)
	ann.Act(ann.Create(nil), "resign", nil)
	stream := ann.At(s.Replica(noHeartbeat).URL).Stream("/v1/me/stream")
	equal(t, "snapshot", apitest.Next[oapi.Snapshot](stream, "Snapshot").Games, []oapi.Glance{{
		GameID:  solo.ID,
		Version: 2,
		Status:  "active",
		MyTurn:  true,
		Ongoing: true,
	}})
	expect := func(g oapi.Game, want oapi.Glance) {
		t.Helper()
		want.GameID, want.Version, want.Status = g.ID, g.Version, g.Status
		equal(t, "change", apitest.Next[oapi.Glance](stream, "Glance"), want)
	}

	g := bob.Create(JSON{"seats": apitest.Seats(bob, ann)})
	expect(g, oapi.Glance{Invited: true, Ongoing: true})
	g = ann.Act(g, "join", nil)
	for range 3 {
		expect(g, oapi.Glance{MyTurn: g.Turn.Seat == 1, Ongoing: true})
		g = apitest.Step(g, ann, bob)
	}
	expect(g, oapi.Glance{MyTurn: g.Turn.Seat == 1, Ongoing: true})
	expect(bob.Act(g, "resign", nil), oapi.Glance{})

	g = bob.Create(JSON{"visibility": "public", "seats": append([]JSON{{"open": true}}, meAndAnyone...)})
	expect(ann.Act(g, "join", nil), oapi.Glance{Ongoing: true})
	expect(ann.Act(g, "decline", nil), oapi.Glance{})
}

func TestTicketsOpenOneStreamAndNothingElse(t *testing.T) {
	s := start(t, heartbeat(20*time.Millisecond))
	me := s.Guest()
	g, another := me.Create(nil), me.Create(nil)
	ticket := apitest.Read[oapi.StreamTicket](me.Post("/v1/stream-tickets", JSON{"game_id": g.ID}))
	mine := s.Stream(apitest.Read[oapi.StreamTicket](me.Post("/v1/stream-tickets", nil)).URL)
	stream := s.Stream(ticket.URL)
	expectVersions(t, stream, 1, 2)
	apitest.Next[oapi.Snapshot](mine, "Snapshot")

	s.Get(apitest.Path(g, "/stream")).Refused("not_found")
	s.Guest().Post("/v1/stream-tickets", JSON{"game_id": g.ID}).Refused("not_found")
	s.Get(apitest.Path(another, "/stream?ticket="+ticket.Ticket)).Refused("unauthenticated")
	s.Get("/v1/me/stream?ticket=" + me.Token).Refused("unauthenticated")
	s.Get("/v1/me", "Authorization", "Bearer "+ticket.Ticket).Refused("unauthenticated")

	s.Clock.Skip(11 * time.Minute)
	s.Get(ticket.URL).Refused("token_expired")
	apitest.Step(g, me)
	expectVersions(t, stream, 3, 3)
	me.Do(http.MethodDelete, "/v1/sessions/current", nil).OK()
	expectEnd(t, stream)
}
