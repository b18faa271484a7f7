//go:build linux && faults

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"valyum/store/storetest"
)

var faultRounds = flag.Int("rounds", 1, "how many times each fault is caused; one that takes a failover, a fifth as many")

type fault struct {
	name string
	// cause returns once nothing more is being done to the service.
	cause func(s *stack, random *rand.Rand)
}

var quickFaults = []fault{
	{"SIGKILL a replica", func(s *stack, random *rand.Rand) {
		i := random.IntN(len(s.replicas))
		_ = s.replicas[i].signal(s.t, os.Kill)
		s.startReplica(i)
	}},
	{"SIGKILL PostgreSQL", func(s *stack, _ *rand.Rand) {
		s.killPostgreSQL(s.primary())
		time.Sleep(500 * time.Millisecond) // for its backends to notice
	}},
	{"cut the database's connections", func(s *stack, _ *rand.Rand) {
		defer s.cut(s.database)()
		s.awaitReadiness(http.StatusServiceUnavailable)
	}},
	{"stall the database's connections", func(s *stack, _ *rand.Rand) {
		defer s.dropTraffic(s.database, "upstream")()
		s.awaitReadiness(http.StatusServiceUnavailable)
	}},
	{"lose the database's answers", func(s *stack, random *rand.Rand) {
		defer s.dropTraffic(s.database, "downstream")()
		time.Sleep(time.Duration(200+random.IntN(1000)) * time.Millisecond)
	}},
	{"lose the service's answers", func(s *stack, random *rand.Rand) {
		defer s.dropTraffic(s.web, "downstream")()
		time.Sleep(time.Duration(200+random.IntN(1000)) * time.Millisecond)
	}},
	{"fill the primary's disk", func(s *stack, _ *rand.Rand) {
		defer s.machines.fillDisk(s.primary())()
		s.awaitReadiness(http.StatusServiceUnavailable)
	}},
	{"move the primary's clock by a day", func(s *stack, random *rand.Rand) {
		noticed := func() int { return strings.Count(s.replicas[0].stderr.String(), "the clock has jumped") }
		before := noticed()
		defer s.machines.shiftClock(s.primary(), []string{"+1d", "-1d"}[random.IntN(2)])()
		s.Eventually("a replica notices", func() bool { return noticed() > before })
		time.Sleep(2 * time.Second)
	}},
}

// failovers take half a minute each, so they come in every fifth round.
var failovers = []fault{
	{"SIGKILL the primary's node", func(s *stack, _ *rand.Rand) {
		primary := s.primary()
		patroni := filepath.Join(s.dir, "patroni"+primary)
		s.Check(os.WriteFile(patroni+".off", nil, 0o600))
		s.kill(patroni + ".pid")
		s.killPostgreSQL(primary)
		s.awaitFailover(primary)
		s.Check(os.Remove(patroni + ".off"))
	}},
	{"unplug the primary's node", func(s *stack, _ *rand.Rand) {
		primary := s.primary()
		defer s.machines.unplug(primary)()
		s.awaitFailover(primary)
	}},
	{"cut the primary from the other nodes, but not from its clients", func(s *stack, _ *rand.Rand) {
		primary := s.primary()
		defer s.machines.cutFromPeers(primary)()
		s.awaitFailover(primary)
	}},
}

func TestFaults(t *testing.T) {
	if !inOwnNamespaces(t, "rounds") {
		return
	}
	const pairs, clubs = 16, 4
	s, random := newStack(t), rand.New(rand.NewPCG(8, 2))
	l := startClients(s.Client, pairs, clubs)
	awaitMoves := func(n int64) {
		from := l.moves.Load()
		s.Eventually("moves are acknowledged", func() bool { s.Check(l.problem()); return l.moves.Load() >= from+n })
	}
	outages, caused := map[string][]time.Duration{}, 0
	for round := range *faultRounds {
		faults := quickFaults
		if round%5 == 0 {
			faults = slices.Concat(quickFaults, failovers)
		}
		for _, i := range random.Perm(len(faults)) {
			awaitMoves(int64(200 + random.IntN(300)))
			began := time.Now()
			faults[i].cause(s, random)
			awaitMoves(2 * pairs)
			outages[faults[i].name] = append(outages[faults[i].name], time.Since(began))
			caused++
			t.Logf("round %d: %s: playing again after %.1f s", round+1, faults[i].name, time.Since(began).Seconds())
			s.awaitHealth()
		}
	}
	l.stop()
	s.Check(l.audit(t, s.databaseURL(5432)))
	if l.replays.Load() == 0 {
		t.Error("no fault fell between a commit and its answer")
	}
	for _, fault := range slices.Concat(quickFaults, failovers) {
		t.Logf("%s: %s", fault.name, spread(outages[fault.name]))
	}
	t.Logf("503 answers: %s", spread(l.refusals))
	t.Logf("Through %d faults, each of these was stored once: %d moves in %d games; %d tables' reports and %d playoff matches in %d seasons",
		caused, l.moves.Load(), len(l.games), reportsPerSeason*len(l.seasons), matchesPerPlayoff*len(l.seasons), len(l.seasons))
	t.Logf("%d requests were answered as replays", l.replays.Load())
}

func spread(times []time.Duration) string {
	slices.Sort(times)
	return fmt.Sprintf("%d times, median %.3f s, longest %.3f s", len(times), times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
}

func TestFaultsInAWriteAreCaught(t *testing.T) {
	for complaint, trigger := range map[string]string{
		"is lost":               `after insert on events for each row when (new.version = 20) execute function spoil('delete from events where version = 19')`,
		"differ from a rebuild": `after insert on board_counts execute function spoil('update board_counts set players = 3')`,
		"was acknowledged with": `after update on seasons execute function spoil('update league_tables set seats = replace(seats::text, ''"score":2'', ''"score":1'')::json')`,
		"logged twice": `after insert on corrections for each row when (new.reason = '') execute function spoil(
			'insert into corrections (season_id, at, action, reason, round, table_label, member_id, name, old_result, new_result)
			select season_id, at, action, ''again'', round, table_label, member_id, name, old_result, new_result from corrections limit 1')`,
		"dated": `after insert on events execute function spoil('update events set at = now() + interval ''1 day'' where version = 5')`,
	} {
		url := storetest.URL(t)
		server := serve(t, nil, "--database-url", url)
		db := storetest.Connect(t, url)
		_, err := db.Exec(t.Context(), `
			create function spoil() returns trigger language plpgsql as 'begin execute tg_argv[0]; return null; end';
			create trigger broken `+trigger)
		server.Check(err)
		l := startClients(server.Client, 1, 1)
		l.stop()
		_, err = db.Exec(t.Context(), "drop function spoil cascade") // or it would spoil the rebuild in the same way
		server.Check(err)
		if err := l.audit(t, url); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("with a trigger %s, the audit found: %v", trigger, err)
		}
	}
}
