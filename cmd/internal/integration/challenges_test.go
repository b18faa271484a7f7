package integration_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/dice"
)

func enter(c *apitest.Client, challenge string, body JSON) oapi.Game {
	return apitest.Read[oapi.Game](c.Post("/v1/challenges/"+challenge+"/entries", body))
}

func entries(c *apitest.Client, challenge, query string) oapi.ChallengeEntryList {
	return apitest.Read[oapi.ChallengeEntryList](c.Get("/v1/challenges/" + challenge + "/entries" + query))
}

func TestTheDailyChallenge(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2027, time.March, 1, 8, 0, 0, 0, time.UTC))
	daily := func(query string) []oapi.Challenge {
		return apitest.Read[oapi.ChallengeList](s.Get("/v1/daily-challenges" + query)).Items
	}
	firstReads := concurrently(4, func(int) *apitest.Response { return s.Get("/v1/daily-challenges") })
	equal(t, "the first reads of the day", outcomes(firstReads), map[string]int{"": 4})
	today := daily("")
	equal(t, "one for each ruleset, none ahead", []int{len(today), len(daily("?date=2027-03-02"))}, []int{2, 0})
	id := today[0].ID
	ann, bob, slow, quitter := s.RegisterFast("ann"), s.Guest(), s.Guest(), s.Guest()
	equal(t, "one attempt", outcomes(concurrently(4, func(int) *apitest.Response {
		return slow.Post("/v1/challenges/"+id+"/entries", nil)
	})), map[string]int{"": 1, "already_joined": 3})

	first, second := apitest.Finish(enter(ann, id, JSON{}), ann), enter(bob, id, JSON{})
	for _, under := range []string{"", "/events", "/log", "/review", "/stream"} {
		bob.Get(apitest.Path(first, under)).Refused("not_found")
	}
	bob.Post(apitest.Path(second, "/rolls"), JSON{"version": second.Version, "client_seed": "x"}).RefusedAt("invalid_value", "client_seed")
	equal(t, "before finishing", entries(bob, id, "").Items[0].GameID, nil)
	second = apitest.Finish(second, bob)
	equal(t, "the same dice", bob.Game(first.ID).Seats[0].Columns, second.Seats[0].Columns)
	quitter.Act(enter(quitter, id, JSON{}), "resign", nil)
	top := entries(bob, id, "?limit=1")
	rest := entries(bob, id, "?cursor="+*top.NextCursor).Items
	equal(t, "table", []any{top.Items[0].Rank, *top.Items[0].GameID, rest[0].Rank, rest[1].Rank, rest[1].Complete},
		[]any{1, first.ID, 1, 3, false})

	slowID := *apitest.Read[oapi.Challenge](slow.Get("/v1/challenges/" + id)).MyGameID
	apitest.Step(slow.Game(slowID), slow)
	whileOpen := fmt.Sprintf("%s %s", ann.Get(apitest.Path(first, "/log")).OK().Body, ann.Get("/v1/challenges/"+id).OK().Body)
	s.Advance(16 * time.Hour)
	secret := *daily("?date=2027-03-01")[0].Fairness.Secret
	equal(t, "leaked", strings.Contains(whileOpen, secret), false)
	key, _ := dice.ParseSecret(secret)
	equal(t, "the lane", *apitest.Read[oapi.EventList](s.Get(apitest.Path(first, "/events"))).Items[2].Dice,
		key.Faces(dice.Throw{Lane: "shared", Turn: 1, Number: 1}, 5))
	s.CheckLog(s.Client, slowID)
	s.Guest().Post("/v1/challenges/"+id+"/entries", nil).Refused("challenge_closed")
	equal(t, "off the boards", []any{first.Ranked, board(ann, "valyum/simple/best").Total, daily("")[0].ID == id}, []any{false, 0, false})
}

