package integration_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/oauth2-proxy/mockoidc"

	"valyum/api/oapi"
	"valyum/api/openid"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/account"
)

const outside = "/v1/outside-sign-ins"

// provider is an OpenID provider on loopback. All have the same key, so only the issuer tells their tokens apart.
type provider struct {
	*mockoidc.MockOIDC
	id string
}

func newProvider(t *testing.T, id string) *provider {
	p := &provider{MockOIDC: must(mockoidc.Run()), id: id}
	t.Cleanup(func() { _ = p.Server.Close() })
	return p
}

func (p *provider) configure(c *app.Config) {
	c.Providers = append(c.Providers, openid.New(openid.Settings{
		ID: p.id, Name: p.id, Issuer: p.Issuer(), ClientID: p.ClientID, ClientSecret: p.ClientSecret, NativeClientIDs: []string{"app"},
		Prompt: "login",
	}))
}

// nativeProof begins an attempt, and signs an ID token for it with some claims changed.
func (p *provider) nativeProof(c *apitest.Client, changes jwt.MapClaims) JSON {
	begun := apitest.Read[oapi.OutsideSignIn](c.Post(outside, JSON{"provider": p.id, "flow": "id_token"}))
	claims := jwt.MapClaims{
		"iss": p.Issuer(), "aud": "app", "sub": "someone", "exp": time.Now().Add(time.Hour).Unix(), "nonce": begun.Nonce,
		"email": "ann@example.org", "email_verified": true,
	}
	maps.Copy(claims, changes)
	return JSON{"attempt": begun.Attempt, "id_token": must(p.Keypair.SignJWT(claims))}
}

// verified returns an attempt that is ready for use.
func (p *provider) verified(c *apitest.Client, subject string) string {
	proof := p.nativeProof(c, jwt.MapClaims{"sub": subject})
	c.Post(outside+"/verification", proof).OK()
	return proof["attempt"].(string)
}

// browse goes through the code flow's redirects, as far as the web client's screen.
func (p *provider) browse(t *testing.T, s *apitest.Service) JSON {
	begun := apitest.Read[oapi.OutsideSignIn](s.Post(outside, JSON{"provider": p.id}))
	address := *begun.AuthorizationURL
	equal(t, "PKCE", must(url.Parse(address)).Query().Get("code_challenge_method"), "S256")
	equal(t, "the prompt", must(url.Parse(address)).Query().Get("prompt"), "login")
	for range 2 {
		address = redirectOf(s, must(http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)))
	}
	answer := must(url.ParseQuery(strings.TrimPrefix(address, "/#/outside/"+p.id+"?")))
	equal(t, "the state", answer.Get("state"), begun.State)
	return JSON{"attempt": begun.Attempt, "code": answer.Get("code")}
}

func redirectOf(s *apitest.Service, request *http.Request) string {
	response, err := http.DefaultTransport.RoundTrip(request)
	s.Check(err)
	s.Check(response.Body.Close())
	return response.Header.Get("Location")
}

func identitiesOf(player *apitest.Client) []oapi.Identity {
	return apitest.Read[oapi.SignInMethods](player.Get("/v1/me/identities")).Identities
}

