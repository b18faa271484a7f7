package deadline_test

import (
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"valyum/domain/deadline"
)

// follow has a clock beat for some time beside a database that is off by some amount, and returns how far off the clock then is.
func follow(clock *deadline.Clock, databaseOff, lasting time.Duration) time.Duration {
	for end := time.Now().Add(lasting); time.Now().Before(end); time.Sleep(time.Second / 4) {
		clock.Follow(deadline.LastHeartbeat{At: clock.Now(), DatabaseTime: time.Now().Add(databaseOff)}, time.Now())
	}
	return time.Until(clock.Now())
}

func TestTheClockFollowsOnlyAJumpThatLasts(t *testing.T) {
	for _, jump := range []time.Duration{24 * time.Hour, -24 * time.Hour, 5 * time.Second, -5 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			clock := deadline.NewClock(slog.New(slog.DiscardHandler))
			for i, step := range []struct{ databaseOff, lasting, want time.Duration }{
				{time.Hour, time.Second, time.Hour}, // the first reading sets it
				{time.Hour + jump, 59 * time.Second, time.Hour},
				{time.Hour, time.Second, time.Hour},
				{time.Hour + jump, 59 * time.Second, time.Hour},
				{time.Hour + jump, 2 * time.Second, time.Hour + jump},
				{time.Hour + jump + time.Second/2, time.Second, time.Hour + jump + time.Second/2}, // drift is followed at once
			} {
				if got := follow(clock, step.databaseOff, step.lasting); got != step.want {
					t.Errorf("a jump of %s, step %d: the clock is off by %s, not %s", jump, i, got, step.want)
				}
			}
		})
	}
}

func TestTheClockFollowsAnotherReplicaAtOnceAndIgnoresASlowAnswer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := deadline.NewClock(slog.New(slog.DiscardHandler))
		follow(clock, 0, time.Second)

		asked := time.Now()
		time.Sleep(9 * time.Second)
		clock.Follow(deadline.LastHeartbeat{At: asked, DatabaseTime: asked}, asked)
		if off := time.Until(clock.Now()); off != 0 {
			t.Errorf("a slow answer moved the clock by %s", off)
		}

		tomorrow := time.Now().Add(24 * time.Hour)
		clock.Follow(deadline.LastHeartbeat{At: tomorrow.Add(-time.Second / 4), DatabaseTime: tomorrow}, time.Now())
		if !clock.Now().Equal(tomorrow) {
			t.Errorf("another replica beats at %s, but this one is at %s", tomorrow, clock.Now())
		}
	})
}
