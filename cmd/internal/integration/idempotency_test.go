package integration_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func TestOneOfTwentyRacingMovesWins(t *testing.T) {
	s := start(t)
	me := s.Guest()
	replicas := []*apitest.Client{me, me.At(s.Replica().URL)}
	g := me.Create(nil)
	got := outcomes(concurrently(20, func(i int) *apitest.Response {
		return replicas[i%2].Post(apitest.Path(g, "/rolls"), JSON{"version": g.Version}, key, fmt.Sprint(i))
	}))
	equal(t, "outcomes", got, map[string]int{"": 1, "stale_version": 19})
	equal(t, "rolls left", me.Game(g.ID).Turn.RollsLeft, 2)
}

func TestARollSentTwiceSpendsOneThrow(t *testing.T) {
	s := start(t)
	me := s.Guest()
	g := me.Create(nil)
	rolls := apitest.Path(g, "/rolls")
	racing := concurrently(10, func(int) *apitest.Response {
		return me.Post(rolls, JSON{"version": g.Version, "hold": []int{}}, key, "k")
	})
	equal(t, "outcomes", outcomes(racing), map[string]int{"": 1, "replayed": 9})
	for _, r := range racing {
		equal(t, "answer", string(r.Body), string(racing[0].Body))
	}
	rolled := apitest.Read[oapi.Game](racing[0])
	equal(t, "rolls left", rolled.Turn.RollsLeft, 2)

	me.Post(rolls, JSON{"version": rolled.Version}, key, "k").Refused("idempotency_key_reused")
	me.Post(rolls, JSON{"version": 999}, key, "k").Refused("idempotency_key_reused")
	me.Post(apitest.Path(g, "/scores"), JSON{"version": rolled.Version, "box": "nothing"}, key, "k").Refused("unknown_box")
	scored := me.Post(apitest.Path(g, "/scores"), JSON{"version": rolled.Version, "box": "chance"}, key, "k").OK()

	s.Clock.Skip(48 * time.Hour)
	later := me.At(s.Replica().URL).Post(rolls, fmt.Sprintf(`{ "version": %d, "hold": [ ] }`, g.Version), key, "k")
	equal(t, "days later, spelt differently", []any{later.Replayed(), string(later.Body)}, []any{true, string(scored.Body)})
}

func TestCreatingTwiceMakesOne(t *testing.T) {
	s := start(t)
	for _, path := range []string{"/v1/games", "/v1/series"} {
		me := s.Guest()
		me.Post(path, JSON{"ruleset": "chess"}, key, "k").Refused("invalid_value")
		racing := concurrently(8, func(int) *apitest.Response { return me.Post(path, JSON{"ruleset": "valyum"}, key, "k") })
		equal(t, "outcomes", outcomes(racing), map[string]int{"": 1, "replayed": 7})
		for _, r := range racing {
			equal(t, "answer", []any{r.Status, string(r.Body)}, []any{http.StatusCreated, string(racing[0].Body)})
		}
		me.Post(path, JSON{"ruleset": "dicezee"}, key, "k").Refused("idempotency_key_reused")
		equal(t, "games", len(gameIDs(me, "/v1/games")), 1)
		equal(t, "another player's use of the key", s.Guest().Post(path, JSON{"ruleset": "valyum"}, key, "k").OK().Replayed(), false)
	}
}

func TestTheLastMoveSentTwiceFinishesOnce(t *testing.T) {
	s := start(t)
	me := s.Register("ann")
	g := apitest.BeginSeries(nil, me)
	for len(g.Turn.Options) != 1 {
		g = apitest.Step(g, me)
	}
	_, move := apitest.NextMove(g)
	racing := concurrently(8, func(int) *apitest.Response { return me.Post(apitest.Path(g, "/scores"), move, key, "last") })
	equal(t, "outcomes", outcomes(racing), map[string]int{"": 1, "replayed": 7})
	equal(t, "games", len(gameIDs(me, "/v1/games")), 2)
	equal(t, "games on the board", board(me, "valyum/simple/best").Items[0].Games, 1)
}

func TestAnOldJoinDoesNotTakeTheSeatAgain(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	g := ann.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"open": true}, {"open": true}}})
	join := func() *apitest.Response {
		return bob.Post(apitest.Path(g, "/join"), JSON{"join_code": *g.JoinCode}, key, "k")
	}
	join().OK()
	bob.Act(g, "decline", nil)
	equal(t, "repeat", []any{join().Replayed(), states(ann.Game(g.ID))}, []any{true, "waiting[playing open open]"})
}

func TestARepeatDoesNotShowAPrivateGameToSomeoneWhoLeftIt(t *testing.T) {
	s := start(t)
	ann, bob, cat := s.Guest(), s.Guest(), s.Guest()
	g := ann.Create(JSON{"seats": apitest.Seats(ann, bob, cat)})
	first := cat.Post(apitest.Path(g, "/decline"), nil, key, "k").OK()
	apitest.Finish(bob.Act(g, "join", nil), ann, bob)
	again := cat.Post(apitest.Path(g, "/decline"), nil, key, "k")
	equal(t, "repeat", []any{again.Replayed(), string(again.Body)}, []any{true, string(first.Body)})
}

func TestRegisteringAGuestTwice(t *testing.T) {
	me := start(t).Guest()
	register := func(password string) *apitest.Response {
		return me.Post("/v1/me/registration", credentials("newcomer", password), key, "k")
	}
	equal(t, "replayed", []bool{register(apitest.Password).OK().Replayed(), register(apitest.Password).OK().Replayed()},
		[]bool{false, true})
	register("another password").Refused("already_registered")
}