func TestTheCodeFlow(t *testing.T) {
	p, log := newProvider(t, "club"), &apitest.Log{}
	s := start(t, p.configure, log.Capture)
	proof, stolen := p.browse(t, s), p.browse(t, s)
	attempt := JSON{"attempt": proof["attempt"]}
	s.Post(outside+"/session", attempt).RefusedAt("invalid_credentials", "attempt")
	s.Post(outside+"/verification", JSON{"attempt": proof["attempt"], "code": "a-wrong-code"}).RefusedAt("invalid_credentials", "code")
	s.Post(outside+"/verification", JSON{"attempt": proof["attempt"], "code": stolen["code"]}).RefusedAt("invalid_credentials", "code")
	for range 2 {
		equal(t, "who it is", apitest.Read[oapi.VerifiedIdentity](s.Post(outside+"/verification", proof)),
			oapi.VerifiedIdentity{Provider: "club", Label: "jane.doe", SuggestedUsername: new("jane.doe")})
	}
	s.Post(outside+"/session", attempt).Refused("unknown_identity")
	s.RegisterFast("taken")
	s.Post(outside+"/registration", JSON{"attempt": proof["attempt"], "username": "taken"}).Refused("username_taken")
	ann := playerIn(s.Post(outside+"/registration", JSON{"attempt": proof["attempt"], "username": "ann"}))
	s.Post(outside+"/verification", proof).RefusedAt("invalid_credentials", "attempt")
	s.Post(outside+"/session", attempt).RefusedAt("invalid_credentials", "attempt")
	s.Post("/v1/sessions", JSON{"username": "ann", "password": ""}).Refused("invalid_credentials")

	guest, again := s.Guest(), p.browse(t, s)
	g := guest.Create(nil)
	equal(t, "the second time", *apitest.Read[oapi.VerifiedIdentity](s.Post(outside+"/verification", again)).Username, "ann")
	back := s.As(apitest.Read[oapi.Grant](s.Post(outside+"/session", JSON{"attempt": again["attempt"], "guest_token": guest.Token})))
	equal(t, "the guest's game", back.Game(g.ID).CreatorID, ann)

	late := p.browse(t, s)
	s.Check(p.Server.Close())
	s.Post(outside+"/verification", late).Refused("unavailable")
	s.Replica(p.configure, log.Capture).Post(outside, JSON{"provider": "club"}).Refused("unavailable")
	s.Clock.Skip(16 * time.Minute)
	s.Post(outside+"/verification", late).RefusedAt("invalid_credentials", "attempt")
	equal(t, "in the log", log.Mentions("WARN", "connection refused", proof["code"].(string), proof["attempt"].(string), late["code"].(string),
		"a-wrong-code", p.ClientSecret, "jane.doe"), []string{"WARN", "connection refused"})
}

// changedUser has the code flow's ID token made with some claims changed.
type changedUser struct {
	*mockoidc.MockUser
	changes jwt.MapClaims
}

func (u changedUser) Claims(scopes []string, base *mockoidc.IDTokenClaims) (jwt.Claims, error) {
	claims := jwt.MapClaims{}
	err := json.Unmarshal(must(json.Marshal(must(u.MockUser.Claims(scopes, base)))), &claims)
	maps.Copy(claims, u.changes)
	return claims, err
}

func (p *provider) verifyInBrowser(t *testing.T, s *apitest.Service, changes jwt.MapClaims) *apitest.Response {
	p.QueueUser(changedUser{mockoidc.DefaultUser(), changes})
	return s.Post(outside+"/verification", p.browse(t, s))
}

func TestTheOperatorLearnsWhyTheCodeFlowFails(t *testing.T) {
	p, log := newProvider(t, "club"), &apitest.Log{}
	s := start(t, p.configure, log.Capture)
	warned := func(reason string) {
		s.Eventually("a warning says "+reason, func() bool { return regexp.MustCompile("WARN.*" + reason).MatchString(log.String()) })
	}
	s.Post(outside+"/verification", p.nativeProof(s.Client, jwt.MapClaims{"iss": "https://forged.invalid"})).Refused("invalid_credentials")
	for reason, changes := range map[string]jwt.MapClaims{
		"other.invalid":     {"iss": "https://other.invalid"},
		"Token Expiry":      {"exp": 1},
		"other-client":      {"aud": "other-client"},
		"no usable subject": {"sub": ""},
	} {
		p.verifyInBrowser(t, s, changes).Refused("invalid_credentials")
		warned(reason)
	}
	s.Post(outside+"/verification", JSON{"attempt": p.browse(t, s)["attempt"], "code": "a-wrong-code"}).Refused("invalid_credentials")
	warned("invalid_grant.*Invalid code: …")
	late := p.browse(t, s)
	s.Check(p.Server.Close())
	s.Post(outside+"/verification", late).Refused("unavailable")
	warned("status=503")
	equal(t, "of an app's token", log.Mentions("forged.invalid"), nil)
}

