package integration_test

import (
	"net/http"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

func TestDeletingLeavesPlayersTheirGames(t *testing.T) {
	for _, what := range []string{"season", "league"} {
		t.Run(what, func(t *testing.T) {
			s := start(t)
			c, players := onlineClub(s, nil, "A", "B", "C", "D", "E", "F")
			c.seat("A B", "C D", "E F")
			c.hold(true)
			over := apitest.Finish(c.startAt(players[0], "1", JSON{}), players...)
			running, sheet := c.startAt(players[2], "2", JSON{}), c.startAt(players[4], "3", JSON{"dice": "real"})
			running = apitest.Step(running, players...)

			path := map[string]string{"season": c.season, "league": c.league}[what]
			c.Do(http.MethodDelete, path, nil, key, "k").OK()
			equal(t, "again", c.Do(http.MethodDelete, path, nil, key, "k").OK().Replayed(), true)
			c.Get(path).Refused("not_found")
			c.Get(c.season + "/standings").Refused("not_found")

			equal(t, "what was held back", publicTraces(s, players[0], players[1]), oneRanked)
			equal(t, "who sees it", []bool{sees(t, players[1], over), sees(t, players[2], over), sees(t, s.Client, over)}, []bool{true, false, false})
			equal(t, "its league", players[2].Game(running.ID).League, nil)
			apitest.Finish(running, players...)
			equal(t, "results of the game that went on", len(resultsOf(s, players[2])), 1)
			players[4].KeepScore(sheet, 20, 10)
			players[0].Get("/v1/me/export").OK()
			c.Get("/v1/games").OK()
		})
	}
}

func TestOnlyAMemberWithNoResultsIsDeleted(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "A", "B", "Typo", "Tipo", "Guest")
	c.seat("A B", "Typo Guest")
	c.score(1, 1, 200, 150).OK()
	c.merge("Tipo", "Typo").OK()
	guest := c.claim(s.Guest(), "Guest")
	path := func(name string) string { return c.league + "/members/" + c.member(name).ID }
	deletable := func(name string) bool {
		return apitest.Read[oapi.MemberRecord](c.Get(path(name) + "/record")).Deletable
	}
	equal(t, "deletable", []bool{deletable("A"), deletable("Typo")}, []bool{false, true})

	c.Do(http.MethodDelete, path("A"), nil).Refused("league_conflict")
	c.Do(http.MethodDelete, path("Typo"), nil).OK()
	equal(t, "the round", c.seating(1), "1: A 200, B 150 | bye: Guest")
	c.Do(http.MethodDelete, path("Guest"), nil).OK()
	equal(t, "members", view.Map(c.members(), func(m oapi.Member) string { return m.Name }), []string{"A", "B"})

	guest.Post("/v1/league-invites/"+*c.JoinCode+"/accept", nil).Refused("forbidden")
	c.Post(c.league+"/members", JSON{"name": "Tipo"}).OK()
	c.claim(guest, "Tipo").Do(http.MethodDelete, path("Tipo"), nil).OK()
	guest.Post("/v1/league-invites/"+*c.JoinCode+"/accept", nil).OK()
}

func TestADeletedAccountIsNoOrganiser(t *testing.T) {
	s := start(t)
	c, other := newClub(s.Guest(), nil), s.Guest()
	c.Do(http.MethodPut, c.league+"/organisers/"+other.ID, nil).OK()
	other.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "organisers", apitest.Read[oapi.League](c.Get(c.league)).OrganiserIds, []string{c.Client.ID})
	c.Do(http.MethodDelete, c.league+"/organisers/"+c.Client.ID, nil).Refused("limit_reached")

	// Release 1.0.0 left deleted accounts in the list.
	_, err := s.Store.Pool().Exec(t.Context(), `update leagues set organisers = organisers || $1::uuid`, other.ID)
	s.Check(err)
	c.Do(http.MethodDelete, c.league+"/organisers/"+c.Client.ID, nil).Refused("limit_reached")
}

func TestALeagueOutlivesItsOnlyOrganiser(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann")
	guest := c.claim(s.Guest(), "Ann")
	c.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "organisers", apitest.Read[oapi.League](guest.Get(c.league)).OrganiserIds, []string{})

	ann := s.Register("ann")
	s.Post("/v1/sessions", JSON{"username": "ann", "password": apitest.Password, "guest_token": guest.Token}).OK()
	ann.Get(c.season + "/standings").OK()
	s.Check(s.App.Moderation.AsOperator().Appoint(t.Context(), ids.Parse(c.League.ID), "ann"))
	equal(t, "once appointed", apitest.Read[oapi.League](ann.Get(c.league)).OrganiserIds, []string{ann.ID})
}
