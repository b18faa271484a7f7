package integration_test

import (
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func TestHomeHasEachListAndOpensTheStream(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	open := bob.Create(JSON{"visibility": "public", "seats": meAndAnyone})
	ended := bob.Act(apitest.Begin(nil, ann, bob), "resign", nil)
	mine, invitation := ann.Create(nil), bob.Create(JSON{"seats": apitest.Seats(ann, bob)})
	var waiting []oapi.Game
	for range 26 {
		waiting = append([]oapi.Game{ann.Create(JSON{"seats": meAndAnyone})}, waiting...)
	}

	anonymous := apitest.Read[oapi.Home](s.Get("/v1/home"))
	equal(t, "without a token", []any{idsOf(anonymous.Lobby.Items...), anonymous.Mine == nil}, []any{idsOf(open), true})

	home := apitest.Read[oapi.Home](ann.Get("/v1/home")).Mine
	equal(t, "turns", idsOf(home.Turns.Items...), idsOf(invitation, mine))
	equal(t, "unseen", idsOf(home.Unseen.Items...), idsOf(ended))
	rest := gameIDs(ann, "/v1/games?turn=others&cursor="+*home.WaitingForOthers.NextCursor)
	equal(t, "waiting for others", append(idsOf(home.WaitingForOthers.Items...), rest...), idsOf(waiting...))
	equal(t, "the stream's snapshot", apitest.Next[oapi.Snapshot](s.Stream(home.Stream.URL), "Snapshot").Games, home.Snapshot.Games)
}

func TestMyTurnsIncludeALeaguesChallengeRound(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy")
	ann, bob, cy := c.claim(s.Guest(), "Ann"), c.claim(s.Guest(), "Bob"), c.claim(s.Guest(), "Cy")
	turns := func(player *apitest.Client) oapi.TurnList {
		return apitest.Read[oapi.TurnList](player.Get("/v1/me/turns"))
	}
	rounds := func(player *apitest.Client) []int {
		return view.Map(turns(player).Challenges, func(round oapi.Challenge) int { return *round.League.Round })
	}
	for _, hours := range []time.Duration{9, 5, 1} {
		c.draw(JSON{"challenge": true, "closes_at": s.Clock.Now().Add(hours * time.Hour)})
	}
	ann.Post("/v1/challenges", JSON{"ruleset": "valyum"}).OK()
	equal(t, "the first to close first", [][]int{rounds(ann), rounds(c.Client)}, [][]int{{3, 2, 1}, {}})

	invitation, soonest := bob.Create(JSON{"seats": apitest.Seats(ann, bob)}), turns(ann).Challenges[0]
	entry := enter(ann, soonest.ID, JSON{})
	equal(t, "once begun, it is a game", []any{rounds(ann), idsOf(turns(ann).Items...)}, []any{[]int{2, 1}, idsOf(entry, invitation)})
	equal(t, "which knows its round", []any{leagueOf(entry), *entry.ClosesAt}, []any{"Club, Winter, round 3, table 1: [Ann]", soonest.ClosesAt})

	c.withdraw("Cy", true)
	c.void("1")
	s.Clock.Skip(2 * time.Hour)
	equal(t, "without the withdrawn, the void and the closed", [][]int{rounds(cy), rounds(bob)}, [][]int{{}, {2}})
}
