package gate

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

func TestABusyKeyLeavesSlotsForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, release, started := New(2), make(chan struct{}), make(chan byte, 5)
		for _, key := range []byte{1, 1, 1, 2, 3} {
			go func() { _ = g.Do(t.Context(), uuid.UUID{key}, func() error { started <- key; <-release; return nil }) }()
			synctest.Wait()
		}
		if len(started) != 2 || !slices.Equal([]byte{<-started, <-started}, []byte{1, 2}) {
			t.Error("the running jobs are not the first of keys 1 and 2")
		}
		cancelled, cancel := context.WithCancel(t.Context())
		cancel()
		if err := g.Do(cancelled, uuid.UUID{1}, func() error { return nil }); !errors.Is(err, fault.Unavailable) {
			t.Errorf("a job that gave up waiting got %v", err)
		}
		close(release)
		synctest.Wait()
		if len(started) != 3 || len(g.queues) != 0 {
			t.Errorf("%d more jobs ran, and %d queues are left", len(started), len(g.queues))
		}
	})
}