func TestAChallengeAmongFriends(t *testing.T) {
	s := start(t)
	host, friend := s.Guest(), s.Guest()
	c := apitest.Read[oapi.Challenge](host.Post("/v1/challenges", JSON{"ruleset": "dicezee", "variant": "down"}))
	path := "/v1/challenges/" + c.ID
	friend.Get(path).Refused("not_found")
	friend.Post(path+"/entries", nil).Refused("not_found")
	equal(t, "by its code", apitest.Read[oapi.Challenge](s.Get("/v1/challenge-invites/"+*c.JoinCode)).ID, c.ID)
	g := apitest.Finish(enter(friend, c.ID, JSON{"join_code": c.JoinCode}), friend)
	host.Get(apitest.Path(g, "")).Refused("not_found")
	friend.Post(path+"/close", nil).Refused("forbidden")
	closed := apitest.Read[oapi.Challenge](host.Post(path+"/close", nil))
	equal(t, "closed", []any{g.Fairness.Secret == nil, host.Game(g.ID).Fairness, closed.Entries}, []any{true, closed.Fairness, 1})
	s.Guest().Get(apitest.Path(g, "")).Refused("not_found")
	equal(t, "mine", apitest.Read[oapi.ChallengeList](friend.Get("/v1/challenges")).Items[0].ID, c.ID)
}

func TestGivingUpDoesNotOpenTheOthersDice(t *testing.T) {
	s := start(t)
	host, quitter := s.Guest(), s.Guest()
	c := apitest.Read[oapi.Challenge](host.Post("/v1/challenges", JSON{"ruleset": "valyum"}))
	played := apitest.Finish(enter(host, c.ID, JSON{}), host)
	quitter.Act(apitest.Step(enter(quitter, c.ID, JSON{"join_code": c.JoinCode}), quitter), "resign", nil)
	for _, under := range []string{"", "/events", "/log", "/review", "/stream", "/scoresheet"} {
		quitter.Get(apitest.Path(played, under)).Refused("not_found")
	}
	equal(t, "the link to it", entries(quitter, c.ID, "").Items[0].GameID, nil)
	host.Post("/v1/challenges/"+c.ID+"/close", nil).OK()
	equal(t, "once closed", quitter.Game(played.ID).ID, *entries(quitter, c.ID, "").Items[0].GameID)
}

func TestABlockKeepsSomeoneOutOfAPrivateChallenge(t *testing.T) {
	s := start(t)
	host, blocked, blocker, early := s.Guest(), s.Guest(), s.Guest(), s.Guest()
	c := apitest.Read[oapi.Challenge](host.Post("/v1/challenges", JSON{"ruleset": "valyum"}))
	code := JSON{"join_code": c.JoinCode}
	begun := enter(early, c.ID, code)
	for _, pair := range [][2]*apitest.Client{{host, blocked}, {blocker, host}, {host, early}} {
		pair[0].Do(http.MethodPut, "/v1/me/blocked/"+pair[1].ID, nil).OK()
	}
	for _, outsider := range []*apitest.Client{blocked, blocker} {
		outsider.Get("/v1/challenge-invites/" + *c.JoinCode).Refused("not_accepting")
		outsider.Post("/v1/challenges/"+c.ID+"/entries", code).Refused("not_accepting")
	}
	equal(t, "an entry under way goes on", apitest.Finish(begun, early).Status, oapi.StatusFinished)
	host.Do(http.MethodDelete, "/v1/me/blocked/"+blocked.ID, nil).OK()
	enter(blocked, c.ID, code)
}

func TestAChallengeAsALeagueRound(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy", "Di")
	ann, bob, cy := c.claim(s.Guest(), "Ann"), c.claim(s.Guest(), "Bob"), c.claim(s.Guest(), "Cy")
	wish := JSON{"challenge": true, "closes_at": s.Clock.Now().Add(time.Hour)}
	c.Post(c.season+"/rounds", wish).Refused("league_conflict")
	c.claim(s.Guest(), "Di")
	id := *c.draw(wish).Tables[0].ChallengeID
	c.Post("/v1/challenges/"+id+"/entries", nil).Refused("forbidden")
	total := apitest.Finish(enter(ann, id, JSON{}), ann).Seats[0].Total
	c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"closes_at": s.Clock.Now().Add(3 * time.Hour)}).OK()
	s.Advance(2 * time.Hour)
	bob.Act(apitest.Step(enter(bob, id, JSON{}), bob), "resign", nil)
	cy.Act(enter(cy, id, JSON{}), "resign", nil) // without a throw
	equal(t, "while open", c.summary(""), "")
	s.Advance(2 * time.Hour)
	equal(t, "closed", c.summary(""), fmt.Sprintf("Ann 6/%d, Bob 4/0, Cy 0/0, Di 0/0", total))
}
