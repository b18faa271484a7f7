package integration_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func credentials(username, password string) JSON {
	return JSON{"username": username, "password": password}
}

func refresh(s *apitest.Service, token string) *apitest.Response {
	return s.Post("/v1/sessions/refresh", JSON{"refresh_token": token})
}

func TestRegisterSignInAndOut(t *testing.T) {
	s := start(t)
	grant := apitest.Read[oapi.Grant](s.Post("/v1/players", JSON{
		"username": "Zoe\u0301",
		"password": "de\u0301s et crayon",
		"name":     " 李  雷 ",
	}))
	equal(t, "player", []any{*grant.Player.Username, grant.Player.Name, grant.ExpiresIn}, []any{"Zoé", "李 雷", 900})

	s.Post("/v1/players", credentials("ZOÉ", apitest.Password)).RefusedAt("username_taken", "username")
	s.Post("/v1/sessions", credentials("zoé", "something else")).Refused("invalid_credentials")
	s.Post("/v1/sessions", credentials("nobody", apitest.Password)).Refused("invalid_credentials")
	s.Post("/v1/sessions", credentials("", "")).Refused("invalid_credentials")

	phone := s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", credentials(" ZOÉ", "dés et crayon"))))
	equal(t, "id", apitest.Read[oapi.Account](phone.Get("/v1/me")).ID, grant.Player.ID)
	phone.Do(http.MethodDelete, "/v1/sessions/current", nil).OK()
	phone.Get("/v1/me").Refused("unauthenticated")
	refresh(s, phone.RefreshToken).Refused("invalid_refresh_token")
	s.As(grant).Get("/v1/me").OK()
}

func TestOneOfRacingRegistrationsWins(t *testing.T) {
	s := start(t)
	got := outcomes(concurrently(6, func(int) *apitest.Response { return s.Post("/v1/players", credentials("same", apitest.Password)) }))
	equal(t, "outcomes", got, map[string]int{"": 1, "username_taken": 5})
}

func TestChangingThePasswordEndsOtherSessions(t *testing.T) {
	s := start(t)
	other := s.Replica()
	laptop := s.Register("ann")
	phone := s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", credentials("ann", apitest.Password))))
	phone.Get("/v1/me").OK()
	phone.At(other.URL).Get("/v1/me").OK()

	laptop.Post("/v1/me/password", JSON{"current_password": "not that one", "new_password": "a new password"}).Refused("wrong_password")
	laptop.Post("/v1/me/password", JSON{
		"current_password": apitest.Password,
		"new_password":     "short",
	}).RefusedAt("invalid_value", "new_password")
	laptop.Post("/v1/me/password", JSON{"current_password": apitest.Password, "new_password": "a new password"}).OK()

	laptop.Get("/v1/me").OK()
	phone.Get("/v1/me").Refused("unauthenticated")
	s.Clock.Skip(4 * time.Second)
	phone.At(other.URL).Get("/v1/me").Refused("unauthenticated")
	s.Post("/v1/sessions", credentials("ann", apitest.Password)).Refused("invalid_credentials")
	s.Post("/v1/sessions", credentials("ann", "a new password")).OK()
	s.Guest().Post("/v1/me/password", JSON{"current_password": "", "new_password": "a new password"}).Refused("not_registered")
}

func TestRefreshTokensRotate(t *testing.T) {
	s := start(t)
	first := s.Guest().RefreshToken
	refresh(s, first).OK() // its answer is lost
	s.Clock.Skip(48 * time.Hour)
	racing := concurrently(4, func(int) *apitest.Response { return refresh(s, first) })
	equal(t, "racing refreshes", outcomes(racing), map[string]int{"": 4})

	second := apitest.Read[oapi.Grant](racing[0]).RefreshToken
	third := s.As(apitest.Read[oapi.Grant](refresh(s, second)))
	refresh(s, first).Refused("refresh_token_used")
	refresh(s, apitest.Read[oapi.Grant](racing[1]).RefreshToken).OK()
	third.Get("/v1/me").OK()

	s.Clock.Skip(6 * time.Minute)
	refresh(s, first).Refused("invalid_refresh_token")
	third.Get("/v1/me").Refused("unauthenticated")
	refresh(s, third.RefreshToken).Refused("invalid_refresh_token")
}

