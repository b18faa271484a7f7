package integration_test

import (
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func TestAGuestsLeaguesBecomeTheAccounts(t *testing.T) {
	s := start(t)
	ann, guest, bob := s.Register("ann"), s.Guest(), s.RegisterFast("bob")
	founded := newClub(guest, nil)
	c := newClub(s.Guest(), JSON{"self_reporting": "confirmed"}, "Ann", "Bob")
	c.claim(guest, "Ann")
	c.claim(bob, "Bob")
	c.draw(JSON{})
	totals := JSON{"results": []JSON{{"member_id": c.member("Ann").ID, "score": 200}, {"member_id": c.member("Bob").ID, "score": 190}}}
	guest.Post(c.table(1, "1", "report"), totals).OK()
	online := *c.draw(JSON{"online": c.ids("Ann", "Bob")}).Tables[0].GameID
	closing := s.Clock.Now().Add(time.Hour).Format(time.RFC3339)
	challenge := *c.draw(JSON{"challenge": true, "closes_at": closing}).Tables[0].ChallengeID
	entry := apitest.Read[oapi.Game](guest.Post("/v1/challenges/"+challenge+"/entries", nil))
	signInWith(guest, "ann").OK()

	equal(t, "organisers", apitest.Read[oapi.League](ann.Get("/v1/leagues/"+founded.League.ID)).OrganiserIds, []string{ann.ID})
	equal(t, "the member's player", *c.member("Ann").PlayerID, ann.ID)
	ann.Post(c.table(1, "1", "report/confirm"), nil).Refused("forbidden")
	bob.Post(c.table(1, "1", "report/confirm"), nil).OK()
	apitest.Finish(ann.Game(online), ann, bob)
	apitest.Finish(ann.Game(entry.ID), ann)
	apitest.Finish(apitest.Read[oapi.Game](bob.Post("/v1/challenges/"+challenge+"/entries", nil)), bob)
	equal(t, "matches", view.Map(c.standings(""), func(row oapi.StandingRow) int { return row.Played }), []int{3, 3})
}

func TestAGameThatWasHeldBackJoinsNoBoardEither(t *testing.T) {
	s := start(t)
	ann, guest, bob, cy, di := s.Register("ann"), s.Guest(), s.Guest(), s.Guest(), s.Guest()
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy", "Di")
	for name, player := range map[string]*apitest.Client{"Ann": guest, "Bob": bob, "Cy": cy, "Di": di} {
		c.claim(player, name)
	}
	tables := c.draw(JSON{"online": c.ids("Ann", "Bob", "Cy", "Di"), "held": true, "table_size": 2}).Tables
	if guest.Get("/v1/games/"+*tables[0].GameID).Code() != "" {
		tables[0], tables[1] = tables[1], tables[0]
	}
	apitest.Finish(c.Game(*tables[0].GameID), guest, bob, cy, di)
	s.Clock.Skip(time.Second)
	signInWith(guest, "ann").OK()
	apitest.Finish(c.Game(*tables[1].GameID), bob, cy, di)
	s.Sweep()
	equal(t, "carried", view.Map(historyOf(ann, ""), func(r oapi.Result) bool { return r.Carried }), []bool{true})
	equal(t, "the board", listed(s), []string{})
}

func TestALeagueAndAChallengeThatHaveBoth(t *testing.T) {
	s := start(t)
	ann, guest := s.Register("ann"), s.Guest()
	c := newClub(s.Guest(), nil, "Ann", "Annie", "Bob")
	c.claim(ann, "Ann")
	c.claim(guest, "Annie")
	c.draw(JSON{"present": c.ids("Annie", "Bob")})
	c.enter(1, "1", "", map[string]int{"Annie": 200, "Bob": 190}).OK()
	daily := apitest.Read[oapi.ChallengeList](s.Get("/v1/daily-challenges")).Items
	enter := func(player *apitest.Client, challenge oapi.Challenge) oapi.Game {
		return apitest.Read[oapi.Game](player.Post("/v1/challenges/"+challenge.ID+"/entries", nil))
	}
	own := enter(ann, daily[0])
	apitest.Finish(enter(guest, daily[0]), guest)
	onlyGuests := apitest.Finish(enter(guest, daily[1]), guest)
	signInWith(guest, "ann").OK()

	equal(t, "the members' players", []*string{c.member("Ann").PlayerID, c.member("Annie").PlayerID}, []*string{&ann.ID, nil})
	c.merge("Annie", "Ann").OK()
	equal(t, "standings", c.summary(""), "Ann 6/200, Bob 0/190")

	apitest.Finish(own, ann)
	for i, g := range []oapi.Game{own, onlyGuests} {
		entries := apitest.Read[oapi.ChallengeEntryList](ann.Get("/v1/challenges/" + daily[i].ID + "/entries")).Items
		equal(t, "entries", view.Map(entries, func(e oapi.ChallengeEntry) []any { return []any{e.Rank, *e.GameID} }), [][]any{{1, g.ID}})
	}
}