func TestTheCodeFlowAllowsOtherAudiencesOfATokenIssuedToUs(t *testing.T) {
	p := newProvider(t, "club")
	s := start(t, p.configure)
	both := []string{"project", p.ClientID}
	p.verifyInBrowser(t, s, jwt.MapClaims{"aud": both, "azp": p.ClientID}).OK()
	for _, changes := range []jwt.MapClaims{{"aud": both}, {"aud": both, "azp": "project"}, {"aud": "project", "azp": p.ClientID}} {
		p.verifyInBrowser(t, s, changes).Refused("invalid_credentials")
	}
	s.Post(outside+"/verification", p.nativeProof(s.Client, jwt.MapClaims{"aud": both, "azp": p.ClientID})).Refused("invalid_credentials")
}

func TestACodeIsSentAgainOnlyIfTheClientWasRefused(t *testing.T) {
	const basic, post = "client_secret_basic", "client_secret_post"
	for _, c := range []struct {
		offered         []string
		secret, refusal string
		want            []string
	}{
		{[]string{basic, post}, "secret", "invalid_grant", []string{basic}},
		{[]string{basic, post}, "secret", "server_error", []string{basic}},
		{[]string{basic, post}, "secret", "invalid_client", []string{basic, post}},
		{[]string{basic, post}, "", "invalid_client", []string{post}},
		{[]string{post}, "secret", "invalid_client", []string{post}},
		{nil, "secret", "invalid_client", []string{basic}},
	} {
		mux, used := http.NewServeMux(), make(chan string, 4)
		server := httptest.NewServer(mux)
		mux.HandleFunc("/.well-known/openid-configuration", func(w http.ResponseWriter, _ *http.Request) {
			_ = json.NewEncoder(w).Encode(JSON{"issuer": server.URL, "token_endpoint": server.URL + "/token", "token_endpoint_auth_methods_supported": c.offered})
		})
		mux.HandleFunc("/token", func(w http.ResponseWriter, r *http.Request) {
			used <- map[bool]string{true: basic, false: post}[r.Header.Get("Authorization") != ""]
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(http.StatusBadRequest)
			_ = json.NewEncoder(w).Encode(JSON{"error": c.refusal})
		})
		client := openid.New(openid.Settings{Issuer: server.URL, ClientID: "dice", ClientSecret: c.secret}).Client
		_, err := client.Exchange(t.Context(), account.Flow{Verifier: "verifier"}, "code")
		server.Close()
		close(used)
		var got []string
		for method := range used {
			got = append(got, method)
		}
		equal(t, fmt.Sprint(c, err), got, c.want)
	}
}

func TestTheProfileMayComeFromUserInfo(t *testing.T) {
	p := newProvider(t, "club")
	s := start(t, p.configure)
	label := func(changes jwt.MapClaims) string {
		return apitest.Read[oapi.VerifiedIdentity](p.verifyInBrowser(t, s, changes)).Label
	}
	equal(t, "with none in the token", label(jwt.MapClaims{"preferred_username": nil}), "jane.doe")
	equal(t, "when UserInfo is about someone else", label(jwt.MapClaims{"preferred_username": nil, "sub": "another"}), "")
}

func TestBadIDTokensAreRefused(t *testing.T) {
	p, other := newProvider(t, "club"), newProvider(t, "other")
	s := start(t, p.configure, other.configure)
	for name, changes := range map[string]jwt.MapClaims{
		"another issuer":       {"iss": other.Issuer()},
		"another audience":     {"aud": "another app"},
		"a second audience":    {"aud": []string{"app", "another app"}},
		"no audience":          {"aud": []string{}},
		"expired":              {"exp": time.Now().Add(-time.Minute).Unix()},
		"no expiry":            {"exp": 0},
		"another nonce":        {"nonce": "n"},
		"no nonce":             {"nonce": ""},
		"no subject":           {"sub": ""},
		"a NUL in the subject": {"sub": "a\x00"},
	} {
		equal(t, name, s.Post(outside+"/verification", p.nativeProof(s.Client, changes)).Code(), "invalid_credentials")
	}
	proof := p.nativeProof(s.Client, jwt.MapClaims{"aud": p.ClientID})
	claims := jwt.MapClaims{}
	_, _, err := jwt.NewParser().ParseUnverified(proof["id_token"].(string), claims)
	s.Check(err)
	for _, forged := range []string{
		must(must(mockoidc.RandomKeypair(2048)).SignJWT(claims)),
		must(jwt.NewWithClaims(jwt.SigningMethodNone, claims).SignedString(jwt.UnsafeAllowNoneSignatureType)),
		must(jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(p.ClientSecret))),
	} {
		s.Post(outside+"/verification", JSON{"attempt": proof["attempt"], "id_token": forged}).RefusedAt("invalid_credentials", "id_token")
	}
	s.Post(outside+"/verification", proof).OK()
	replayed := p.nativeProof(s.Client, nil)
	replayed["id_token"] = proof["id_token"]
	s.Post(outside+"/verification", replayed).Refused("invalid_credentials")
	equal(t, "uses of one attempt", outcomes(concurrently(4, func(int) *apitest.Response {
		return s.Post(outside+"/registration", JSON{"attempt": proof["attempt"], "username": "ann"})
	})), map[string]int{"": 1, "invalid_credentials": 3})
}