func TestLifetimes(t *testing.T) {
	s := start(t)
	guest := s.Guest()
	token := guest.RefreshToken
	guest.RefreshToken = ""
	s.Clock.Skip(14 * time.Minute)
	guest.Get("/v1/me").OK()
	s.Clock.Skip(2 * time.Minute)
	guest.Get("/v1/me").Refused("token_expired")

	for range 2 {
		s.Clock.Skip(364 * 24 * time.Hour)
		token = apitest.Read[oapi.Grant](guest.Post("/v1/sessions/refresh", JSON{"refresh_token": token})).RefreshToken
	}
	s.Clock.Skip(366 * 24 * time.Hour)
	refresh(s, token).Refused("invalid_refresh_token")
}

func TestOnlyThisServersTokensAreAccepted(t *testing.T) {
	s := start(t)
	guest := s.Guest()
	guest.At(s.Replica().URL).Get("/v1/me").OK()
	// An unknown key may be a replaced one, so the client is sent to refresh, which fails too.
	elsewhere := apitest.Start(t)
	elsewhere.Get("/v1/me", "Authorization", "Bearer "+guest.Token).Refused("token_expired")
	refresh(elsewhere, guest.RefreshToken).Refused("invalid_refresh_token")

	var signingKey []byte
	if err := storetest.Connect(t, s.DatabaseURL).QueryRow(t.Context(), "select secret from signing_key").Scan(&signingKey); err != nil {
		t.Fatal(err)
	}
	claims := jwt.MapClaims{}
	genuine, _, err := jwt.NewParser().ParseUnverified(guest.Token, claims)
	s.Check(err)
	for method, c := range map[jwt.SigningMethod]struct {
		key  any
		want string
	}{
		jwt.SigningMethodHS256: {signingKey, ""},
		jwt.SigningMethodHS512: {signingKey, "unauthenticated"},
		jwt.SigningMethodNone:  {jwt.UnsafeAllowNoneSignatureType, "unauthenticated"},
	} {
		forged := jwt.NewWithClaims(method, claims)
		forged.Header["kid"] = genuine.Header["kid"]
		token, err := forged.SignedString(c.key)
		s.Check(err)
		equal(t, method.Alg(), s.Get("/v1/me", "Authorization", "Bearer "+token).Code(), c.want)
	}
	s.Get("/v1/me").Refused("unauthenticated")
	s.Get("/v1/me", "Authorization", "Bearer x.y.z").Refused("unauthenticated")
}

func TestSecretsAreStoredHashed(t *testing.T) {
	s := start(t)
	ann := s.Register("ann")
	var hash string
	var hashedTokens int
	err := storetest.Connect(t, s.DatabaseURL).QueryRow(t.Context(),
		"select password_hash, (select count(*) from refresh_tokens where hash = sha256($1)) from players", []byte(ann.RefreshToken)).Scan(&hash, &hashedTokens)
	if err != nil || !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") || hashedTokens != 1 {
		t.Errorf("password hash %q, %d tokens stored as their hash, %v", hash, hashedTokens, err)
	}
}

func TestAGuestKeepsTheirHistory(t *testing.T) {
	s := start(t)
	s.Register("taken")
	guest := s.Guest()
	g := apitest.Finish(guest.Create(nil), guest)
	equal(t, "board with a guest's score", board(s.Client, "valyum/simple/best").Total, 0)

	guest.Post("/v1/me/registration", credentials("Taken", apitest.Password)).Refused("username_taken")
	account := apitest.Read[oapi.Account](guest.Post("/v1/me/registration", credentials("newcomer", apitest.Password)))
	equal(t, "account", []any{account.ID, account.Guest, account.Name}, []any{guest.ID, false, "newcomer"})
	guest.Post("/v1/me/registration", credentials("again", apitest.Password)).Refused("already_registered")

	back := s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", credentials("newcomer", apitest.Password))))
	equal(t, "game", apitest.Read[oapi.GameList](back.Get("/v1/games")).Items[0].ID, g.ID)
	equal(t, "best", board(s.Client, "valyum/simple/best").Items[0].Value, float64(g.Seats[0].Total))
}
