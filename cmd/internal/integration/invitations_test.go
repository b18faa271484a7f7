package integration_test

import (
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func spent(t *testing.T, c *apitest.Client, path string) *oapi.SpentInvitation {
	t.Helper()
	answer := c.Get(path)
	answer.Refused("not_found")
	return answer.Problem().Invitation
}

func TestASpentInvitationSaysWhatBecameOfIt(t *testing.T) {
	s := start(t)
	ann, bob, stranger := s.Guest(), s.Guest(), s.Guest()
	invite := func(path string) (oapi.Game, string) {
		code := apitest.Read[oapi.Series](ann.Post(path, JSON{"ruleset": "valyum", "seats": meAndAnyone, "invite_seconds": 60})).JoinCode
		return ann.Game(apitest.Read[oapi.Invite](s.Get("/v1/invites/" + *code)).GameID), "/v1/invites/" + *code
	}
	check := func(link string, outcome oapi.SpentInvitationOutcome, gameID string) {
		t.Helper()
		equal(t, "for its player", spent(t, ann, link), &oapi.SpentInvitation{Outcome: outcome, GameID: &gameID})
		equal(t, "for a stranger", spent(t, stranger, link), &oapi.SpentInvitation{Outcome: outcome})
		equal(t, "without a token", spent(t, s.Client, link), &oapi.SpentInvitation{Outcome: outcome})
	}

	g, link := invite("/v1/series")
	g = bob.Act(g, "join", JSON{"join_code": g.JoinCode})
	check(link, "started", g.ID)
	second := ann.Game(*apitest.Finish(g, ann, bob).NextGameID)
	check(link, "started", second.ID)
	check(link, "finished", bob.Act(second, "resign", nil).ID)

	g, link = invite("/v1/games")
	check(link, "cancelled", ann.Act(g, "cancel", nil).ID)
	g, link = invite("/v1/games")
	s.Advance(2 * time.Minute)
	check(link, "expired", g.ID)
	equal(t, "in French", ann.Get(link, "Accept-Language", "fr").Problem().Detail, "Cette invitation a expiré.")
	equal(t, "a code that never was", spent(t, ann, "/v1/invites/0000000000"), nil)
}

func TestAnOpenInvitationNeedsNoGoodToken(t *testing.T) {
	s := start(t)
	ann, signedOut := s.Guest(), s.Guest()
	signedOut.Do(http.MethodDelete, "/v1/sessions/current", nil).OK()
	g := ann.Create(JSON{"seats": meAndAnyone})
	link, expired := "/v1/invites/"+*g.JoinCode, *ann
	expired.RefreshToken = ""
	signedOut.Get(link).OK()
	s.Clock.Skip(time.Hour)
	expired.Get(link).OK()
	ann.Act(g, "cancel", nil)
	equal(t, "once spent", spent(t, &expired, link), &oapi.SpentInvitation{Outcome: "cancelled", TokenExpired: true})
}

func TestAUsedClaimCodeLeadsItsPlayerToTheLeague(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann")
	link := "/v1/league-invites/" + *c.member("Ann").ClaimCode
	ann, other := c.claim(s.Guest(), "Ann"), s.Guest()
	equal(t, "for its player", spent(t, ann, link), &oapi.SpentInvitation{Outcome: "claimed", LeagueID: &c.League.ID})
	equal(t, "for another", spent(t, other, link), &oapi.SpentInvitation{Outcome: "claimed"})
	joined := func(player *apitest.Client) bool {
		return apitest.Read[oapi.LeagueInvite](player.Get("/v1/league-invites/" + *c.JoinCode)).Joined
	}
	equal(t, "the league's own code", []bool{joined(ann), joined(other), joined(s.Client)}, []bool{true, false, false})
	equal(t, "accepting it", other.Post(link+"/accept", nil).Problem().Detail, other.Get(link).Problem().Detail)
}