func TestLinkingAndUnlinking(t *testing.T) {
	p, other := newProvider(t, "club"), newProvider(t, "other")
	s := startWithMail(t, p.configure, other.configure)
	ann, guest := s.withAddress(s.Register("ann"), "ann@example.org"), s.Guest()
	attempt := p.verified(s.Client, "1")
	s.Post(outside+"/session", JSON{"attempt": attempt}).Refused("unknown_identity") // although the token has her address
	ann.Post("/v1/me/identities", JSON{"attempt": attempt, "password": "a wrong guess"}).Refused("wrong_password")
	ann.Post("/v1/me/identities", JSON{"attempt": attempt, "password": apitest.Password}).OK()
	equal(t, "who signs in", playerIn(s.Post(outside+"/session", JSON{"attempt": p.verified(s.Client, "1")})), ann.ID)

	apitest.Finish(guest.Create(nil), guest)
	guest.Post("/v1/me/identities", JSON{"attempt": p.verified(s.Client, "1"), "username": "bob"}).Refused("identity_taken")
	guest.Post("/v1/me/identities", JSON{"attempt": other.verified(s.Client, "1"), "username": "bob"}).OK()
	equal(t, "the board", listed(s.Service), []string{"bob"})
	guest.Post("/v1/me/identities", JSON{"attempt": p.verified(s.Client, "2")}).OK()
	both := identitiesOf(guest)
	unlink := func(c *apitest.Client, i int) *apitest.Response {
		return c.Do(http.MethodDelete, "/v1/me/identities/"+both[i].ID, nil)
	}
	unlink(guest.At(s.Replica(p.configure).URL), 1).Refused("last_sign_in_method")
	unlink(ann, 0).OK()
	equal(t, "removing both at once", outcomes(concurrently(2, func(i int) *apitest.Response { return unlink(guest, i) })),
		map[string]int{"": 1, "last_sign_in_method": 1})
	guest.Post("/v1/me/password", JSON{"new_password": apitest.Password}).OK()
	guest.Post("/v1/me/password", JSON{"new_password": apitest.Password}).RefusedAt("invalid_value", "current_password")
	unlink(guest, 0).OK()
	unlink(guest, 1).OK()

	ann.Do(http.MethodDelete, "/v1/me", nil).OK()
	s.Post(outside+"/session", JSON{"attempt": p.verified(s.Client, "1")}).Refused("unknown_identity")
}

func TestTheRegistrationModeAppliesToProviders(t *testing.T) {
	p := newProvider(t, "club")
	s := start(t, p.configure, func(c *app.Config) { c.Registration = account.ByInvitation })
	body := JSON{"attempt": p.verified(s.Client, "1"), "username": "ann"}
	s.Post(outside+"/registration", body).Refused("registration_closed")
	body["signup_code"] = must(s.App.Accounts.IssueSignupCode(t.Context(), 2)).Code
	s.Replica(p.configure, func(c *app.Config) { c.Registration = account.Closed }).Post(outside+"/registration", body).Refused("registration_closed")
	s.Post(outside+"/registration", body).OK()

	must(s.App.Moderation.AsOperator().EditPlayer(t.Context(), "ann", account.AdminEdit{Banned: new(true)}))
	s.Post(outside+"/session", JSON{"attempt": p.verified(s.Client, "1")}).Refused("banned")
}
