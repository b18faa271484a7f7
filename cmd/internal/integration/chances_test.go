package integration_test

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/rules"
)

// zerosBut is a DiceZee sheet with 5 in chance, a zero in each other box, and some left open.
func zerosBut(open ...string) []JSON {
	boxes := JSON{}
	for _, box := range rules.DiceZee.Boxes {
		if !slices.Contains(open, box.ID) {
			boxes[box.ID] = 0
		}
	}
	boxes["chance"] = 5
	return []JSON{{"boxes": boxes}}
}

func TestTheChanceOfAPosition(t *testing.T) {
	s := start(t)
	post := func(fields JSON) *apitest.Response {
		position := JSON{"ruleset": "dicezee", "columns": zerosBut("dicezee"), "dice": []int{6, 6, 6, 6, 1}, "rolls_left": 1}
		maps.Copy(position, fields)
		return s.Post("/v1/analysis", position)
	}
	chance := func(fields JSON) []any {
		a := apitest.Read[oapi.Analysis](post(fields))
		equal(t, "in order", slices.IsSortedFunc(a.Moves, func(x, y oapi.ValuedMove) int { return cmp.Compare(*y.Chance, *x.Chance) }), true)
		equal(t, "the first move's", a.Moves[0].Chance, a.Chance)
		return []any{*a.Chance, *a.ChanceExact}
	}
	full, blank := JSON{"columns": zerosBut()}, JSON{"columns": []JSON{{"boxes": JSON{}}}}
	equal(t, "one die for 105", chance(JSON{"target": 105}), []any{0.166667, true})
	equal(t, "106", chance(JSON{"target": 106}), []any{0.0, true})
	equal(t, "a target of 0", chance(JSON{"target": 0}), []any{1.0, true})
	equal(t, "a win, or else half a tie", chance(JSON{"opponents": []JSON{full}}), []any{0.583333, true})
	equal(t, "a win, or else a third", chance(JSON{"opponents": []JSON{full, full}}), []any{0.4444, false})
	equal(t, "early on", chance(JSON{"columns": blank["columns"], "opponents": []JSON{blank}})[1], any(false))

	gamble := apitest.Read[oapi.Analysis](post(JSON{"columns": zerosBut("dicezee", "small_straight"), "dice": []int{3, 3, 4, 5, 6}, "target": 90}))
	equal(t, "the gamble comes first, and the expected total is still that of play for points",
		[]any{*gamble.Moves[0].Hold, gamble.BestToWin, gamble.ExpectedTotal > gamble.Moves[0].ExpectedTotal+1},
		[]any{[]int{0, 1}, &gamble.Moves[0], true})
	equal(t, "with nothing to win", apitest.Read[JSON](post(nil))["chance"], nil)

	post(JSON{"target": 9, "opponents": []JSON{full}}).RefusedAt("invalid_value", "target")
	post(JSON{"opponents": []JSON{}}).RefusedAt("invalid_value", "opponents")
	post(JSON{"opponents": slices.Repeat([]JSON{full}, 8)}).RefusedAt("invalid_value", "opponents")
	post(JSON{"opponents": []JSON{{"columns": []JSON{}}}}).RefusedAt("invalid_column", "opponents[0].columns")
	post(JSON{"opponents": []JSON{full, {"columns": []JSON{{"boxes": JSON{"fours": 13}}}}}}).
		RefusedAt("impossible_points", "opponents[1].columns[0].boxes.fours")
}

func makeMove(me *apitest.Client, g oapi.Game, m oapi.ValuedMove) oapi.Game {
	if m.Box != nil {
		return me.Act(g, "scores", JSON{"version": g.Version, "box": m.Box})
	}
	return me.Act(g, "rolls", JSON{"version": g.Version, "hold": m.Hold})
}

func TestFollowingTheHintsToWinMakesGoodGamblesAndNoPuzzles(t *testing.T) {
	s := start(t, apitest.Seeded(2))
	me := s.Guest()
	g := me.Create(JSON{"ruleset": "dicezee", "hints": true, "seats": []JSON{{"player_id": "me"}, {"bot": "expert"}}})
	var hinted []float64
	gambles := 0
	for g.Status == oapi.StatusActive {
		if g.Turn.Seat == 1 {
			s.Sweep()
			g = me.Game(g.ID)
			continue
		}
		hint := apitest.Read[oapi.Analysis](me.Get(apitest.Path(g, "/hint")))
		if len(hint.Moves) == 0 {
			g = apitest.Step(g, me)
			continue
		}
		equal(t, "the best for points comes first", hint.Moves[0].ExpectedTotal, hint.ExpectedTotal)
		hinted = append(hinted, *hint.Chance)
		if hint.BestToWin != nil {
			gambles++
		}
		g = makeMove(me, g, *cmp.Or(hint.BestToWin, &hint.Moves[0]))
	}
	review := apitest.Read[oapi.Review](me.Get(apitest.Path(g, "/review")))
	seat := review.Seats[0]
	for i, d := range seat.Decisions {
		equal(t, "the review's chance is the hint's", *d.Chance, hinted[i])
		equal(t, "an error is a good gamble", d.Error > 0, *d.GoodGamble && *d.Chosen.Chance > *d.Best.Chance)
	}
	equal(t, "gambles were made, and still count as errors", []bool{gambles > 0, seat.Errors > 1}, []bool{true, true})
	equal(t, "but not in the grade to win", []any{seat.Grade != oapi.SeatReviewGradePerfect, *seat.GradeToWin}, []any{true, oapi.SeatReviewGradePerfect})
	equal(t, "the sum", int(math.Round(seat.Par+seat.Luck-seat.Errors)), seat.Total)
	timeline := review.Chances.Timeline
	equal(t, "the end", timeline[30], oapi.Moment{Chances: []float64{float64(2 - *g.Seats[0].Place), float64(2 - *g.Seats[1].Place)}, ChanceExact: true})
	equal(t, "a turning point", review.Chances.TurningPoint != nil, true)
	equal(t, "puzzles", apitest.Read[oapi.PuzzleList](me.Get("/v1/me/puzzles")).Items, []oapi.Puzzle{})
}

