package integration_test

import (
	"slices"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestBotsPlayASeriesOnAnyReplica(t *testing.T) {
	s := start(t)
	me := s.RegisterFast("ann")
	seats := []JSON{{"player_id": "me"}, {"bot": "beginner"}, {"bot": "club"}, {"bot": "expert"}, {"bot": "champion"}}
	me.Post("/v1/games", JSON{"ruleset": "valyum", "dice": "real", "seats": seats}).RefusedAt("invalid_value", "dice")
	series := apitest.Read[oapi.Series](me.Post("/v1/series", JSON{"ruleset": "valyum", "variant": "down", "seats": seats}))
	other := s.Replica()
	for g := me.Game(series.CurrentGameID); g.Status == oapi.StatusActive; {
		if g.Turn.Seat == 0 {
			g = apitest.Step(g, me)
		} else {
			me.Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}).Refused("not_your_turn")
			other.Sweep()
			g = me.Game(g.ID)
		}
		if g.Status == oapi.StatusFinished {
			s.CheckLog(me, g.ID)
			equal(t, "the expert's errors", apitest.Read[oapi.Review](me.Get(apitest.Path(g, "/review"))).Seats[3].Errors, 0)
		}
		if g.NextGameID != nil {
			g = me.Game(*g.NextGameID)
		}
	}
	equal(t, "boards", []int{board(me, "valyum/down/best?of=series").Total, board(me, "valyum/down/wins").Total}, []int{1, 0})
}

func TestTheSweeperIsWokenWheneverABotGetsItsTurn(t *testing.T) {
	s := start(t)
	me := s.Guest()
	seats := []JSON{{"player_id": "me"}, {"bot": "beginner"}, {"bot": "beginner"}}
	g := me.Game(apitest.Read[oapi.Series](me.Post("/v1/series", JSON{"ruleset": "valyum", "variant": "down", "seats": seats})).CurrentGameID)
	for g.Status == oapi.StatusActive {
		woken := len(s.App.Play.BotsWaiting()) > 0
		equal(t, "woken", woken, g.Turn.Seat > 0)
		switch {
		case woken:
			<-s.App.Play.BotsWaiting()
			s.Sweep()
			g = me.Game(g.ID)
		case g.Series.GameNumber == 2:
			g = me.Act(g, "resign", nil) // the bots play on
		default:
			g = apitest.Step(g, me)
		}
		if g.NextGameID != nil {
			g = me.Game(*g.NextGameID)
		}
	}
	equal(t, "the last game", g.Series.GameNumber, 3)
}

// BenchmarkBotAnswer times a bot's turn, from the player's last move, on a working replica.
func BenchmarkBotAnswer(b *testing.B) {
	s := apitest.Start(b)
	s.RunBackgroundJobs()
	me := s.Guest()
	for _, level := range []string{"expert", "champion"} {
		b.Run(level, func(b *testing.B) {
			for b.Loop() {
				var waits []float64
				for g := me.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"bot": level}}}); g.Status == oapi.StatusActive; {
					if g.Turn.Seat == 0 {
						g = apitest.Step(g, me)
						continue
					}
					began := time.Now()
					for version := g.Version; g.Version == version; {
						time.Sleep(time.Millisecond)
						g = me.Game(g.ID)
					}
					waits = append(waits, time.Since(began).Seconds()*1000)
				}
				slices.Sort(waits[1:])
				b.ReportMetric(waits[0], "ms-first")
				b.ReportMetric(waits[len(waits)/2], "ms-median")
				b.ReportMetric(waits[len(waits)-1], "ms-slowest-later")
			}
		})
	}
}
