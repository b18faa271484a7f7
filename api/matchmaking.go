package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func (s *server) ListLobby(ctx context.Context, r oapi.ListLobbyRequestObject) (oapi.ListLobbyResponseObject, error) {
	list, err := s.listLobby(ctx, r.Params)
	return oapi.ListLobby200JSONResponse(list), err
}

func (s *server) listLobby(ctx context.Context, params oapi.ListLobbyParams) (oapi.GameList, error) {
	p, err := newPager[uuid.UUID]("lobby", params.Limit, params.Cursor)
	if err != nil {
		return oapi.GameList{}, err
	}
	records, err := s.Play.Lobby(ctx, play.LobbyFilter{
		Ruleset: optional.Value(params.Ruleset),
		Variant: optional.Value(params.Variant),
		Reader:  currentPlayer(ctx),
		Before:  p.position,
		Limit:   p.fetchLimit(),
	})
	return s.gameList(ctx, p, records), err
}

func (s *server) QuickMatch(ctx context.Context, r oapi.QuickMatchRequestObject) (oapi.QuickMatchResponseObject, error) {
	speed := play.Speed(optional.Value(r.Body.Speed))
	result, err := s.Play.QuickMatch(ctx, caller(ctx), r.Body.Ruleset, optional.Value(r.Body.Variant), speed)
	return oapi.QuickMatch200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) RematchGame(ctx context.Context, r oapi.RematchGameRequestObject) (oapi.RematchGameResponseObject, error) {
	result, err := s.Play.Rematch(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.RematchGame200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) RematchSeries(ctx context.Context, r oapi.RematchSeriesRequestObject) (oapi.RematchSeriesResponseObject, error) {
	loaded, replayed, err := s.Play.RematchSeries(ctx, caller(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	return oapi.RematchSeries200JSONResponse{ChangedSeriesJSONResponse: changedSeriesResponse(ctx, &loaded, replayed)}, nil
}
