package integration_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAnUnknownUsernameIsNamed(t *testing.T) {
	s := start(t)
	s.RegisterFast("bob")
	me, game := s.Guest(), JSON{"ruleset": "valyum", "seats": []JSON{{"player_id": "me"}, {"username": "bob"}, {"username": "Zoé"}}}
	answer := me.Post("/v1/games", game)
	answer.RefusedAt("unknown_player", "seats[2].username")
	equal(t, "in English", answer.Problem().Detail, `No player has the username "Zoé".`)
	equal(t, "in French", withTildes(me.Post("/v1/games", game, asksForFrench...).Problem().Detail), "Aucun joueur n’a l’identifiant «~Zoé~».")
}

func TestADrawNamesEveryOnlineMemberWithoutAnAccount(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy", "Dee", "Eve", "Fay")
	for _, name := range []string{"Bob", "Dee", "Eve"} {
		c.claim(s.Guest(), name)
	}
	refusal := func(draw JSON, headers ...string) string {
		answer := c.Post(c.season+"/rounds", draw, headers...)
		answer.Refused("league_conflict")
		return withTildes(answer.Problem().Detail)
	}
	const three = "Ann, Cy and Fay have no account, and so cannot play online: send them their claim links."
	pairs := JSON{"online": c.ids("Ann", "Bob", "Cy", "Dee", "Eve", "Fay"), "table_size": 2}
	challenge := JSON{"challenge": true, "closes_at": s.Clock.Now().Add(day)}
	equal(t, "at different tables", refusal(pairs), three)
	equal(t, "in a challenge", refusal(challenge), three)
	equal(t, "in French", refusal(pairs, asksForFrench...),
		"Ann, Cy et Fay n’ont pas de compte, et ne peuvent donc pas jouer en ligne~: envoyez-leur leurs liens personnels.")
	equal(t, "one", refusal(JSON{"online": c.ids("Ann", "Bob")}), "Ann has no account, and so cannot play online: send them their claim link.")

	names := []string{"Ann", "Cy", "Fay"}
	for i := range 48 {
		names = append(names, fmt.Sprint("Member ", i))
	}
	c.Post(c.league+"/imports", "name\n"+strings.Join(names[3:], "\n")).OK()
	equal(t, "too many to name", refusal(challenge),
		"51 members have no account, and so cannot play online; among them are "+strings.Join(names[:50], ", ")+".")
}
