package api

import (
	"context"
	"errors"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/notice"
)

func (s *server) Register(ctx context.Context, r oapi.RegisterRequestObject) (oapi.RegisterResponseObject, error) {
	grant, err := s.Accounts.Register(ctx, accountCaller(ctx, r.Params.IdempotencyKey),
		r.Body.Username, r.Body.Password, r.Body.Name, optional.Value(r.Body.SignupCode))
	return oapi.Register201JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func (s *server) CreateGuest(ctx context.Context, r oapi.CreateGuestRequestObject) (oapi.CreateGuestResponseObject, error) {
	grant, err := s.Accounts.CreateGuest(ctx, accountCaller(ctx, r.Params.IdempotencyKey), r.Body.Name, optional.Value(r.Body.SignupCode))
	return oapi.CreateGuest201JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func (s *server) SignIn(ctx context.Context, r oapi.SignInRequestObject) (oapi.SignInResponseObject, error) {
	grant, err := s.Accounts.SignIn(ctx, signingIn(ctx, nil, r.Body.GuestToken), r.Body.Username, r.Body.Password)
	return oapi.SignIn201JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func (s *server) RefreshSession(ctx context.Context, r oapi.RefreshSessionRequestObject) (oapi.RefreshSessionResponseObject, error) {
	grant, err := s.Accounts.Refresh(ctx, accountCaller(ctx, nil), r.Body.RefreshToken)
	return oapi.RefreshSession200JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func (s *server) SignOut(ctx context.Context, r oapi.SignOutRequestObject) (oapi.SignOutResponseObject, error) {
	err := middleware.Info(ctx).TokenError
	if err == nil {
		err = s.Accounts.SignOut(ctx, middleware.Info(ctx).Session)
	}
	if r.Params.IdempotencyKey != nil && errors.Is(err, account.ErrSessionEnded) {
		return oapi.SignOut204Response{Headers: replayedIf(true)}, nil
	}
	return oapi.SignOut204Response{}, err
}

func (s *server) GetMe(ctx context.Context, _ oapi.GetMeRequestObject) (oapi.GetMeResponseObject, error) {
	player, err := s.Accounts.Player(ctx, currentPlayer(ctx))
	return oapi.GetMe200JSONResponse{MyAccountJSONResponse: accountResponse(player)}, err
}

func (s *server) UpdateMe(ctx context.Context, r oapi.UpdateMeRequestObject) (oapi.UpdateMeResponseObject, error) {
	wanted := optional.Value(r.Body.Notifications)
	edit := account.Edit{Name: r.Body.Name, Notices: map[string]*bool{
		notice.YourTurn.Setting(): wanted.YourTurn, notice.Reminder.Setting(): wanted.Reminder,
		notice.Invitation.Setting(): wanted.Invitation, notice.GameOver.Setting(): wanted.GameOver,
		notice.Seated.Setting(): wanted.Seated, notice.ReportWaiting.Setting(): wanted.Report,
		notice.SeasonFinished.Setting(): wanted.SeasonFinished,
	}}
	mail := optional.Value(r.Body.Mail)
	edit.Language, edit.Mailings = (*string)(r.Body.Language), map[string]*bool{
		notice.InvitationMail: mail.Invitation, notice.ReminderMail: mail.Reminder, notice.LeagueMail: mail.League, notice.DigestMail: mail.Digest,
	}
	if from := r.Body.InvitationsFrom; from != nil {
		edit.InvitesFromFollowing = new(*from == oapi.InvitationsFromFollowing)
	}
	player, err := s.Accounts.Edit(ctx, currentPlayer(ctx), edit)
	return oapi.UpdateMe200JSONResponse{MyAccountJSONResponse: accountResponse(player)}, err
}

func (s *server) DeleteMe(ctx context.Context, r oapi.DeleteMeRequestObject) (oapi.DeleteMeResponseObject, error) {
	err := middleware.Info(ctx).TokenError
	if err == nil {
		err = s.Accounts.Delete(ctx, currentPlayer(ctx))
	}
	if r.Params.IdempotencyKey != nil && errors.Is(err, account.ErrDeleted) {
		return oapi.DeleteMe204Response{Headers: replayedIf(true)}, nil
	}
	return oapi.DeleteMe204Response{}, err
}

func (s *server) RegisterGuest(ctx context.Context, r oapi.RegisterGuestRequestObject) (oapi.RegisterGuestResponseObject, error) {
	player, err := s.Accounts.RegisterGuest(ctx, currentPlayer(ctx), r.Body.Username, r.Body.Password)
	replayed := false
	if errors.Is(err, fault.AlreadyRegistered) && r.Params.IdempotencyKey != nil {
		player, replayed = s.Accounts.RegisteredAs(ctx, currentPlayer(ctx), middleware.Info(ctx).Address, r.Body.Username, r.Body.Password)
		if replayed {
			err = nil
		}
	}
	return oapi.RegisterGuest200JSONResponse{
		Body: view.Account(player), Headers: oapi.RegisterGuest200ResponseHeaders{IdempotencyReplayed: optional.Of(replayed)},
	}, err
}

func (s *server) ChangePassword(ctx context.Context, r oapi.ChangePasswordRequestObject) (oapi.ChangePasswordResponseObject, error) {
	who, session := accountCaller(ctx, r.Params.IdempotencyKey), middleware.Info(ctx).Session
	replayed, err := s.Accounts.ChangePassword(ctx, who, session, optional.Value(r.Body.CurrentPassword), r.Body.NewPassword)
	return oapi.ChangePassword204Response{Headers: replayedIf(replayed)}, err
}

func (s *server) ResetPassword(ctx context.Context, r oapi.ResetPasswordRequestObject) (oapi.ResetPasswordResponseObject, error) {
	grant, err := s.Accounts.ResetPassword(ctx, signingIn(ctx, r.Params.IdempotencyKey, r.Body.GuestToken), r.Body.Code, r.Body.NewPassword)
	return oapi.ResetPassword201JSONResponse{SignedInJSONResponse: grantResponse(grant)}, err
}

func accountResponse(player account.Player) oapi.MyAccountJSONResponse {
	return oapi.MyAccountJSONResponse(view.Account(player))
}

func grantResponse(grant account.Grant) oapi.SignedInJSONResponse {
	return oapi.SignedInJSONResponse{
		Body: oapi.Grant{
			Player:       view.Account(grant.Player),
			AccessToken:  grant.AccessToken,
			RefreshToken: grant.RefreshToken,
			ExpiresIn:    int(account.AccessLifetime.Seconds()),
		},
		Headers: oapi.SignedInResponseHeaders{IdempotencyReplayed: optional.Of(grant.Replayed)},
	}
}

func accountCaller(ctx context.Context, key *string) account.Caller {
	info := middleware.Info(ctx)
	return account.Caller{Key: optional.Value(key), Address: info.Address, UserAgent: info.UserAgent}
}

func signingIn(ctx context.Context, key, guestToken *string) account.Caller {
	who := accountCaller(ctx, key)
	who.GuestToken = optional.Value(guestToken)
	return who
}
