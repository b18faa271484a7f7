package integration_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/storetest"
)

func TestBeingUnableToWriteIsAnOutageOnEveryReplica(t *testing.T) {
	var log, otherLog apitest.Log
	s := start(t, log.Capture)
	other := s.Replica(otherLog.Capture)
	g, mover, _ := underWay(s, JSON{"turn_seconds": 3600, "on_timeout": "forfeit"})
	db := storetest.Connect(t, s.DatabaseURL)
	exec := func(sql string) { _, err := db.Exec(t.Context(), sql); s.Check(err) }
	// As on a full disk, what needs new space is refused, and the heartbeat is not.
	exec(`create function full_disk() returns trigger language plpgsql as 'begin raise disk_full; end';
		create trigger full_disk before insert on events execute function full_disk();
		create function no_new_table() returns event_trigger language plpgsql as 'begin raise disk_full; end';
		create event trigger no_new_table on ddl_command_start when tag in ('CREATE TABLE AS') execute function no_new_table()`)
	s.RunBackgroundJobs()
	other.RunBackgroundJobs()

	refused := mover.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version})
	equal(t, "the refusal", refused.Problem().Detail, "The server cannot save anything just now: try again shortly.")
	s.Get("/readyz").Refused("unavailable")
	s.Eventually("the other replica is not ready either", func() bool { return other.Get("/readyz").Code() == "unavailable" })
	// Time passes in steps too short to be an outage in themselves, and for longer than one refusal is remembered.
	before := *mover.Game(g.ID).Turn.Deadline
	for range 10 {
		s.Clock.Skip(time.Second)
		time.Sleep(400 * time.Millisecond)
	}
	other.Get("/readyz").Refused("unavailable")

	exec(`drop function full_disk, no_new_table cascade`)
	s.Eventually("both are ready", func() bool { return s.Get("/readyz").Code()+other.Get("/readyz").Code() == "" })
	s.Eventually("the time is given back", func() bool { return mover.Game(g.ID).Turn.Deadline.Sub(before) >= 14*time.Second })
	s.Eventually("both say that it is over, whichever found out first", func() bool {
		return log.Mentions("takes writes again") != nil && otherLog.Mentions("takes writes again") != nil
	})
	apitest.Step(g, mover)
}

func onTheRealClock(c *app.Config) { c.Clock = nil }

// startWithDatabaseClock returns a replica that keeps its own time, and a function that puts its database's clock off by some amount.
func startWithDatabaseClock(t *testing.T) (s *apitest.Service, shift func(time.Duration)) {
	t.Parallel()
	url := storetest.URL(t)
	db := storetest.Connect(t, url)
	must(db.Exec(t.Context(), `create table jump as select interval '0' as length;
		create function public.clock_timestamp() returns timestamptz language sql as 'select pg_catalog.clock_timestamp() + length from jump';
		alter database `+db.Config().Database+` set search_path = public, pg_catalog`))
	return apitest.StartOn(t, url, time.Now(), onTheRealClock), func(d time.Duration) { must(db.Exec(t.Context(), "update jump set length = $1", d)) }
}

func TestAShortJumpOfTheClockChangesNothing(t *testing.T) {
	s, shift := startWithDatabaseClock(t)
	s.RunBackgroundJobs()
	running, mover, _ := underWay(s, JSON{"turn_seconds": 3600, "on_timeout": "forfeit"})
	for _, jump := range []time.Duration{day, -day} {
		shift(jump)
		s.Sweep()
		during, duringMover, _ := underWay(s, JSON{"turn_seconds": 600, "on_timeout": "forfeit"})
		started := s.Replica(onTheRealClock)
		equal(t, "the clock of a replica that starts during a jump", time.Until(started.App.Now()).Round(time.Minute), 0)
		shift(0)
		s.Sweep()
		equal(t, fmt.Sprint("a turn from before a jump of ", jump), left(s, mover, running), time.Hour)
		equal(t, "a turn begun during it", left(s, duringMover, during), 10*time.Minute)
	}
}

func TestAServerThatStartsDuringAJumpIsPutRightAtOnce(t *testing.T) {
	s, shift := startWithDatabaseClock(t)
	running, mover, _ := underWay(s, JSON{"turn_seconds": 3600, "on_timeout": "forfeit"})
	for _, jump := range []time.Duration{day, -day} {
		shift(jump)
		restarted := s.Replica(onTheRealClock)
		equal(t, "with nothing else to go by", time.Until(restarted.App.Now()).Round(time.Minute), jump)
		equal(t, "the date that clients count from", time.Until(must(http.ParseTime(restarted.Get("/readyz").Header.Get("Date")))).Round(time.Minute), jump)
		shift(0)
		restarted.Sweep()
		fresh, freshMover, _ := underWay(restarted, JSON{"turn_seconds": 600, "on_timeout": "forfeit"})
		equal(t, "the turns", []time.Duration{left(s, mover, running), left(s, freshMover, fresh)}, []time.Duration{time.Hour, 10 * time.Minute})
	}
}

func TestTheClockBeingSetBackCostsNobodyTheirTurn(t *testing.T) {
	s := start(t)
	running, mover, _ := underWay(s, JSON{"turn_seconds": 3600, "on_timeout": "forfeit"})
	s.Advance(40 * time.Minute)
	s.Clock.Skip(day)
	s.Sweep()
	tomorrow := s.Clock.Now()
	s.Clock.Skip(-day)

	restarted := s.Replica()
	equal(t, "the running turn", left(s, mover.At(restarted.URL), running), 20*time.Minute)
	fresh, freshMover, _ := underWay(s, JSON{"turn_seconds": 600, "on_timeout": "forfeit"})
	equal(t, "a new turn", left(s, freshMover, fresh), 10*time.Minute)

	// A sweep that began before the clock was set back judges nothing.
	s.Clock.Skip(day)
	_, err := s.App.Play.Sweep(t.Context(), tomorrow)
	s.Check(err)
	s.Clock.Skip(-day)
	equal(t, "after a late sweep", mover.Game(running.ID).Status, oapi.StatusActive)

	s.Clock.Skip(time.Hour)
	s.Sweep()
	equal(t, "after a real outage", left(s, freshMover, fresh), 10*time.Minute)
	s.Advance(21 * time.Minute)
	equal(t, "in the end", eventsAfter(mover, running)[0], "timed_out")
}

func TestAClockThatIsADayBehindForAWhileCostsNobodyTheirTurn(t *testing.T) {
	s := start(t)
	s.Clock.Skip(-day)
	s.Sweep()
	g, mover, _ := underWay(s, JSON{"turn_seconds": 600, "on_timeout": "forfeit"})
	s.Clock.Skip(day)
	s.Sweep()
	equal(t, "a turn begun yesterday", left(s, mover, g), 10*time.Minute)
}
