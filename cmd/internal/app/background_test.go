package app

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestAWakeCutsALoopsPauseShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 2*tick)
		defer cancel()
		wake, began := make(chan struct{}), time.Now()
		time.AfterFunc(tick/5, func() { wake <- struct{}{} })
		var steps []time.Duration
		new(App).run(ctx, loop{pause: tick, wake: wake, timeout: stepTimeout, do: func(context.Context) (bool, error) {
			steps = append(steps, time.Since(began))
			return false, nil
		}})
		if want := []time.Duration{0, tick / 5, tick/5 + tick}; !slices.Equal(steps, want) {
			t.Errorf("steps at %v, want %v", steps, want)
		}
	})
}
