package integration_test

import (
	"net/http"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

// leagueSample goes with a backup that release 1.0.0 wrote. Two of its seasons come from random typing, voiding, holding,
// withdrawing, merging, reseating and importing. The rest are what the fields name.
type leagueSample struct {
	Answers      map[string]any // to the organiser, by path
	RefreshToken string

	HeldGame, HeldRound       string // of a public league: ann and bob's game, in a round that was held after it ended
	OrphanedGame              string // cyd and dee's, whose round was deleted before its league became private
	AbandonedSheet            string // with typed totals over it
	Challenge, ChallengeRound string // which only cyd has entered
}

func TestLeaguesOfRelease1OpenAsTheyWere(t *testing.T) {
	t.Parallel()
	s, saved := restoreSample[leagueSample](t, "testdata/leagues-1.0.0")
	s.Sweep()
	organiser := s.As(apitest.Read[oapi.Grant](refresh(s, saved.RefreshToken)))
	for path, was := range saved.Answers {
		checkCompatible(t, path, apitest.Read[any](organiser.Get(path)), was)
	}
	signIn := func(username string) *apitest.Client {
		return s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", credentials(username, apitest.Password))))
	}
	ann, dee := signIn("ann"), signIn("dee")

	held, orphaned := organiser.Game(saved.HeldGame), organiser.Game(saved.OrphanedGame)
	equal(t, "what was readable no longer is",
		[]any{sees(t, s.Client, held), len(resultsOf(s, ann)), sees(t, s.Client, orphaned), resultsOf(s, dee)[0].GameID == nil},
		[]any{false, 0, false, true})
	organiser.Do(http.MethodPatch, saved.HeldRound, JSON{"held": false}).OK()
	equal(t, "released", []any{sees(t, s.Client, held), len(resultsOf(s, ann))}, []any{true, 1})

	equal(t, "the sheet", organiser.Act(organiser.Game(saved.AbandonedSheet), "cancel", nil).Status, oapi.StatusCancelled)

	total := apitest.Finish(enter(ann, saved.Challenge, JSON{}), ann).Seats[0].Total
	seat := apitest.Read[oapi.Round](ann.Get(saved.ChallengeRound)).Tables[0].Seats[0]
	equal(t, "an entry", []any{seat.Name, seat.Result.Score, len(entries(ann, saved.Challenge, "").Items)}, []any{"Ann", total, 2})
}
