package integration_test

import (
	"net/http"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

// The account is changed in the store and its session kept, which is how it looks to a replica that has cached its token.
func TestADeletedOrBannedAccountEntersNothing(t *testing.T) {
	s := start(t)
	waiter := s.Guest()
	waiting := apitest.Read[oapi.Game](waiter.Post("/v1/quick-match", JSON{"ruleset": "valyum"}))
	open := waiter.Create(JSON{"visibility": "public", "seats": []JSON{{"player_id": "me"}, {"open": true}}})
	daily := apitest.Read[oapi.ChallengeList](s.Get("/v1/daily-challenges")).Items[0]
	c := newClub(waiter, nil)
	for _, code := range []string{"unauthenticated", "banned"} {
		gone := s.Guest()
		a := must(s.Store.Account(t.Context(), ids.Parse(gone.ID)))
		a.Deleted, a.Banned = code != "banned", code == "banned"
		s.Check(s.Store.UpdateAccount(t.Context(), a))
		gone.Do(http.MethodGet, "/v1/me", nil).OK()

		gone.Post("/v1/quick-match", JSON{"ruleset": "valyum"}).Refused(code)
		gone.Post("/v1/quick-match", JSON{"ruleset": "dicezee"}).Refused(code)
		gone.Post(apitest.Path(open, "/join"), nil).Refused(code)
		gone.Post("/v1/games", JSON{"ruleset": "valyum"}).Refused(code)
		gone.Post("/v1/challenges/"+daily.ID+"/entries", nil).Refused(code)
		gone.Post("/v1/league-invites/"+*c.JoinCode+"/accept", nil).Refused(code)
	}
	equal(t, "the game that waited", waiter.Game(waiting.ID).Status, oapi.StatusWaiting)
}
