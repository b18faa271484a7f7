package integration_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
)

func TestEveryRequestSucceedsAgainWhenItsAnswerIsLost(t *testing.T) {
	s := newScenario(t)
	for _, op := range operations() {
		if op.method == http.MethodGet {
			continue
		}
		s.reset()
		r, client := s.validRequest(op), *s.role(op.allowedRoles()[0])
		headers := []string{key, uuid.NewString()}
		first := client.Do(r.method, r.path(), r.body, headers...).OK()
		if again := client.Do(r.method, r.path(), r.body, headers...); again.Status != first.Status {
			t.Errorf("%s, sent again: %s", op.name(), again)
		}
	}
}

func playerIn(r *apitest.Response) string { return apitest.Read[oapi.Grant](r).Player.ID }

func TestARepeatedSignupMakesOneAccount(t *testing.T) {
	s := start(t, func(c *app.Config) { c.Registration = account.ByInvitation })
	other := s.Replica(func(c *app.Config) { c.Registration = account.ByInvitation })
	for path, body := range map[string]JSON{
		"/v1/guests":  {"name": "Ann"},
		"/v1/players": {"username": "ann", "password": apitest.Password},
	} {
		code, err := s.App.Accounts.IssueSignupCode(t.Context(), 1)
		s.Check(err)
		body["signup_code"] = code.Code
		k := uuid.NewString()
		answers := concurrently(4, func(i int) *apitest.Response { return []*apitest.Service{s, other}[i%2].Post(path, body, key, k) })
		equal(t, path, outcomes(answers), map[string]int{"": 1, "replayed": 3})
		for _, answer := range answers {
			me := apitest.Read[oapi.Account](s.As(apitest.Read[oapi.Grant](answer)).Get("/v1/me"))
			equal(t, "who is signed in", me.ID, playerIn(answers[0]))
		}
		body["name"] = "Bob"
		s.Post(path, body, key, k).Refused("idempotency_key_reused")
	}
}

func TestASignupsKeyOpensNoOtherDoor(t *testing.T) {
	s := start(t)
	guest := func(k string) *apitest.Response { return s.Post("/v1/guests", nil, key, k) }
	withShortKey := playerIn(guest("short"))
	equal(t, "a short key", playerIn(guest("short")) == withShortKey, false)

	k := uuid.NewString()
	first := playerIn(guest(k))
	s.Clock.Skip(9 * time.Minute)
	equal(t, "after nine minutes", playerIn(guest(k)), first)
	s.Clock.Skip(2 * time.Minute)
	second := s.As(apitest.Read[oapi.Grant](guest(k)))
	equal(t, "after eleven", second.ID == first, false)

	second.Do(http.MethodDelete, "/v1/sessions/current", nil).OK()
	signedOut := second.ID
	second = s.As(apitest.Read[oapi.Grant](guest(k)))
	equal(t, "after signing out", second.ID == signedOut, false)

	second.Post("/v1/me/registration", JSON{"username": "bob", "password": apitest.Password}).OK()
	guest(k).Refused("idempotency_key_reused")
	second.Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "once it is deleted", playerIn(guest(k)) == second.ID, false)

	s.Post("/v1/players", JSON{"username": "ann", "password": apitest.Password}, key, k).OK()
	s.Post("/v1/players", JSON{"username": "ann", "password": "another password"}, key, k).Refused("idempotency_key_reused")
	s.Post("/v1/players", JSON{"username": "ann", "password": apitest.Password}, key, uuid.NewString()).Refused("username_taken")
}

func TestNoFingerprintDependsOnAPassword(t *testing.T) {
	s := start(t)
	for _, password := range []string{"the first password", "the second password"} {
		ann := s.As(apitest.Read[oapi.Grant](s.Post("/v1/players", JSON{"username": "ann", "password": password}, key, uuid.NewString())))
		ann.Post("/v1/me/password", JSON{"current_password": password, "new_password": password + "!"}, key, "k").OK()
		_, err := s.Store.Pool().Exec(t.Context(), `update players set username = id, username_key = id`)
		s.Check(err)
	}
	var requests, fingerprints int
	s.Check(s.Store.Pool().QueryRow(t.Context(), `select count(*), count(distinct fingerprint) from recent_requests`).Scan(&requests, &fingerprints))
	equal(t, "requests and fingerprints", []int{requests, fingerprints}, []int{4, 2})
}

