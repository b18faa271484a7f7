package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"valyum/api/openid"
	"valyum/domain/account"
)

type providerFlags struct {
	OIDCProviders string `name:"oidc-providers" help:"A JSON file of the OpenID providers that players can sign in with." placeholder:"FILE"`
}

func (f providerFlags) providers(publicURL string) ([]account.Provider, error) {
	if f.OIDCProviders == "" {
		return nil, nil
	}
	if publicURL == "" {
		return nil, errors.New("--public-url: outside sign-in needs it, for the address that providers send players back to")
	}
	providers, err := readProviders(f.OIDCProviders)
	if err != nil {
		return nil, fmt.Errorf("--oidc-providers: %w", err)
	}
	return providers, nil
}

var providerID = regexp.MustCompile(`^[a-z0-9-]{1,32}$`)

func readProviders(path string) (providers []account.Provider, err error) {
	file, err := readText(path)
	if err != nil {
		return nil, err
	}
	var listed []openid.Settings
	decoder := json.NewDecoder(bytes.NewReader(file))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&listed); err != nil {
		return nil, fmt.Errorf("give a JSON list of objects with id, name, issuer, client_id and client_secret: %w", err)
	}
	for _, s := range listed {
		switch {
		case !providerID.MatchString(s.ID):
			return nil, fmt.Errorf("the id %q must be 1 to 32 small letters, digits and hyphens", s.ID)
		case slices.ContainsFunc(providers, func(p account.Provider) bool { return p.ID == s.ID || p.Issuer == s.Issuer }):
			return nil, fmt.Errorf("%s has the id or the issuer of an earlier provider", s.ID)
		case !isHTTPSOrLoopback(s.Issuer):
			return nil, fmt.Errorf("the issuer of %s must be an https URL, or an http one on this machine", s.ID)
		case s.ClientID == "":
			return nil, fmt.Errorf("%s needs a client_id", s.ID)
		case !slices.Contains([]string{"", "login", "select_account", "consent"}, s.Prompt):
			return nil, fmt.Errorf("the prompt of %s must be login, select_account or consent", s.ID)
		case s.Scopes != nil && !slices.Contains(s.Scopes, "openid"):
			return nil, fmt.Errorf("the scopes of %s must include openid", s.ID)
		}
		s.Name = cmp.Or(s.Name, s.ID)
		providers = append(providers, openid.New(s))
	}
	return providers, nil
}
