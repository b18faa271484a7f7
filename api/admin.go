package api

import (
	"cmp"
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/ids"
	"valyum/domain/moderation"
)

func (s *server) GetModeratedPlayer(ctx context.Context, r oapi.GetModeratedPlayerRequestObject) (oapi.GetModeratedPlayerResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), "")
	if err != nil {
		return nil, err
	}
	player, err := m.Player(ctx, r.Player)
	return oapi.GetModeratedPlayer200JSONResponse{OneModeratedJSONResponse: oapi.OneModeratedJSONResponse(view.ModeratedPlayer(player))}, err
}

func (s *server) ModeratePlayer(ctx context.Context, r oapi.ModeratePlayerRequestObject) (oapi.ModeratePlayerResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	player, err := m.EditPlayer(ctx, r.Player, account.AdminEdit{Admin: r.Body.Admin, Banned: r.Body.Banned, Username: r.Body.Username, Name: r.Body.Name})
	return oapi.ModeratePlayer200JSONResponse{OneModeratedJSONResponse: oapi.OneModeratedJSONResponse(view.ModeratedPlayer(player))}, err
}

func (s *server) IssuePasswordReset(ctx context.Context, r oapi.IssuePasswordResetRequestObject) (oapi.IssuePasswordResetResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	code, err := m.IssueReset(ctx, r.Player)
	return oapi.IssuePasswordReset201JSONResponse{OnePassJSONResponse: oapi.OnePassJSONResponse(view.OneTimeCode(code))}, err
}

func (s *server) IssueSignupCode(ctx context.Context, r oapi.IssueSignupCodeRequestObject) (oapi.IssueSignupCodeResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	code, err := m.IssueSignupCode(ctx, cmp.Or(optional.Value(r.Body.Uses), 1))
	return oapi.IssueSignupCode201JSONResponse{OnePassJSONResponse: oapi.OnePassJSONResponse(view.OneTimeCode(code))}, err
}

func (s *server) VoidGame(ctx context.Context, r oapi.VoidGameRequestObject) (oapi.VoidGameResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	return oapi.VoidGame204Response{}, m.Void(ctx, ids.Parse(r.ID))
}

func (s *server) AppointOrganiser(ctx context.Context, r oapi.AppointOrganiserRequestObject) (oapi.AppointOrganiserResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	return oapi.AppointOrganiser204Response{}, m.Appoint(ctx, ids.Parse(r.ID), r.Player)
}

func (s *server) RotateSigningKey(ctx context.Context, r oapi.RotateSigningKeyRequestObject) (oapi.RotateSigningKeyResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	return oapi.RotateSigningKey204Response{}, m.RotateKey(ctx)
}

func (s *server) ListAuditLog(ctx context.Context, r oapi.ListAuditLogRequestObject) (oapi.ListAuditLogResponseObject, error) {
	m, err := s.Moderation.AsAdmin(ctx, currentPlayer(ctx), "")
	if err != nil {
		return nil, err
	}
	p, err := newPager[int64]("audit", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	entries, err := m.AuditLog(ctx, p.position, p.fetchLimit())
	items, next := page(p, entries, func(e *moderation.AuditEntry) int64 { return e.Seq }, view.AuditEntry)
	return oapi.ListAuditLog200JSONResponse{Items: items, NextCursor: next}, err
}
