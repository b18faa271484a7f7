package api

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/ids"
	"valyum/domain/moderation"
)

// admin returns the caller as a moderator. The middleware has refused anyone who is not an admin.
func admin(ctx context.Context, reason *string) moderation.Moderator {
	return middleware.Info(ctx).Admin.WithReason(optional.Value(reason))
}

func (*server) GetModeratedPlayer(ctx context.Context, r oapi.GetModeratedPlayerRequestObject) (oapi.GetModeratedPlayerResponseObject, error) {
	player, err := admin(ctx, nil).Player(ctx, r.Player)
	return oapi.GetModeratedPlayer200JSONResponse{OneModeratedJSONResponse: moderatedPlayerResponse(player)}, err
}

func (*server) ModeratePlayer(ctx context.Context, r oapi.ModeratePlayerRequestObject) (oapi.ModeratePlayerResponseObject, error) {
	edit := account.AdminEdit{Admin: r.Body.Admin, Banned: r.Body.Banned, Username: r.Body.Username, Name: r.Body.Name}
	player, err := admin(ctx, r.Body.Reason).EditPlayer(ctx, r.Player, edit)
	return oapi.ModeratePlayer200JSONResponse{OneModeratedJSONResponse: moderatedPlayerResponse(player)}, err
}

func moderatedPlayerResponse(player account.Player) oapi.OneModeratedJSONResponse {
	return oapi.OneModeratedJSONResponse(view.ModeratedPlayer(player))
}

func (*server) IssuePasswordReset(ctx context.Context, r oapi.IssuePasswordResetRequestObject) (oapi.IssuePasswordResetResponseObject, error) {
	code, err := admin(ctx, r.Body.Reason).IssueReset(ctx, r.Player)
	return oapi.IssuePasswordReset201JSONResponse{OnePassJSONResponse: oapi.OnePassJSONResponse(view.OneTimeCode(code))}, err
}

func (*server) IssueSignupCode(ctx context.Context, r oapi.IssueSignupCodeRequestObject) (oapi.IssueSignupCodeResponseObject, error) {
	code, err := admin(ctx, r.Body.Reason).IssueSignupCode(ctx, cmp.Or(optional.Value(r.Body.Uses), 1))
	return oapi.IssueSignupCode201JSONResponse{OnePassJSONResponse: oapi.OnePassJSONResponse(view.OneTimeCode(code))}, err
}

func (*server) VoidGame(ctx context.Context, r oapi.VoidGameRequestObject) (oapi.VoidGameResponseObject, error) {
	return oapi.VoidGame204Response{}, admin(ctx, r.Body.Reason).Void(ctx, ids.Parse(r.ID))
}

func (*server) AppointOrganiser(ctx context.Context, r oapi.AppointOrganiserRequestObject) (oapi.AppointOrganiserResponseObject, error) {
	return oapi.AppointOrganiser204Response{}, admin(ctx, r.Body.Reason).Appoint(ctx, ids.Parse(r.ID), r.Player)
}

func (*server) SearchModeratedPlayers(ctx context.Context, r oapi.SearchModeratedPlayersRequestObject) (oapi.SearchModeratedPlayersResponseObject, error) {
	p, err := newPager[uuid.UUID]("all players", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	players, err := admin(ctx, nil).Players(ctx, moderation.NewSearch(optional.Value(r.Params.Q), p.position, p.fetchLimit()))
	items, next := page(p, players, func(player *account.Player) uuid.UUID { return player.ID },
		func(player *account.Player) oapi.ModeratedPlayer { return view.ModeratedPlayer(*player) })
	return oapi.SearchModeratedPlayers200JSONResponse{Items: items, NextCursor: next}, err
}

func (*server) SearchModeratedLeagues(ctx context.Context, r oapi.SearchModeratedLeaguesRequestObject) (oapi.SearchModeratedLeaguesResponseObject, error) {
	p, err := newPager[uuid.UUID]("all leagues", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	leagues, err := admin(ctx, nil).Leagues(ctx, moderation.NewSearch(optional.Value(r.Params.Q), p.position, p.fetchLimit()))
	items, next := page(p, leagues, func(l *moderation.League) uuid.UUID { return l.ID }, view.ModeratedLeague)
	return oapi.SearchModeratedLeagues200JSONResponse{Items: items, NextCursor: next}, err
}

func (*server) ModerateLeague(ctx context.Context, r oapi.ModerateLeagueRequestObject) (oapi.ModerateLeagueResponseObject, error) {
	moderator, id := admin(ctx, r.Body.Reason), ids.Parse(r.ID)
	makePrivate := r.Body.Visibility != nil // the contract allows no other value
	if err := moderator.EditLeague(ctx, id, r.Body.Name, makePrivate); err != nil {
		return nil, err
	}
	l, err := moderator.League(ctx, id)
	return oapi.ModerateLeague200JSONResponse(view.ModeratedLeague(&l)), err
}

func (*server) RemoveMessage(ctx context.Context, r oapi.RemoveMessageRequestObject) (oapi.RemoveMessageResponseObject, error) {
	return oapi.RemoveMessage204Response{}, admin(ctx, r.Body.Reason).RemoveMessage(ctx, ids.Parse(r.ID))
}

func (*server) RotateSigningKey(ctx context.Context, r oapi.RotateSigningKeyRequestObject) (oapi.RotateSigningKeyResponseObject, error) {
	return oapi.RotateSigningKey204Response{}, admin(ctx, r.Body.Reason).RotateKey(ctx)
}

func (s *server) GetServerStatus(ctx context.Context, _ oapi.GetServerStatusRequestObject) (oapi.GetServerStatusResponseObject, error) {
	report, err := s.Health(ctx)
	return oapi.GetServerStatus200JSONResponse(view.ServerStatus(report, s.Now())), err
}

func (*server) ResumeWebhooks(ctx context.Context, r oapi.ResumeWebhooksRequestObject) (oapi.ResumeWebhooksResponseObject, error) {
	_, err := admin(ctx, r.Body.Reason).ResumeWebhooks(ctx)
	return oapi.ResumeWebhooks204Response{}, err
}

func (*server) ListAuditLog(ctx context.Context, r oapi.ListAuditLogRequestObject) (oapi.ListAuditLogResponseObject, error) {
	p, err := newPager[int64]("audit", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	entries, err := admin(ctx, nil).AuditLog(ctx, p.position, p.fetchLimit())
	items, next := page(p, entries, func(e *moderation.AuditEntry) int64 { return e.Seq }, view.AuditEntry)
	return oapi.ListAuditLog200JSONResponse{Items: items, NextCursor: next}, err
}
