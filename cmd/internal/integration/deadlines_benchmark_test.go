package integration_test

import (
	"slices"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

// BenchmarkTimeouts lets 500 five-second turns, begun one after another, run out under two replicas.
func BenchmarkTimeouts(b *testing.B) {
	for b.Loop() {
		s := apitest.Start(b)
		s.RunBackgroundJobs()
		s.Replica().RunBackgroundJobs()
		me := s.Guest()
		games := make([]oapi.Game, 500)
		for i := range games {
			games[i] = apitest.Step(me.Create(JSON{"turn_seconds": 5, "on_timeout": "forfeit"}), me)
		}
		s.Eventually("every game is over", func() bool { return len(gameIDs(me, "/v1/games?status=active&limit=1")) == 0 })
		var late []time.Duration
		for _, g := range games {
			late = append(late, me.Game(g.ID).EndedAt.Sub(*g.Turn.Deadline))
		}
		b.ReportMetric(1000*median(late), "median-ms-late")
		b.ReportMetric(1000*slices.Max(late).Seconds(), "most-ms-late")
	}
	b.ReportMetric(0, "ns/op")
}
