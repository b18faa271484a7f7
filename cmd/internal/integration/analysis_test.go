package integration_test

import (
	"math"
	"testing"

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
