package store_test

import (
	"context"
	"errors"
	"sync"
	"testing"
	"time"

	"valyum/store"
	"valyum/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

func TestAStepThatDoesNotFinishIsTakenAgain(t *testing.T) {
	t.Parallel()
	url := storetest.EmptyURL(t)
	run := func(sql string) {
		if _, err := storetest.Connect(t, url).Exec(t.Context(), sql); err != nil {
			t.Fatal(err)
		}
	}
	run("create table game_members (in_the_way integer)")
	if _, err := store.Open(t.Context(), store.Address{URL: url}); err == nil {
		t.Fatal("the step that creates game_members did not fail")
	}
	run("drop table game_members")
	storetest.Open(t, url)
}

func TestReplicasMigrateTogether(t *testing.T) {
	t.Parallel()
	url := storetest.EmptyURL(t)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			s, err := store.Open(t.Context(), store.Address{URL: url})
			if err != nil {
				t.Error(err)
				return
			}
			s.Close()
		})
	}
	group.Wait()
}

func TestAMigrationThatWaitsCanBeInterrupted(t *testing.T) {
	t.Parallel()
	url := storetest.EmptyURL(t)
	other := storetest.Connect(t, url)
	if _, err := other.Exec(t.Context(), "select pg_advisory_lock(hashtextextended('migration', 0))"); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { _, err := store.Open(ctx, store.Address{URL: url}); ended <- err }()
	for waiting := false; !waiting; time.Sleep(20 * time.Millisecond) {
		const waits = "select exists (select from pg_stat_activity where datname = current_database() and wait_event = 'advisory')"
		if err := other.QueryRow(t.Context(), waits).Scan(&waiting); err != nil {
			t.Fatal(err)
		}
	}
	interrupt()
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}

// A table that Tables missed would be missing from every backup.
func TestEveryTableOfEveryVersionIsKnownAsOurs(t *testing.T) {
	t.Parallel()
	conn := storetest.Connect(t, storetest.EmptyURL(t))
	versions := store.LatestVersions()
	for schema := 1; schema <= store.LatestVersions().Schema(); schema++ {
		versions["schema_migrations"] = schema
		var missed []string
		err := store.Migrate(t.Context(), conn.Config(), versions)
		if err == nil {
			err = conn.QueryRow(t.Context(), `select array(select tablename::text from pg_tables
				where schemaname = 'public' and tablename <> all($1) and tablename not like '%schema_migrations')`, versions.Tables()).Scan(&missed)
		}
		if err != nil || len(missed) > 0 {
			t.Fatalf("schema %d: %v, %v", schema, missed, err)
		}
	}
}
