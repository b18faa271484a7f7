package integration_test

import (
	"reflect"
	"sync"
	"testing"

	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

type JSON = apitest.JSON

const (
	key            = "Idempotency-Key"
	countingSecret = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f"
)

func start(t *testing.T, options ...apitest.Option) *apitest.Service {
	t.Helper()
	t.Parallel()
	return apitest.Start(t, options...)
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// concurrently sends n requests at once.
func concurrently(n int, send func(i int) *apitest.Response) []*apitest.Response {
	responses := make([]*apitest.Response, n)
	var group sync.WaitGroup
	for i := range responses {
		group.Go(func() { responses[i] = send(i) })
	}
	group.Wait()
	return responses
}

// outcomes counts answers by their code, with "" for a success and "replayed" for a repeat.
func outcomes(responses []*apitest.Response) map[string]int {
	counts := map[string]int{}
	for _, r := range responses {
		if r.Replayed() {
			counts["replayed"]++
		} else {
			counts[r.Code()]++
		}
	}
	return counts
}
