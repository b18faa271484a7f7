package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
)

func (s *server) GetInvite(ctx context.Context, r oapi.GetInviteRequestObject) (oapi.GetInviteResponseObject, error) {
	record, err := s.Play.ByJoinCode(ctx, currentPlayer(ctx), r.JoinCode)
	if err != nil {
		return nil, err
	}
	return oapi.GetInvite200JSONResponse(view.Invite(&record)), nil
}

func (s *server) JoinGame(ctx context.Context, r oapi.JoinGameRequestObject) (oapi.JoinGameResponseObject, error) {
	result, err := s.Play.Join(ctx, caller(ctx), ids.Parse(r.ID), optional.Value(r.Body.JoinCode))
	return oapi.JoinGame200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) DeclineGame(ctx context.Context, r oapi.DeclineGameRequestObject) (oapi.DeclineGameResponseObject, error) {
	result, err := s.Play.Decline(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.DeclineGame200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) StartGame(ctx context.Context, r oapi.StartGameRequestObject) (oapi.StartGameResponseObject, error) {
	result, err := s.Play.Start(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.StartGame200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) CancelGame(ctx context.Context, r oapi.CancelGameRequestObject) (oapi.CancelGameResponseObject, error) {
	result, err := s.Play.Cancel(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.CancelGame200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}
