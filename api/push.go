package api

import (
	"context"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/domain/ids"
)

func (s *server) GetPushKey(context.Context, oapi.GetPushKeyRequestObject) (oapi.GetPushKeyResponseObject, error) {
	return oapi.GetPushKey200JSONResponse{PublicKey: s.PushKey}, nil
}

func (s *server) Subscribe(ctx context.Context, r oapi.SubscribeRequestObject) (oapi.SubscribeResponseObject, error) {
	id, err := s.Notices.Subscribe(ctx, middleware.Info(ctx).Session, r.Body.Endpoint, r.Body.Keys.P256Dh, r.Body.Keys.Auth)
	return oapi.Subscribe201JSONResponse{ID: id.String()}, err
}

func (s *server) AddDeviceToken(ctx context.Context, r oapi.AddDeviceTokenRequestObject) (oapi.AddDeviceTokenResponseObject, error) {
	info := middleware.Info(ctx)
	id, err := s.Notices.AddDeviceToken(ctx, info.Session, r.Body.Token, info.Language.Tag)
	return oapi.AddDeviceToken201JSONResponse{ID: id.String()}, err
}

func (s *server) ListSubscriptions(ctx context.Context, r oapi.ListSubscriptionsRequestObject) (oapi.ListSubscriptionsResponseObject, error) {
	subscriptions, err := s.Notices.Subscriptions(ctx, currentPlayer(ctx))
	if err != nil {
		return nil, err
	}
	items, next, err := pageOfAll("subscriptions", r.Params.Limit, r.Params.Cursor, view.Map(subscriptions, view.Subscription))
	return oapi.ListSubscriptions200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) Unsubscribe(ctx context.Context, r oapi.UnsubscribeRequestObject) (oapi.UnsubscribeResponseObject, error) {
	return oapi.Unsubscribe204Response{}, s.Notices.Unsubscribe(ctx, currentPlayer(ctx), ids.Parse(r.ID))
}