func TestARepeatedChangeOfPassword(t *testing.T) {
	s := start(t)
	ann := s.Register("ann")
	change := func(next string, headers ...string) *apitest.Response {
		return ann.Post("/v1/me/password", JSON{"current_password": apitest.Password, "new_password": next}, headers...)
	}
	equal(t, "at once", outcomes(concurrently(3, func(int) *apitest.Response { return change("a new password", key, "k") })),
		map[string]int{"": 1, "replayed": 2})
	change("a third password", key, "k").Refused("idempotency_key_reused")
	change("a new password", key, "another").Refused("wrong_password")
	change("a new password").Refused("wrong_password")
}

func TestARepeatedReset(t *testing.T) {
	s := start(t)
	ann := s.Register("ann")
	code, err := s.App.Accounts.IssueReset(t.Context(), account.Player{ID: uuid.MustParse(ann.ID), Username: "ann"})
	s.Check(err)
	reset := func(code, password, k string) *apitest.Response {
		return s.Post("/v1/password-resets", JSON{"code": code, "new_password": password}, key, k)
	}
	answers := concurrently(3, func(int) *apitest.Response { return reset(code.Code, "a new password", "k") })
	equal(t, "at once", outcomes(answers), map[string]int{"": 1, "replayed": 2})
	for _, answer := range answers {
		equal(t, "who is signed in", apitest.Read[oapi.Account](s.As(apitest.Read[oapi.Grant](answer)).Get("/v1/me")).ID, ann.ID)
	}
	reset(code.Code, "a third password", "k").Refused("idempotency_key_reused")
	reset(code.Code, "a new password", "another").RefusedAt("invalid_value", "code")
	reset("WRONG", "a new password", "k").RefusedAt("invalid_value", "code")
}

func TestARepeatedDeletionSucceedsOnlyIfTheAccountIsGone(t *testing.T) {
	s := start(t)
	gone, signedOut, stale := s.Guest(), s.Guest(), s.Guest()
	gone.RefreshToken, signedOut.RefreshToken, stale.RefreshToken = "", "", ""
	remove := func(c *apitest.Client) *apitest.Response { return c.Do(http.MethodDelete, "/v1/me", nil, key, "k") }
	signOut := func(c *apitest.Client) *apitest.Response {
		return c.Do(http.MethodDelete, "/v1/sessions/current", nil, key, "k")
	}
	equal(t, "replayed", []bool{remove(gone).OK().Replayed(), remove(gone).OK().Replayed()}, []bool{false, true})
	equal(t, "replayed", []bool{signOut(signedOut).OK().Replayed(), signOut(signedOut).OK().Replayed()}, []bool{false, true})
	gone.Do(http.MethodDelete, "/v1/me", nil).Refused("unauthenticated")
	remove(signedOut).Refused("unauthenticated")
	remove(s.Client).Refused("unauthenticated")

	hasty := s.Guest()
	equal(t, "at once", outcomes(concurrently(4, func(int) *apitest.Response { return remove(hasty) })), map[string]int{"": 1, "replayed": 3})

	s.Clock.Skip(time.Hour)
	equal(t, "with an expired token", remove(gone).OK().Replayed(), true)
	remove(stale).Refused("token_expired")
	signOut(stale).Refused("token_expired")
}

func TestARepeatedRemovalInALeague(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy")
	ann, leave := c.claim(s.Guest(), "Ann"), c.league+"/members/"+c.member("Ann").ID
	ann.Do(http.MethodDelete, leave, nil, key, "k").OK()
	equal(t, "leaving again", ann.Do(http.MethodDelete, leave, nil, key, "k").OK().Replayed(), true)
	ann.Do(http.MethodDelete, leave, nil, key, "another").Refused("not_found")

	c.draw(JSON{})
	c.Do(http.MethodDelete, c.season+"/rounds/1", nil, key, "k").OK()
	c.draw(JSON{})
	equal(t, "deleting again", c.Do(http.MethodDelete, c.season+"/rounds/1", nil, key, "k").OK().Replayed(), true)
	equal(t, "the round drawn since", len(c.round(1).Tables), 1)
}

func TestARepeatedRenamingToANamesakeChangesNothing(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob")
	bob := c.league + "/members/" + c.member("Bob").ID
	for range 2 {
		equal(t, "name", apitest.Read[oapi.Member](c.Do(http.MethodPatch, bob, JSON{"name": "Ann", "namesake": true})).Name, "Ann (2)")
	}
}

func TestARepeatDoesNotStartATableWhoseSheetWasCancelled(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob")
	c.draw(JSON{})
	begin := func() *string {
		return apitest.Read[oapi.Round](c.Post(c.table(1, "1", "game"), JSON{"dice": "real"}, key, "k")).Tables[0].GameID
	}
	c.Act(c.Game(*begin()), "cancel", nil)
	equal(t, "the table's game", begin(), nil)
}
