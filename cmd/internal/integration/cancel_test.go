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
