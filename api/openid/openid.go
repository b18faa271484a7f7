// Package openid is the service's side of OpenID Connect: the code flow with PKCE, and the checks of an ID token.
package openid

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"valyum/domain/account"
	"valyum/domain/fault"
)

const (
	requestTimeout  = 6 * time.Second
	tryAgainAfter   = 30 * time.Second
	maxSubjectBytes = 255 // OpenID Connect Core, section 2
)

var errOtherApp = fault.InvalidCredentials.At("id_token", "the provider's token was made for another app")

// Settings is a provider, as the operator's file has it.
type Settings struct {
	ID              string   `json:"id"`
	Name            string   `json:"name"`
	Issuer          string   `json:"issuer"`
	ClientID        string   `json:"client_id"`
	ClientSecret    string   `json:"client_secret"`
	NativeClientIDs []string `json:"native_client_ids"`
	Scopes          []string `json:"scopes"`
	Prompt          string   `json:"prompt"`
}

type client struct {
	Settings
	http       *http.Client
	discovered atomic.Pointer[oidc.Provider]
}

// New returns a provider. It is first contacted when someone signs in, so that its outage cannot stop the service from starting.
func New(s Settings) account.Provider {
	if s.Scopes == nil {
		s.Scopes = []string{oidc.ScopeOpenID, "profile"}
	}
	return account.Provider{ID: s.ID, Name: s.Name, Issuer: s.Issuer, Client: &client{Settings: s, http: &http.Client{Timeout: requestTimeout}}}
}

func (c *client) discover(ctx context.Context) (*oidc.Provider, error) {
	if provider := c.discovered.Load(); provider != nil {
		return provider, nil
	}
	provider, err := oidc.NewProvider(oidc.ClientContext(ctx, c.http), c.Issuer)
	if err != nil {
		return nil, c.unavailable(err)
	}
	c.discovered.Store(provider)
	return provider, nil
}

func (c *client) unavailable(cause error) error {
	refusal := fault.Unavailable.Refuse("", fault.Say("signing in with %s is not working just now: try again later", c.Name))
	refusal.Wait = tryAgainAfter
	return withCause(refusal, cause)
}

// withCause has the operator's log say what the player is not told.
func withCause(refusal, cause error) error {
	return fmt.Errorf("%w: %w: %w", refusal, account.ErrProviderFailed, cause)
}

func (c *client) oauth(provider *oidc.Provider, flow account.Flow) *oauth2.Config {
	return &oauth2.Config{ClientID: c.ClientID, ClientSecret: c.ClientSecret, Endpoint: provider.Endpoint(), RedirectURL: flow.RedirectURI, Scopes: c.Scopes}
}

// AuthorizationURL is where a browser goes to sign in.
func (c *client) AuthorizationURL(ctx context.Context, flow account.Flow) (string, error) {
	provider, err := c.discover(ctx)
	if err != nil {
		return "", err
	}
	options := []oauth2.AuthCodeOption{oidc.Nonce(flow.Nonce), oauth2.S256ChallengeOption(flow.Verifier)}
	if c.Prompt != "" {
		options = append(options, oauth2.SetAuthURLParam("prompt", c.Prompt))
	}
	return c.oauth(provider, flow).AuthCodeURL(flow.State, options...), nil
}

// Exchange trades a code for an ID token, and checks that.
func (c *client) Exchange(ctx context.Context, flow account.Flow, code string) (account.Claims, error) {
	provider, err := c.discover(ctx)
	if err != nil {
		return account.Claims{}, err
	}
	tokens, err := c.redeem(oidc.ClientContext(ctx, c.http), provider, flow, code)
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		if refusal.ErrorCode == "invalid_grant" {
			reason := strings.NewReplacer(code, "…", flow.Verifier, "…").Replace(refusal.ErrorDescription)
			return account.Claims{}, withCause(fault.InvalidCredentials.At("code", "the provider's code is wrong, used or expired: start again"),
				fmt.Errorf("its token endpoint answered invalid_grant: %.300q", reason))
		}
		err = fmt.Errorf("its token endpoint answered %d %q", refusal.Response.StatusCode, refusal.ErrorCode) // the rest may quote the code
	}
	if err != nil {
		return account.Claims{}, c.unavailable(err)
	}
	idToken, _ := tokens.Extra("id_token").(string)
	// This token came straight from the provider, so whatever is wrong with it is for the operator to mend.
	token, err := c.verify(ctx, provider, idToken, withCause)
	if err != nil {
		return account.Claims{}, err
	}
	if !isOnlyFor(token, c.ClientID) && !isIssuedTo(token, c.ClientID) {
		return account.Claims{}, withCause(errOtherApp, fmt.Errorf("its token is for %q", token.Audience))
	}
	claims := claimsOf(token, token.Claims)
	// Some providers give the profile only at UserInfo. Signing in works without it.
	if claims.Name+claims.Username == "" && slices.Contains(c.Scopes, "profile") {
		info, err := provider.UserInfo(oidc.ClientContext(ctx, c.http), oauth2.StaticTokenSource(tokens))
		if err == nil && info.Subject == token.Subject {
			claims = claimsOf(token, info.Claims)
		}
	}
	return claims, nil
}

