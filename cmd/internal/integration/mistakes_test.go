package integration_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestARecordShowsErrorsByGameAndByKind(t *testing.T) {
	s := start(t, apitest.Seeded(1))
	me := s.RegisterFast("ann")
	errorsOf := func(reader *apitest.Client, query string) oapi.PlayerErrors {
		return apitest.Read[oapi.PlayerErrors](reader.Get("/v1/players/" + me.ID + "/errors" + query))
	}
	none := oapi.PlayerErrors{Games: []oapi.GameErrors{}, Kinds: []oapi.KindErrors{}}
	equal(t, "at first", errorsOf(s.Client, ""), none)

	hasty := apitest.Finish(me.Create(nil), me) // which never throws again
	careful := playWell(me, me.Create(JSON{"visibility": "public"}), 14)
	apitest.Finish(me.Create(JSON{"ranked": false}), me)
	me.Act(apitest.Step(me.Create(nil), me), "resign", nil)

	got, lost := errorsOf(s.Client, "?ruleset=valyum"), reviewOf(me, hasty)[0].Errors
	equal(t, "the games", []any{len(got.Games), got.Games[0], got.Games[1].GameID, errorsOf(me, "").Games[1].GameID},
		[]any{2, oapi.GameErrors{GameID: &careful.ID, FinishedAt: *careful.EndedAt, Turns: 14}, (*string)(nil), &hasty.ID})
	sum := 0.0
	for _, kind := range got.Kinds {
		sum += kind.Errors
	}
	equal(t, "the points", []bool{math.Abs(14*got.Games[1].ErrorsPerTurn-lost) < 0.01, math.Abs(sum-lost) < 0.01}, []bool{true, true})
	equal(t, "the costliest kind", got.Kinds[0].Kind, oapi.MistakeKindStoppedEarly)
	equal(t, "another game", errorsOf(s.Client, "?ruleset=dicezee"), none)
	s.Get("/v1/players/"+me.ID+"/errors?variant=up").RefusedAt("invalid_value", "variant")

	newAdmin(s).Post("/v1/admin/games/"+hasty.ID+"/void", JSON{"reason": "A test"}).OK()
	equal(t, "after a void", []int{len(errorsOf(me, "").Games), len(errorsOf(me, "").Kinds)}, []int{1, 0})
}

func TestPuzzlesAreMyOwnWorstPositions(t *testing.T) {
	s := start(t, apitest.Seeded(1))
	me, other := s.Guest(), s.Guest()
	puzzlesOf := func(c *apitest.Client) []oapi.Puzzle {
		return apitest.Read[oapi.PuzzleList](c.Get("/v1/me/puzzles")).Items
	}
	me.KeepScore(me.Create(JSON{"dice": "real"}), 5)
	apitest.Finish(me.Create(JSON{"seats": []JSON{{"name": "Cy"}}}), me)
	apitest.Step(apitest.Step(me.Create(nil), me), me)
	equal(t, "from real dice, another's seat and a game in progress", puzzlesOf(me), []oapi.Puzzle{})

	g := apitest.Finish(apitest.Begin(JSON{"ranked": false}, other, me), other, me)
	mistakes := slices.DeleteFunc(reviewOf(me, g)[1].Decisions, func(d oapi.Decision) bool { return *d.GoodGamble })
	slices.SortStableFunc(mistakes, func(x, y oapi.Decision) int { return cmp.Compare(y.Error, x.Error) })
	puzzles := puzzlesOf(me)
	equal(t, "how many", len(puzzles), 10)
	for i, p := range puzzles {
		d := mistakes[i]
		equal(t, "the position", []any{p.GameID, p.Turn, len(p.Columns[0].Boxes), p.Dice, p.RollsLeft, p.Error, p.Chosen.Box},
			[]any{g.ID, d.Turn, d.Turn - 1, d.Dice, 2, d.Error, d.Chosen.Box})
		position := JSON{"ruleset": p.Ruleset, "variant": p.Variant, "columns": p.Columns, "dice": p.Dice, "rolls_left": p.RollsLeft}
		equal(t, "the moves", p.Moves, apitest.Read[oapi.Analysis](me.Post("/v1/analysis", position)).Moves)
	}
}
