package account

import (
	"context"
	"encoding/hex"
	"errors"
	"slices"
)

// ErrProviderFailed marks a provider that is down or wrongly set up, which the operator should hear of.
var ErrProviderFailed = errors.New("the provider failed")

// Provider is an OpenID provider that the operator offers.
type Provider struct {
	ID, Name, Issuer string
	Client           ProviderClient
}

// ProviderClient talks to a provider. It refuses an ID token whose signature, issuer, audience or expiry is wrong.
type ProviderClient interface {
	AuthorizationURL(ctx context.Context, flow Flow) (string, error)
	Exchange(ctx context.Context, flow Flow, code string) (Claims, error)
	Verify(ctx context.Context, idToken string) (Claims, error)
}

// Flow has the values that tie a provider's answer to one attempt.
type Flow struct {
	State, Nonce, Verifier, RedirectURI string
}

// flowOf derives them from the attempt's secret, so that the database holds nothing with which to finish an attempt.
func flowOf(secret, redirectURI string) Flow {
	derive := func(purpose string) string { return hex.EncodeToString(hashToken(purpose + "\n" + secret)) }
	return Flow{State: derive("state"), Nonce: derive("nonce"), Verifier: derive("verifier"), RedirectURI: redirectURI}
}

// Claims is what an ID token says. Its e-mail address is left out on purpose: an address proves nothing about an account here.
type Claims struct {
	Subject, Nonce, Name, Username string
}

// Providers lists those that the operator offers.
func (s *Service) Providers() []Provider { return s.config.Providers }

// findProvider returns nil if none matches.
func (s *Service) findProvider(matches func(Provider) bool) *Provider {
	if i := slices.IndexFunc(s.config.Providers, matches); i >= 0 {
		return &s.config.Providers[i]
	}
	return nil
}

func (s *Service) providerByID(id string) *Provider {
	return s.findProvider(func(p Provider) bool { return p.ID == id })
}

// ProviderOf returns the provider of an identity, or nil if the operator no longer offers it.
func (s *Service) ProviderOf(identity Identity) *Provider {
	return s.findProvider(func(p Provider) bool { return p.Issuer == identity.Issuer })
}