// redeem chooses how to send the client's secret. Left to guess, the library sends the code again after any error,
// which hides the first error and looks to the provider like a stolen code.
func (c *client) redeem(ctx context.Context, provider *oidc.Provider, flow account.Flow, code string) (*oauth2.Token, error) {
	send := func(style oauth2.AuthStyle) (*oauth2.Token, error) {
		config := c.oauth(provider, flow)
		config.Endpoint.AuthStyle = style
		return config.Exchange(ctx, code, oauth2.VerifierOption(flow.Verifier))
	}
	var offered struct {
		Methods []string `json:"token_endpoint_auth_methods_supported"`
	}
	_ = provider.Claims(&offered) // without them, the default is the header
	takesPost := slices.Contains(offered.Methods, "client_secret_post")
	if c.ClientSecret == "" || takesPost && !slices.Contains(offered.Methods, "client_secret_basic") {
		return send(oauth2.AuthStyleInParams)
	}
	tokens, err := send(oauth2.AuthStyleInHeader)
	// A provider that offers both may hold each client to one. It refuses the other before it looks at the code.
	refusal, refused := errors.AsType[*oauth2.RetrieveError](err)
	if takesPost && refused && (refusal.ErrorCode == "invalid_client" || refusal.ErrorCode == "invalid_request") {
		return send(oauth2.AuthStyleInParams)
	}
	return tokens, err
}

// Verify checks the ID token of a native app. Some providers address that to the app, and some to its server.
func (c *client) Verify(ctx context.Context, idToken string) (account.Claims, error) {
	provider, err := c.discover(ctx)
	if err != nil {
		return account.Claims{}, err
	}
	token, err := c.verify(ctx, provider, idToken, func(refusal, _ error) error { return refusal }) // anyone can send a bad one
	if err != nil {
		return account.Claims{}, err
	}
	if !isOnlyFor(token, append([]string{c.ClientID}, c.NativeClientIDs...)...) {
		return account.Claims{}, errOtherApp
	}
	return claimsOf(token, token.Claims), nil
}

// verify checks all but the audience and the nonce. refuse makes the error for a bad token.
func (c *client) verify(ctx context.Context, provider *oidc.Provider, idToken string, refuse func(refusal, cause error) error) (*oidc.IDToken, error) {
	token, err := provider.Verifier(&oidc.Config{SkipClientIDCheck: true}).Verify(ctx, idToken) // it can check only one audience
	if err == nil && (token.Subject == "" || len(token.Subject) > maxSubjectBytes || strings.ContainsRune(token.Subject, 0)) {
		err = errors.New("its token has no usable subject")
	}
	_, expired := errors.AsType[*oidc.TokenExpiredError](err)
	switch {
	case err == nil:
		return token, nil
	case expired:
		return nil, refuse(fault.InvalidCredentials.At("id_token", "the provider's token has expired: start again"), err)
	case strings.HasPrefix(err.Error(), "failed to verify signature: fetching keys"): // the library keeps only its text
		return nil, c.unavailable(err)
	}
	return nil, refuse(fault.InvalidCredentials.At("id_token", "this is not a valid ID token from %s", c.Name), err)
}

func isOnlyFor(token *oidc.IDToken, clientIDs ...string) bool {
	return len(token.Audience) > 0 && !slices.ContainsFunc(token.Audience, func(a string) bool { return !slices.Contains(clientIDs, a) })
}

// isIssuedTo allows other audiences beside the client, such as the project that Zitadel adds, if the client is the authorized party.
func isIssuedTo(token *oidc.IDToken, clientID string) bool {
	var claims struct {
		AuthorizedParty string `json:"azp"`
	}
	return token.Claims(&claims) == nil && claims.AuthorizedParty == clientID && slices.Contains(token.Audience, clientID)
}

func claimsOf(token *oidc.IDToken, readProfile func(any) error) account.Claims {
	var profile struct {
		Name     string `json:"name"`
		Username string `json:"preferred_username"`
	}
	_ = readProfile(&profile) // they are only suggestions
	return account.Claims{Subject: token.Subject, Nonce: token.Nonce, Name: profile.Name, Username: profile.Username}
}
