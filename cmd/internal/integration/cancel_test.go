package integration_test

import (
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestASoloGameWithNoThrowCanBeCancelled(t *testing.T) {
	s := start(t)
	ann := s.RegisterFast("ann")
	for _, g := range []oapi.Game{ann.Create(nil), ann.Create(JSON{"dice": "real"}), apitest.BeginSeries(nil, ann)} {
		equal(t, "status", ann.Act(g, "cancel", nil).Status, oapi.StatusCancelled)
		s.CheckLog(ann, g.ID)
	}
	equal(t, "results", len(resultsOf(s, ann)), 0)

	thrown := apitest.Step(ann.Create(nil), ann)
	daily := apitest.Read[oapi.ChallengeList](s.Get("/v1/daily-challenges")).Items[0]
	for name, g := range map[string]oapi.Game{
		"thrown":      thrown,
		"scored":      apitest.Step(apitest.Step(ann.Create(nil), ann), ann),
		"for two":     apitest.Begin(nil, ann, s.Guest()),
		"an entry":    enter(ann, daily.ID, JSON{}),
		"second game": ann.Game(*apitest.Finish(apitest.BeginSeries(nil, ann), ann).NextGameID),
	} {
		equal(t, name, ann.Post(apitest.Path(g, "/cancel"), nil).Code(), "game_not_waiting")
	}
	s.Guest().Post(apitest.Path(ann.Create(JSON{"visibility": "public"}), "/cancel"), nil).Refused("forbidden")
}

func TestAForgottenGameWithNoThrowLeavesNoResult(t *testing.T) {
	s := start(t)
	ann := s.RegisterFast("ann")
	untouched, thrown := ann.Create(nil), apitest.Step(ann.Create(nil), ann)
	s.Advance(31 * day)
	equal(t, "statuses", []oapi.Status{ann.Game(untouched.ID).Status, ann.Game(thrown.ID).Status},
		[]oapi.Status{oapi.StatusCancelled, oapi.StatusFinished})
	equal(t, "results", len(resultsOf(s, ann)), 1)
	s.CheckLog(ann, untouched.ID)
}

func TestAScorekeeperCancelsAnUnfinishedGame(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.Guest()
	g := apitest.Begin(JSON{"dice": "real"}, ann, bob)
	g = ann.Act(g, "scores", JSON{"version": g.Version, "box": "fours", "points": 12})
	bob.Post(apitest.Path(g, "/cancel"), nil).Refused("forbidden")
	g = ann.Act(g, "cancel", nil)
	equal(t, "status", g.Status, oapi.StatusCancelled)
	equal(t, "reason", string(g.End.Reason), "called_off")
	equal(t, "places", []*int{g.Seats[0].Place, g.Seats[1].Place}, []*int{nil, nil})
	s.CheckLog(ann, g.ID)
	ann.Post(apitest.Path(g, "/cancel"), nil).Refused("game_not_waiting")
}

func TestCancellingAGameWithRealDiceCancelsItsSeries(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.Guest()
	first := ann.KeepScore(apitest.BeginSeries(JSON{"dice": "real"}, ann, bob), 20, 10)
	ann.Post(apitest.Path(first, "/cancel"), nil).Refused("game_not_waiting")
	second := ann.Act(ann.Game(*first.NextGameID), "cancel", nil)
	s.CheckLog(ann, second.ID)

	first = ann.Game(first.ID)
	equal(t, "the first game", first.Status, oapi.StatusFinished)
	equal(t, "the series", first.Series.Status, oapi.StatusCancelled)
	equal(t, "totals", first.Series.Totals, []int{20, 10})
	equal(t, "places", first.Series.Places, []*int{nil, nil})

	first = ann.Act(first, "corrections", JSON{"version": first.Version, "seat": 1, "box": "chance", "points": 25})
	equal(t, "the series after a correction", first.Series.Status, oapi.StatusCancelled)
	equal(t, "its games", len(first.Series.GameIds), 2)
}
