package integration_test

import (
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
)

func newAdmin(s *apitest.Service) *apitest.Client {
	admin := s.RegisterFast("admin")
	_, err := s.App.Moderation.AsOperator().EditPlayer(s.Context(), "admin", account.AdminEdit{Admin: new(true)})
	s.Check(err)
	return admin
}

func moderate(admin *apitest.Client, who string, edit JSON) *apitest.Response {
	return admin.Do(http.MethodPatch, "/v1/admin/players/"+who, edit)
}

func listed(s *apitest.Service) []string {
	return view.Map(apitest.Read[oapi.Leaderboard](s.Get("/v1/leaderboards/valyum/simple/best")).Items, func(r oapi.LeaderboardRow) string {
		return r.Username
	})
}

func TestAnEndedSessionEndsOnEveryReplica(t *testing.T) {
	s := start(t)
	admin, replica := newAdmin(s), s.Replica()
	const changed = "another good password"
	endings := map[string]func(device, otherDevice *apitest.Client) *apitest.Response{
		"signout": func(c, _ *apitest.Client) *apitest.Response {
			return c.Do(http.MethodDelete, "/v1/sessions/current", nil)
		},
		"deleted": func(_, c *apitest.Client) *apitest.Response { return c.Do(http.MethodDelete, "/v1/me", nil) },
		"banned":  func(c, _ *apitest.Client) *apitest.Response { return moderate(admin, c.ID, JSON{"banned": true}) },
		"changed": func(_, c *apitest.Client) *apitest.Response {
			return c.Post("/v1/me/password", JSON{"current_password": apitest.Password, "new_password": changed})
		},
		"reset": func(c, _ *apitest.Client) *apitest.Response {
			code := apitest.Read[oapi.Pass](admin.Post("/v1/admin/players/"+c.ID+"/password-resets", nil))
			return s.Post("/v1/password-resets", JSON{"code": code.Code, "new_password": changed})
		},
	}
	var streams []*apitest.Stream
	bystander := replica.Guest()
	unaffected := bystander.Stream("/v1/me/stream")
	for name, end := range endings {
		otherDevice := s.Register(name)
		device := s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", JSON{"username": name, "password": apitest.Password})))
		ticket := apitest.Read[oapi.StreamTicket](device.Post("/v1/stream-tickets", nil)).URL
		streams = append(streams, device.At(replica.URL).Stream("/v1/me/stream"), replica.Stream(ticket))
		end(device, otherDevice).OK()
		device.Get("/v1/me").Refused("unauthenticated")
		s.Clock.Skip(5 * time.Second)
		device.At(replica.URL).Get("/v1/me").Refused("unauthenticated")
		replica.Get(ticket).Refused("unauthenticated")
		refresh(replica, device.RefreshToken).Refused("invalid_refresh_token")
	}
	for _, stream := range streams {
		for open := true; open; {
			_, open = stream.Read()
		}
	}
	apitest.Next[oapi.Snapshot](unaffected, "Snapshot")
	equal(t, "the bystander's news", bystander.Create(nil).ID, apitest.Next[oapi.Glance](unaffected, "Glance").GameID)
}

func TestRotatingTheKeySignsNobodyOut(t *testing.T) {
	s := start(t)
	admin, replica := newAdmin(s), s.Replica()
	player := replica.Guest()
	player.Get("/v1/me").OK()
	old := player.Token
	admin.Post("/v1/admin/key-rotations", nil).OK()
	s.Clock.Skip(5 * time.Second)
	replica.Get("/v1/me", "Authorization", "Bearer "+old).Refused("token_expired")
	player.Get("/v1/me").OK() // after a refresh
	player.At(s.URL).Get("/v1/me").OK()
}

