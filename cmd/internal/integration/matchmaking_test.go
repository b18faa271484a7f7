package integration_test

import (
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

var meAndAnyone = []JSON{{"player_id": "me"}, {"open": true}}

func quickMatch(c *apitest.Client, variant string, headers ...string) oapi.Game {
	return apitest.Read[oapi.Game](c.Post("/v1/quick-match", JSON{"ruleset": "valyum", "variant": variant}, headers...))
}

func TestLobby(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	valyum := ann.Create(JSON{"visibility": "public", "seats": meAndAnyone})
	zee := ann.Create(JSON{"visibility": "public", "seats": meAndAnyone, "ruleset": "dicezee"})
	ann.Create(JSON{"seats": meAndAnyone})
	ann.Create(JSON{"visibility": "public", "seats": apitest.Seats(ann, s.Guest())})
	equal(t, "lobby", gameIDs(s.Client, "/v1/lobby"), []string{zee.ID, valyum.ID})
	equal(t, "DiceZee", gameIDs(s.Client, "/v1/lobby?ruleset=dicezee&variant=simple"), []string{zee.ID})
	s.Guest().Act(zee, "join", nil)
	ann.Act(valyum, "cancel", nil)
	equal(t, "later", gameIDs(s.Client, "/v1/lobby"), []string{})
}

func TestQuickMatch(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	waiting := quickMatch(ann, "down")
	equal(t, "asking again", quickMatch(ann, "down"), waiting)
	equal(t, "another variant", quickMatch(bob, "balconny").Status, oapi.StatusWaiting)
	paired := quickMatch(bob, "down", key, "k")
	equal(t, "paired", []any{paired.ID, paired.Status, paired.Ranked}, []any{waiting.ID, oapi.StatusActive, true})
	equal(t, "a repeat", quickMatch(bob, "down", key, "k"), paired)

	urls := []string{s.URL, s.Replica().URL}
	seekers := map[string]int{}
	for _, r := range concurrently(20, func(i int) *apitest.Response {
		return s.Guest().At(urls[i%2]).Post("/v1/quick-match", JSON{"ruleset": "valyum"})
	}) {
		seekers[apitest.Read[oapi.Game](r).ID]++
	}
	equal(t, "games for twenty at once", len(seekers), 10)
}

func TestQuickMatchPairsThoseWhoWantOneSpeed(t *testing.T) {
	s := start(t)
	seek := func(speed any) oapi.Game {
		return apitest.Read[oapi.Game](s.Guest().Post("/v1/quick-match", JSON{"ruleset": "valyum", "speed": speed}))
	}
	waiting := map[string]oapi.Game{"minute": seek("minute"), "day": seek("day"), "three_days": quickMatch(s.Guest(), "simple")}
	for speed, seconds := range map[string]int{"minute": 60, "day": 86400, "three_days": 259200} {
		paired := seek(speed)
		equal(t, speed, []any{paired.ID, paired.Status, *paired.TurnSeconds}, []any{waiting[speed].ID, oapi.StatusActive, seconds})
	}
	fast, slow := seek("minute"), seek("day")
	s.Advance(6 * time.Minute)
	equal(t, "six minutes later", []bool{seek("minute").ID == fast.ID, seek("day").ID == slow.ID}, []bool{false, true})
}

func TestFriendsCanPlayWithNoDeadline(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	equal(t, "null is the default", *apitest.Begin(JSON{"turn_seconds": nil}, ann, bob).TurnSeconds, 259200)
	ann.Post("/v1/games", JSON{"ruleset": "valyum", "no_deadline": true, "turn_seconds": 60}).RefusedAt("invalid_value", "no_deadline")

	ranked := apitest.Step(apitest.Begin(JSON{"no_deadline": true}, ann, bob), ann, bob)
	friendly := apitest.BeginSeries(JSON{"no_deadline": true, "ranked": false}, ann, bob)
	equal(t, "no deadline", []bool{ranked.TurnSeconds == nil, ranked.Turn.Deadline == nil, ranked.Ranked}, []bool{true, true, true})
	s.Advance(29 * day)
	equal(t, "after 29 days", eventsAfter(ann, ranked), []string{})
	s.Advance(2 * day)
	equal(t, "ranked", eventsAfter(ann, ranked), []string{"resigned idle", "finished"})
	equal(t, "unranked", eventsAfter(ann, friendly), []string{})
	equal(t, "the rematch", bob.Act(ranked, "rematch", nil).TurnSeconds, nil)
}

func TestAVacationPutsOffTheEndOfAnIdleGame(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Step(apitest.Begin(JSON{"no_deadline": true}, ann, bob), ann, bob)
	s.Advance(25 * day)
	away := apitest.Mover(g, ann, bob).Do(http.MethodPut, "/v1/me/vacation", JSON{"until": s.Clock.Now().Add(10 * day)})
	equal(t, "the date", *ann.Game(g.ID).Turn.IdleDeadline, apitest.Read[oapi.Vacation](away).Until.Add(3*day))
	s.Advance(12 * day)
	equal(t, "two days after it", eventsAfter(ann, g), []string{})
	s.Advance(2 * day)
	equal(t, "four days after it", eventsAfter(ann, g), []string{"resigned idle", "finished"})
}

func TestRematch(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	g := apitest.Begin(JSON{"variant": "down", "turn_seconds": 7200, "visibility": "public"}, ann, bob)
	ann.Post(apitest.Path(g, "/rematch"), nil).Refused("game_not_over")
	ann.Act(g, "resign", nil)
	s.Guest().Post(apitest.Path(g, "/rematch"), nil).Refused("forbidden")

	declined := bob.Act(g, "rematch", nil)
	ann.Act(declined, "decline", nil)
	proposed := bob.Act(g, "rematch", nil)
	equal(t, "proposed", []any{states(proposed), proposed.Variant, *proposed.TurnSeconds, *ann.Game(g.ID).RematchID},
		[]any{"waiting[invited playing]", "down", 7200, proposed.ID})
	equal(t, "asking twice", bob.Act(g, "rematch", nil), proposed)
	s.Advance(5 * time.Hour)
	accepted := ann.Act(g, "rematch", nil)
	equal(t, "hours later", []any{accepted.ID, accepted.Status, accepted.Fairness.Commitment == g.Fairness.Commitment},
		[]any{proposed.ID, oapi.StatusActive, false})

	ann.Act(accepted, "resign", nil)
	s.CheckLog(ann, accepted.ID)
	both := concurrently(2, func(i int) *apitest.Response {
		return []*apitest.Client{ann, bob}[i].Post(apitest.Path(accepted, "/rematch"), nil)
	})
	third := apitest.Read[oapi.Game](both[0]).ID
	equal(t, "both at once", []any{apitest.Read[oapi.Game](both[1]).ID, ann.Game(third).Status}, []any{third, oapi.StatusActive})
}

func TestRematchOfASeries(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	first := apitest.Finish(apitest.BeginSeries(nil, ann, bob), ann, bob)
	path := "/v1/series/" + *first.SeriesID + "/rematch"
	ann.Post(path, nil).Refused("game_not_over")
	bob.Act(bob.Game(*first.NextGameID), "resign", nil)
	again := apitest.Read[oapi.Series](ann.Post(path, nil))
	series := apitest.FinishSeries(bob.Act(first, "rematch", nil), ann, bob)
	equal(t, "series", []any{series.ID, len(series.GameIds)}, []any{again.ID, 3})
}

func TestBlocking(t *testing.T) {
	s := start(t)
	ann, pest := s.Guest(), s.Guest()
	over := beat(ann, pest)
	pending := pest.Create(JSON{"seats": apitest.Seats(pest, ann)})
	ann.Do(http.MethodPut, "/v1/me/blocked/"+pest.ID, nil).OK()
	equal(t, "an invitation from before", pest.Game(pending.ID).Status, oapi.StatusCancelled)
	equal(t, "list", apitest.Read[oapi.PlayerList](ann.Get("/v1/me/blocked")).Items[0].ID, pest.ID)

	invite := func() *apitest.Response {
		return pest.Post("/v1/games", JSON{"ruleset": "valyum", "seats": apitest.Seats(pest, ann)})
	}
	invite().RefusedAt("not_accepting", "seats[1]")
	pest.Post(apitest.Path(over, "/rematch"), nil).Refused("not_accepting")
	open := ann.Create(JSON{"visibility": "public", "seats": meAndAnyone})
	equal(t, "lobby", gameIDs(pest, "/v1/lobby"), []string{})
	pest.Post(apitest.Path(open, "/join"), nil).Refused("not_accepting")
	quickMatch(pest, "simple")
	equal(t, "quick match", quickMatch(ann, "simple").Status, oapi.StatusWaiting)

	ann.Do(http.MethodDelete, "/v1/me/blocked/"+pest.ID, nil).OK()
	invite().OK()
	account := apitest.Read[oapi.Account](ann.Do(http.MethodPatch, "/v1/me", JSON{"invitations_from": "following"}))
	equal(t, "preference", account.InvitationsFrom, oapi.InvitationsFromFollowing)
	invite().Refused("not_accepting")
	ann.Do(http.MethodPut, "/v1/me/following/"+pest.ID, nil).OK()
	invite().OK()
}

func TestABlockHoldsAgainstInvitationsToo(t *testing.T) {
	s := start(t)
	ann, pest, host := s.Guest(), s.Guest(), s.Guest()
	mine := ann.Create(JSON{"seats": apitest.Seats(ann, pest)})
	ann.Do(http.MethodPut, "/v1/me/blocked/"+pest.ID, nil).OK()
	pest.Post(apitest.Path(mine, "/join"), nil).Refused("not_accepting")

	both := host.Create(JSON{"seats": apitest.Seats(host, ann, pest)})
	ann.Act(both, "join", nil)
	pest.Post(apitest.Path(both, "/join"), nil).Refused("not_accepting")
}

func TestRematchWithoutADeletedPlayer(t *testing.T) {
	s := start(t)
	ann, bob, gone := s.Guest(), s.Guest(), s.Guest()
	pair, three := apitest.Begin(nil, ann, gone), apitest.Begin(JSON{"invite_seconds": 60}, ann, bob, gone)
	gone.Do(http.MethodDelete, "/v1/me", nil).OK()
	ann.Act(three, "resign", nil)
	ann.Post(apitest.Path(pair, "/rematch"), nil).Refused("not_accepting")
	ann.Act(three, "rematch", nil)
	s.Advance(5 * time.Hour)
	equal(t, "hours later", states(bob.Act(three, "rematch", nil)), "active[playing playing]")
}

func TestMyTurnsPageOnWhileTheyAreBeingPlayed(t *testing.T) {
	s := start(t)
	me := s.Guest()
	games := []oapi.Game{me.Create(JSON{"turn_seconds": 600}), me.Create(JSON{"turn_seconds": 6000}), me.Create(nil)}
	for i, path := 0, "/v1/me/turns?limit=1"; i < len(games); i++ {
		page := apitest.Read[oapi.TurnList](me.Get(path))
		equal(t, "next", page.Items[0].ID, games[i].ID)
		me.Act(games[i], "resign", nil)
		if page.NextCursor != nil {
			path = "/v1/me/turns?limit=1&cursor=" + *page.NextCursor
		}
	}
}
