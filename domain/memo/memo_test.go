package memo

import (
	"sync"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"
)

func TestAValueIsBuiltOnceUntilItIsStaleOrCrowdedOut(t *testing.T) {
	cache := New[string, int](10)
	var builds atomic.Int32
	get := func(key string, version, size int) {
		got, err := cache.Get(t.Context(), uuid.UUID{1}, key, func(v int) bool { return v == version }, func() (int, int, error) {
			builds.Add(1)
			return version, size, nil
		})
		if got != version || err != nil {
			t.Errorf("%s: got %d, %v; want %d", key, got, err, version)
		}
	}
	want := func(what string, count int32) {
		t.Helper()
		if got := builds.Swap(0); got != count {
			t.Errorf("%s: %d builds, want %d", what, got, count)
		}
	}
	var readers sync.WaitGroup
	for range 40 {
		readers.Go(func() { get("a", 1, 6) })
	}
	readers.Wait()
	want("forty readers", 1)
	get("b", 1, 4)
	get("a", 2, 6)
	get("b", 1, 4)
	want("a second key, and a new version of the first", 2)
	get("c", 1, 99)
	get("c", 1, 99)
	get("b", 1, 4)
	want("a value over the limit, and one that it crowded out", 2)
}
