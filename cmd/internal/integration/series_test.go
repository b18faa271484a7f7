package integration_test

import (
	"slices"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestAWholeSeries(t *testing.T) {
	s := start(t)
	ann, bob := s.Register("ann"), s.Register("bob")
	series := apitest.FinishSeries(apitest.BeginSeries(nil, ann, bob), ann, bob)
	equal(t, "series", []any{series.Status, len(series.GameIds), series.Ranked}, []any{oapi.StatusFinished, 3, true})

	var running [2]int
	secrets := map[string]bool{}
	for i, id := range series.GameIds {
		g := bob.Game(id)
		if i > 0 && running[*g.Starter] < running[1-*g.Starter] {
			t.Errorf("seat %d started game %d with the totals at %v", *g.Starter, i+1, running)
		}
		for seat := range running {
			running[seat] += g.Seats[seat].Total
			equal(t, "score", series.Seats[seat].Scores[i], g.Seats[seat].Total)
		}
		secrets[*g.Fairness.Secret] = true
		log := apitest.Read[oapi.GameLog](bob.Get(apitest.Path(g, "/log")))
		equal(t, "the next game in the finished event", log.Events[len(log.Events)-1].NextGameID, g.NextGameID)
		s.CheckLog(bob, id)
	}
	equal(t, "secrets", len(secrets), 3)
	winner := slices.Index(running[:], slices.Max(running[:]))
	equal(t, "winner", []int{series.Seats[winner].Total, *series.Seats[winner].Place}, []int{running[winner], 1})
	equal(t, "best series", board(s.Client, "valyum/simple/best?of=series").Items[0].Value, float64(running[winner]))
	equal(t, "games on the board", board(s.Client, "valyum/simple/best").Items[0].Games, 3)

	newer := apitest.BeginSeries(nil, bob)
	page := apitest.Read[oapi.SeriesList](bob.Get("/v1/series?limit=1"))
	equal(t, "newest series", page.Items[0].ID, *newer.SeriesID)
	equal(t, "next page", apitest.Read[oapi.SeriesList](bob.Get("/v1/series?cursor="+*page.NextCursor)),
		oapi.SeriesList{Items: []oapi.Series{series}})
}

func TestResigningEndsASeriesOfTwo(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Finish(apitest.BeginSeries(nil, ann, bob), ann, bob)
	series := apitest.FinishSeries(ann.Act(ann.Game(*g.NextGameID), "resign", nil), ann, bob)
	equal(t, "series", []any{series.Status, len(series.GameIds), *series.Seats[0].Place, *series.Seats[1].Place},
		[]any{oapi.StatusFinished, 2, 2, 1})
}

func TestCorrectingAnEarlierGameOfASeries(t *testing.T) {
	keeper := start(t).Guest()
	seats := []JSON{{"name": "Left"}, {"name": "Middle"}, {"name": "Right"}}
	series := apitest.Read[oapi.Series](keeper.Post("/v1/series", JSON{"ruleset": "valyum", "dice": "real", "seats": seats}))
	one := keeper.KeepScore(keeper.Game(series.CurrentGameID), 10, 20, 20)
	two := keeper.Game(*one.NextGameID)
	equal(t, "the first of the tied leaders", *two.Starter, 1)
	keeper.Post(apitest.Path(two, "/starter"), JSON{"version": two.Version, "seat": 0}).RefusedAt("invalid_value", "seat")
	keeper.Act(two, "starter", JSON{"version": two.Version, "seat": 2})

	keeper.Post(apitest.Path(one, "/corrections"), JSON{"version": one.Version, "take_back": true}).Refused("not_correctable")
	keeper.Act(one, "corrections", JSON{"version": one.Version, "seat": 0, "box": "chance", "points": 30})
	series = apitest.Read[oapi.Series](keeper.Get("/v1/series/" + series.ID))
	equal(t, "after the correction", []int{series.Seats[0].Total, *keeper.Game(two.ID).Starter}, []int{30, 2})
}