func TestTheChanceOfBeatingMyBest(t *testing.T) {
	s := start(t)
	me, other := s.Guest(), s.Guest()
	down := func(settings JSON) JSON { settings["variant"] = "down"; return settings }
	chance := func(g oapi.Game) oapi.SoloChance {
		return apitest.Read[oapi.SoloChance](me.Get(apitest.Path(g, "/chance")))
	}
	chancesIn := func(g oapi.Game) *oapi.ReviewChances {
		return apitest.Read[oapi.Review](me.Get(apitest.Path(g, "/review"))).Chances
	}

	practice := me.Create(down(JSON{"hints": true, "visibility": "public"}))
	equal(t, "with no best", chance(practice), oapi.SoloChance{})
	first := me.Create(down(JSON{}))
	me.Get(apitest.Path(first, "/chance")).Refused("forbidden") // it is ranked
	first = apitest.Finish(first, me)
	me.Get(apitest.Path(first, "/chance")).Refused("game_not_active")
	target := first.Seats[0].Total + 1

	practice = apitest.Step(practice, me)
	want := apitest.Read[oapi.Analysis](me.Post("/v1/analysis", down(JSON{
		"ruleset": "valyum", "columns": practice.Seats[0].Columns, "dice": practice.Turn.Dice, "target": target,
	})))
	hint := apitest.Read[oapi.Analysis](me.Get(apitest.Path(practice, "/hint")))
	equal(t, "the chance", chance(practice), oapi.SoloChance{Target: &target, Chance: want.Chance, ChanceExact: new(false)})
	equal(t, "the hint's", []any{hint.Target, hint.Chance}, []any{&target, want.Chance})
	equal(t, "with real dice", chance(me.Create(down(JSON{"dice": "real"}))).Target, &target)
	equal(t, "in another variant", chance(me.Create(JSON{"ranked": false})).Target, nil)
	inSeries := apitest.Read[oapi.Series](me.Post("/v1/series", down(JSON{"ruleset": "valyum", "ranked": false})))
	equal(t, "in a series", chance(me.Game(inSeries.CurrentGameID)).Target, nil)

	second := apitest.Finish(me.Create(down(JSON{})), me)
	end := chancesIn(second).Timeline[14].Chances[0]
	equal(t, "a review goes by the best of its day", []any{chancesIn(first) == nil, chancesIn(second).Target, end == 1},
		[]any{true, &target, second.Seats[0].PersonalBest != nil})

	other.Get(apitest.Path(practice, "/chance")).Refused("forbidden")
	me.Get(apitest.Path(apitest.Begin(down(JSON{"ranked": false}), me, other), "/chance")).Refused("forbidden")
	challenge := apitest.Read[oapi.Challenge](me.Post("/v1/challenges", down(JSON{"ruleset": "valyum"})))
	me.Get(apitest.Path(enter(me, challenge.ID, JSON{}), "/chance")).Refused("forbidden")
}

func TestARankedSeriesShowsNoChancesUntilItIsOver(t *testing.T) {
	s := start(t, apitest.Seeded(3))
	ann, bob := s.Guest(), s.Guest()
	read := func(g oapi.Game) oapi.Review { return apitest.Read[oapi.Review](s.Get(apitest.Path(g, "/review"))) }
	firstOf := func(ranked bool) oapi.Game {
		return apitest.Finish(apitest.BeginSeries(JSON{"variant": "down", "visibility": "public", "ranked": ranked}, ann, bob), ann, bob)
	}
	equal(t, "unranked", read(firstOf(false)).Chances != nil, true)
	one := firstOf(true)
	equal(t, "ranked", []bool{read(one).Chances == nil, read(one).Seats[0].Decisions[0].Chance == nil}, []bool{true, true})

	two := apitest.Finish(ann.Game(*one.NextGameID), ann, bob)
	three := apitest.Finish(ann.Game(*two.NextGameID), ann, bob)
	afterOne, beforeTwo := read(one).Chances.Timeline[28], read(two).Chances.Timeline[0]
	leads := one.Seats[0].Total > one.Seats[1].Total
	equal(t, "the running total counts, and so do the games to come",
		[]bool{afterOne.Chances[0] > 0.5, afterOne.Chances[0] > 0.02 && afterOne.Chances[0] < 0.98, afterOne.ChanceExact},
		[]bool{leads, true, false})
	equal(t, "one game takes up from the other", math.Abs(afterOne.Chances[0]-beforeTwo.Chances[0]) < 0.005, true)
	equal(t, "the series' winner", read(three).Chances.Timeline[28].Chances[0], float64(2-*three.Series.Places[0]))
}
