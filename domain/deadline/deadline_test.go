package deadline_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"valyum/domain/deadline"
)

func TestRunAgreesWithAClockThatTicks(t *testing.T) {
	start := time.Date(2026, time.March, 1, 0, 0, 0, 0, time.UTC)
	random := rand.New(rand.NewPCG(1, 0))
	hours := func(n int) time.Duration { return time.Duration(random.IntN(n)) * time.Hour }
	for range 2000 {
		pauses := make([]deadline.Pause, random.IntN(5))
		for i := range pauses {
			pauses[i].From = start.Add(hours(40) - 10*time.Hour)
			pauses[i].Until = pauses[i].From.Add(hours(12))
		}
		length := time.Hour + hours(20)
		want := start
		for left := length; left > 0; want = want.Add(time.Hour) {
			if !slices.ContainsFunc(pauses, func(p deadline.Pause) bool { return p.Covers(want) }) {
				left -= time.Hour
			}
		}
		if got := deadline.Compute(start, length, pauses); !got.Equal(want) {
			t.Fatalf("%v through %v ends at %v, want %v", length, pauses, got, want)
		}
	}
}
