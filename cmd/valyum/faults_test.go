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

var faultRounds = flag.Int("rounds", 1, "how many times each fault is brought about")

// Each fault returns once nothing more is being done to the service.
var faults = []struct {
	name  string
	cause func(s *stack, random *rand.Rand)
}{
	{"SIGKILL a replica", func(s *stack, random *rand.Rand) {
		i := random.IntN(len(s.replicas))
		_ = s.replicas[i].signal(s.t, os.Kill)
		s.startReplica(i)
	}},
	{"SIGKILL PostgreSQL", func(s *stack, _ *rand.Rand) {
		s.kill("postgres" + s.primary() + "/postmaster.pid")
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
	{"SIGKILL the primary's node", func(s *stack, _ *rand.Rand) {
		primary := s.primary()
		off := filepath.Join(s.dir, "patroni"+primary+".off")
		s.Check(os.WriteFile(off, nil, 0o600))
		s.kill("patroni" + primary + ".pid")
		s.kill("postgres" + primary + "/postmaster.pid")
		s.Eventually("a standby is promoted", func() bool { return !slices.Contains([]string{"", primary}, s.nodes()["leader"]) })
		s.Check(os.Remove(off))
	}},
}

func TestFaults(t *testing.T) {
	const pairs = 16
	s, random := newStack(t), rand.New(rand.NewPCG(8, 2))
	l := startClients(s.Client, pairs)
	awaitMoves := func(n int64) {
		from := l.moves.Load()
		s.Eventually("moves are acknowledged", func() bool { return l.moves.Load() >= from+n })
	}
	outages := map[string][]time.Duration{}
	for round := range *faultRounds {
		for _, i := range random.Perm(len(faults)) {
			awaitMoves(int64(200 + random.IntN(300)))
			began := time.Now()
			faults[i].cause(s, random)
			awaitMoves(2 * pairs)
			outages[faults[i].name] = append(outages[faults[i].name], time.Since(began))
			t.Logf("round %d: %s: playing again after %.1f s", round+1, faults[i].name, time.Since(began).Seconds())
			s.awaitHealth()
		}
	}
	l.stop()
	s.Check(l.audit(t, s.databaseURL(5432)))
	if l.replays.Load() == 0 {
		t.Error("no fault fell between a commit and its answer")
	}
	for _, fault := range faults {
		t.Logf("%s: %s", fault.name, spread(outages[fault.name]))
	}
	t.Logf("503 answers: %s", spread(l.refusals))
	t.Logf("%d moves in %d games, each stored once; %d requests were answered as replays", l.moves.Load(), len(l.games), l.replays.Load())
}

func spread(times []time.Duration) string {
	slices.Sort(times)
	return fmt.Sprintf("%d times, median %.3f s, longest %.3f s", len(times), times[len(times)/2].Seconds(), times[len(times)-1].Seconds())
}

func TestFaultsInAWriteAreCaught(t *testing.T) {
	for complaint, trigger := range map[string]string{
		"is lost":               `after insert on events for each row when (new.version = 20) execute function spoil('delete from events where version = 19')`,
		"differ from a rebuild": `after insert on board_counts execute function spoil('update board_counts set players = 3')`,
	} {
		url := storetest.URL(t)
		server := serve(t, nil, "--database-url", url)
		db := storetest.Connect(t, url)
		_, err := db.Exec(t.Context(), `
			create function spoil() returns trigger language plpgsql as 'begin execute tg_argv[0]; return null; end';
			create trigger broken `+trigger)
		server.Check(err)
		l := startClients(server.Client, 1)
		l.stop()
		_, err = db.Exec(t.Context(), "drop function spoil cascade") // or it would spoil the rebuild in the same way
		server.Check(err)
		if err := l.audit(t, url); err == nil || !strings.Contains(err.Error(), complaint) {
			t.Errorf("with a trigger %s, the audit found: %v", trigger, err)
		}
	}
}
