package store_test

import (
	"sync"
	"testing"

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
