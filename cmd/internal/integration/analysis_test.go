package integration_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestAnalysis(t *testing.T) {
	s := start(t)
	analyse := func(position JSON) oapi.Analysis {
		position["ruleset"] = "valyum"
		return apitest.Read[oapi.Analysis](s.Post("/v1/analysis", position))
	}
	blank := []JSON{{"boxes": JSON{}}}
	equal(t, "a blank sheet", analyse(JSON{"columns": blank}), oapi.Analysis{
		Exact:         true,
		ExpectedTotal: 215.1306,
		Moves:         []oapi.ValuedMove{},
	})
	a := analyse(JSON{"columns": blank, "dice": []int{6, 6, 6, 6, 6}})
	equal(t, "five sixes", []any{len(a.Moves), a.Moves[0].ExpectedTotal, a.Moves[0].Hold}, []any{14 + 5, a.ExpectedTotal, (*[]int)(nil)})
	s.Post("/v1/analysis", JSON{
		"ruleset": "valyum",
		"columns": []JSON{{"boxes": JSON{"fours": 13}}},
	}).RefusedAt("impossible_points", "columns[0].boxes.fours")
}

func TestFollowingHintsMakesNoErrors(t *testing.T) {
	s := start(t)
	me, other := s.Guest(), s.Guest()
	me.Get(apitest.Path(me.Create(nil), "/hint")).Refused("forbidden")
	g := me.Create(JSON{"hints": true, "visibility": "public"})
	other.Get(apitest.Path(g, "/hint")).Refused("not_your_turn")
	me.Get(apitest.Path(g, "/review")).Refused("game_not_over")
	for g.Status == oapi.StatusActive {
		switch moves := apitest.Read[oapi.Analysis](me.Get(apitest.Path(g, "/hint"))).Moves; {
		case len(moves) == 0:
			g = apitest.Step(g, me)
		case moves[0].Box != nil:
			g = me.Act(g, "scores", JSON{"version": g.Version, "box": moves[0].Box})
		default:
			g = me.Act(g, "rolls", JSON{"version": g.Version, "hold": moves[0].Hold})
		}
	}
	seat := apitest.Read[oapi.Review](s.Get(apitest.Path(g, "/review"))).Seats[0]
	equal(t, "review", []any{g.Ranked, seat.Errors, seat.Grade, int(math.Round(seat.Par + seat.Luck))},
		[]any{false, 0.0, oapi.SeatReviewGradePerfect, g.Seats[0].Total})
}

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

// BenchmarkBotAnswer times a bot's turn, from the player's last move, on a working replica.
func BenchmarkBotAnswer(b *testing.B) {
	s := apitest.Start(b)
	s.RunBackgroundJobs()
	me := s.Guest()
	for b.Loop() {
		var waits []time.Duration
		for g := me.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"bot": "expert"}}}); g.Status == oapi.StatusActive; {
			if g.Turn.Seat == 0 {
				g = apitest.Step(g, me)
				continue
			}
			began, version := time.Now(), g.Version
			s.Eventually("the bot has moved", func() bool { g = me.Game(g.ID); return g.Version > version })
			waits = append(waits, time.Since(began))
		}
		b.ReportMetric(waits[0].Seconds(), "s-first")
		b.ReportMetric(slices.Max(waits[1:]).Seconds(), "s-slowest-later")
	}
}
