package api

import (
	"cmp"
	"context"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
)

func (s *server) GetEmail(ctx context.Context, _ oapi.GetEmailRequestObject) (oapi.GetEmailResponseObject, error) {
	state, err := s.emailState(ctx)
	return oapi.GetEmail200JSONResponse(state), err
}

func (s *server) emailState(ctx context.Context) (oapi.EmailState, error) {
	player, playerErr := s.Accounts.Player(ctx, currentPlayer(ctx))
	pending, err := s.Accounts.PendingEmail(ctx, currentPlayer(ctx))
	return oapi.EmailState{Email: optional.Of(player.Email), PendingEmail: optional.Of(pending)}, cmp.Or(playerErr, err)
}

func (s *server) SetEmail(ctx context.Context, r oapi.SetEmailRequestObject) (oapi.SetEmailResponseObject, error) {
	err := s.Accounts.SetEmail(ctx, accountCaller(ctx, r.Params.IdempotencyKey), currentPlayer(ctx),
		r.Body.Email, optional.Value(r.Body.Password), middleware.Info(ctx).Language.Tag)
	if err != nil {
		return nil, err
	}
	state, err := s.emailState(ctx)
	return oapi.SetEmail202JSONResponse(state), err
}

func (s *server) RemoveEmail(ctx context.Context, _ oapi.RemoveEmailRequestObject) (oapi.RemoveEmailResponseObject, error) {
	return oapi.RemoveEmail204Response{}, s.Accounts.RemoveEmail(ctx, currentPlayer(ctx))
}

func (s *server) VerifyEmail(ctx context.Context, r oapi.VerifyEmailRequestObject) (oapi.VerifyEmailResponseObject, error) {
	replayed, err := s.Accounts.VerifyEmail(ctx, accountCaller(ctx, r.Params.IdempotencyKey), r.Body.Code)
	return oapi.VerifyEmail204Response{Headers: replayedIf(replayed)}, err
}

func (s *server) RequestPasswordReset(ctx context.Context, r oapi.RequestPasswordResetRequestObject) (oapi.RequestPasswordResetResponseObject, error) {
	return oapi.RequestPasswordReset202Response{}, s.Accounts.RequestReset(ctx, accountCaller(ctx, r.Params.IdempotencyKey), r.Body.Email)
}

func (s *server) StopMail(ctx context.Context, r oapi.StopMailRequestObject) (oapi.StopMailResponseObject, error) {
	player, err := s.Notices.StopMail(ctx, r.Code, optional.Value(r.Params.All))
	return oapi.StopMail200JSONResponse(view.Mailings(player)), err
}
