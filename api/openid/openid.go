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

// unavailable keeps its cause for the log.
func (c *client) unavailable(cause error) error {
	refusal := fault.Unavailable.Refuse("", fault.Say("signing in with %s is not working just now: try again later", c.Name))
	refusal.Wait = tryAgainAfter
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
	tokens, err := c.oauth(provider, flow).Exchange(oidc.ClientContext(ctx, c.http), code, oauth2.VerifierOption(flow.Verifier))
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		if refusal.ErrorCode == "invalid_grant" {
			return account.Claims{}, fault.InvalidCredentials.At("code", "the provider's code is wrong, used or expired: start again")
		}
		err = fmt.Errorf("its token endpoint answered %d %q", refusal.Response.StatusCode, refusal.ErrorCode) // the rest may quote the code
	}
	if err != nil {
		return account.Claims{}, c.unavailable(err)
	}
	idToken, _ := tokens.Extra("id_token").(string)
	return c.verify(ctx, provider, idToken, []string{c.ClientID})
}

// Verify checks the ID token of a native app. Some providers address that to the app, and some to its server.
func (c *client) Verify(ctx context.Context, idToken string) (account.Claims, error) {
	provider, err := c.discover(ctx)
	if err != nil {
		return account.Claims{}, err
	}
	return c.verify(ctx, provider, idToken, append([]string{c.ClientID}, c.NativeClientIDs...))
}

func (c *client) verify(ctx context.Context, provider *oidc.Provider, idToken string, audiences []string) (account.Claims, error) {
	token, err := provider.Verifier(&oidc.Config{SkipClientIDCheck: true}).Verify(ctx, idToken) // it can check only one audience
	_, expired := errors.AsType[*oidc.TokenExpiredError](err)
	switch {
	case expired:
		return account.Claims{}, fault.InvalidCredentials.At("id_token", "the provider's token has expired: start again")
	case err != nil && strings.HasPrefix(err.Error(), "failed to verify signature: fetching keys"): // the library keeps only its text
		return account.Claims{}, c.unavailable(err)
	case err != nil || token.Subject == "" || len(token.Subject) > maxSubjectBytes || strings.ContainsRune(token.Subject, 0):
		return account.Claims{}, fault.InvalidCredentials.At("id_token", "this is not a valid ID token from %s", c.Name)
	case len(token.Audience) == 0 || slices.ContainsFunc(token.Audience, func(a string) bool { return !slices.Contains(audiences, a) }):
		return account.Claims{}, fault.InvalidCredentials.At("id_token", "the provider's token was made for another app")
	}
	var profile struct {
		Name     string `json:"name"`
		Username string `json:"preferred_username"`
	}
	_ = token.Claims(&profile) // they are only suggestions
	return account.Claims{Subject: token.Subject, Nonce: token.Nonce, Name: profile.Name, Username: profile.Username}, nil
}
