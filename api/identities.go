package api

import (
	"cmp"
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/ids"
)

func (s *server) BeginOutsideSignIn(ctx context.Context, r oapi.BeginOutsideSignInRequestObject) (oapi.BeginOutsideSignInResponseObject, error) {
	redirectURI := cmp.Or(optional.Value(r.Body.RedirectURI), s.publicURL(ctx)+callbackPath+r.Body.Provider)
	if optional.Value(r.Body.Flow) == oapi.NewOutsideSignInFlowIDToken {
		redirectURI = ""
	}
	begun, err := s.Accounts.BeginOutsideSignIn(ctx, r.Body.Provider, redirectURI)
	return oapi.BeginOutsideSignIn201JSONResponse{
		Attempt:          begun.Secret,
		Nonce:            begun.Nonce,
		State:            begun.State,
		AuthorizationURL: optional.Of(begun.AuthorizationURL),
		ExpiresIn:        int(account.OutsideSignInLifetime.Seconds()),
	}, err
}

func (s *server) VerifyOutsideSignIn(ctx context.Context, r oapi.VerifyOutsideSignInRequestObject) (oapi.VerifyOutsideSignInResponseObject, error) {
	proof := account.Proof{Code: optional.Value(r.Body.Code), IDToken: optional.Value(r.Body.IDToken)}
	verified, owner, err := s.Accounts.VerifyOutsideSignIn(ctx, r.Body.Attempt, proof)
	return oapi.VerifyOutsideSignIn200JSONResponse{
		Provider:          verified.Provider,
		Label:             verified.Label,
		Username:          optional.Of(owner.Username),
		SuggestedUsername: optional.Of(verified.Username),
	}, err
}

func (s *server) SignInOutside(ctx context.Context, r oapi.SignInOutsideRequestObject) (oapi.SignInOutsideResponseObject, error) {
	grant, err := s.Accounts.SignInOutside(ctx, signingIn(ctx, r.Params.IdempotencyKey, r.Body.GuestToken), r.Body.Attempt)
	return oapi.SignInOutside201JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func (s *server) RegisterOutside(ctx context.Context, r oapi.RegisterOutsideRequestObject) (oapi.RegisterOutsideResponseObject, error) {
	grant, err := s.Accounts.RegisterOutside(ctx, accountCaller(ctx, r.Params.IdempotencyKey),
		r.Body.Attempt, r.Body.Username, r.Body.Name, optional.Value(r.Body.SignupCode))
	return oapi.RegisterOutside201JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func (s *server) LinkIdentity(ctx context.Context, r oapi.LinkIdentityRequestObject) (oapi.LinkIdentityResponseObject, error) {
	link := account.NewLink{Secret: r.Body.Attempt, Username: optional.Value(r.Body.Username), Password: optional.Value(r.Body.Password)}
	player, err := s.Accounts.Link(ctx, accountCaller(ctx, r.Params.IdempotencyKey), currentPlayer(ctx), link)
	return oapi.LinkIdentity200JSONResponse{MyAccountJSONResponse: accountResponse(player)}, err
}

func (s *server) UnlinkIdentity(ctx context.Context, r oapi.UnlinkIdentityRequestObject) (oapi.UnlinkIdentityResponseObject, error) {
	return oapi.UnlinkIdentity204Response{}, s.Accounts.Unlink(ctx, currentPlayer(ctx), ids.Parse(r.ID))
}

func (s *server) ListIdentities(ctx context.Context, _ oapi.ListIdentitiesRequestObject) (oapi.ListIdentitiesResponseObject, error) {
	methods, err := s.signInMethods(ctx)
	return oapi.ListIdentities200JSONResponse(methods), err
}

func (s *server) signInMethods(ctx context.Context) (oapi.SignInMethods, error) {
	password, identities, err := s.Accounts.SignInMethods(ctx, currentPlayer(ctx))
	return oapi.SignInMethods{HasPassword: password, Identities: view.Map(identities, func(i account.Identity) oapi.Identity {
		provider := optional.Value(s.Accounts.ProviderOf(i))
		return oapi.Identity{ID: i.ID.String(), Provider: optional.Of(provider.ID), Issuer: i.Issuer, Label: i.Label, CreatedAt: i.LinkedAt}
	})}, err
}