func TestModerationAndItsLog(t *testing.T) {
	s := start(t)
	admin, rude, bob := newAdmin(s), s.Register("rude"), s.RegisterFast("bob")
	finished := apitest.Finish(rude.Create(nil), rude)
	unfinished := apitest.Begin(nil, rude, bob)
	signIn := func(username string) *apitest.Response {
		return s.Post("/v1/sessions", JSON{"username": username, "password": apitest.Password})
	}

	moderate(admin, "admin", JSON{"banned": true}).RefusedAt("invalid_value", "banned")
	moderate(admin, "rude", JSON{"username": "BOB"}).Refused("username_taken")
	moderate(admin, "RUDE", JSON{"banned": true, "reason": "Abuse"}).OK()
	signIn("rude").Refused("banned")
	equal(t, "the opponent's place", *bob.Game(unfinished.ID).Seats[1].Place, 1)
	s.Check(s.App.Ranking.Rebuild(t.Context(), func(string, int, int) {}))
	equal(t, "the board during the ban", len(listed(s)), 0)

	moderate(admin, rude.ID, JSON{"banned": false, "username": "polite"}).OK()
	signIn("polite").OK()
	equal(t, "the board after it", listed(s), []string{"polite"})
	admin.Post("/v1/admin/games/"+finished.ID+"/void", JSON{"reason": "Cheating"}).OK()
	equal(t, "the board without the game", len(listed(s)), 0)

	moderate(admin, "bob", JSON{"admin": true}).OK()
	moderate(bob, "admin", JSON{"admin": false}).OK()
	admin.Get("/v1/admin/audit-log").Refused("forbidden")
	log := apitest.Read[oapi.AuditEntryList](bob.Get("/v1/admin/audit-log")).Items
	equal(t, "the log", view.Map(log, func(e oapi.AuditEntry) string { return string(e.Action) + ":" + e.Detail + e.Reason }), []string{
		"admin_revoked:", "admin_granted:", "game_voided:Cheating", "renamed:name rude to polite", "renamed:username rude to polite",
		"unbanned:", "banned:Abuse", "admin_granted:",
	})
	equal(t, "who acted", []*string{log[0].AdminID, log[1].AdminID, log[7].AdminID}, []*string{&bob.ID, &admin.ID, nil})
}

func TestAResetCodeWorksOnceAndNotForLong(t *testing.T) {
	s := start(t)
	admin, ann := newAdmin(s), s.RegisterFast("ann")
	issue := func() string {
		return apitest.Read[oapi.Pass](admin.Post("/v1/admin/players/ann/password-resets", nil)).Code
	}
	use := func(code, password string) *apitest.Response {
		return s.Post("/v1/password-resets", JSON{"code": code, "new_password": password})
	}
	replaced, code := issue(), issue()
	use(replaced, apitest.Password).RefusedAt("invalid_value", "code")
	use(code, "short").RefusedAt("invalid_value", "new_password")
	equal(t, "who is signed in", apitest.Read[oapi.Grant](use(code, apitest.Password)).Player.ID, ann.ID)
	use(code, apitest.Password).RefusedAt("invalid_value", "code")
	s.Post("/v1/sessions", JSON{"username": "ann", "password": apitest.Password}).OK()

	code = issue()
	s.Clock.Skip(25 * time.Hour)
	use(code, apitest.Password).RefusedAt("invalid_value", "code")
}

func TestRegistrationByInvitationOrClosed(t *testing.T) {
	s := start(t)
	admin := newAdmin(s)
	invited := s.Replica(func(c *app.Config) { c.Registration = account.ByInvitation })
	closed := s.Replica(func(c *app.Config) { c.Registration = account.Closed })
	code := apitest.Read[oapi.Pass](admin.Post("/v1/admin/signup-codes", JSON{"uses": 2})).Code
	reset := apitest.Read[oapi.Pass](admin.Post("/v1/admin/players/admin/password-resets", nil)).Code
	register := func(s *apitest.Service, username, code string) *apitest.Response {
		return s.Post("/v1/players", JSON{"username": username, "password": apitest.Password, "signup_code": code})
	}

	s.RegisterFast("taken")
	register(closed, "ann", code).Refused("registration_closed")
	closed.Post("/v1/guests", nil).Refused("registration_closed")
	invited.Post("/v1/guests", nil).Refused("registration_closed")
	register(invited, "ann", reset).Refused("registration_closed")
	register(invited, "taken", code).Refused("username_taken") // which uses nothing up
	register(invited, "ann", code).OK()
	guests := concurrently(4, func(int) *apitest.Response { return invited.Post("/v1/guests", JSON{"signup_code": code}) })
	equal(t, "the last use", outcomes(guests), map[string]int{"": 1, "registration_closed": 3})
	closed.Post("/v1/sessions", JSON{"username": "ann", "password": apitest.Password}).OK()
}

func TestVoidingAGameAgainLogsNothing(t *testing.T) {
	s := start(t)
	admin, ann := newAdmin(s), s.RegisterFast("ann")
	finished := apitest.Finish(ann.Create(nil), ann)
	for range 2 {
		admin.Post("/v1/admin/games/"+finished.ID+"/void", JSON{"reason": "Cheating"}).OK()
	}
	log := apitest.Read[oapi.AuditEntryList](admin.Get("/v1/admin/audit-log")).Items
	equal(t, "the log", view.Map(log, func(e oapi.AuditEntry) string { return string(e.Action) }), []string{"game_voided", "admin_granted"})
}
