package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/domain/account"
	"valyum/domain/ids"
)

func (s *server) ListSessions(ctx context.Context, r oapi.ListSessionsRequestObject) (oapi.ListSessionsResponseObject, error) {
	p, err := newPager[uuid.UUID]("sessions", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	devices, err := s.Accounts.Devices(ctx, currentPlayer(ctx), p.position, p.fetchLimit())
	items, next := page(p, devices, func(d *account.Device) uuid.UUID { return d.Session },
		func(d *account.Device) oapi.Session { return showSession(ctx, *d) })
	return oapi.ListSessions200JSONResponse{Items: items, NextCursor: next}, err
}

func showSession(ctx context.Context, d account.Device) oapi.Session {
	return oapi.Session{
		ID:        d.Session.String(),
		Current:   d.Session == middleware.Info(ctx).Session.ID,
		UserAgent: d.UserAgent,
		CreatedAt: ids.Time(d.Session).UTC(),
		UsedAt:    d.UsedAt,
	}
}

func (s *server) EndSession(ctx context.Context, r oapi.EndSessionRequestObject) (oapi.EndSessionResponseObject, error) {
	return oapi.EndSession204Response{}, s.Accounts.SignOut(ctx, account.Session{ID: ids.Parse(r.ID), Player: currentPlayer(ctx)})
}

func (s *server) EndOtherSessions(ctx context.Context, _ oapi.EndOtherSessionsRequestObject) (oapi.EndOtherSessionsResponseObject, error) {
	return oapi.EndOtherSessions204Response{}, s.Accounts.SignOutElsewhere(ctx, middleware.Info(ctx).Session)
}
