package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func (s *server) CreateSeries(ctx context.Context, r oapi.CreateSeriesRequestObject) (oapi.CreateSeriesResponseObject, error) {
	loaded, replayed, err := s.Play.CreateSeries(ctx, caller(ctx), gameRequestOf(r.Body))
	if err != nil {
		return nil, err
	}
	return oapi.CreateSeries201JSONResponse{ChangedSeriesJSONResponse: changedSeriesResponse(ctx, &loaded, replayed)}, nil
}

func changedSeriesResponse(ctx context.Context, loaded *play.SeriesRecord, replayed bool) oapi.ChangedSeriesJSONResponse {
	return oapi.ChangedSeriesJSONResponse{
		Body:    view.Series(loaded, currentPlayer(ctx)),
		Headers: oapi.ChangedSeriesResponseHeaders{IdempotencyReplayed: optional.Of(replayed)},
	}
}

func (s *server) GetSeries(ctx context.Context, r oapi.GetSeriesRequestObject) (oapi.GetSeriesResponseObject, error) {
	loaded, err := s.Play.Series(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	return oapi.GetSeries200JSONResponse(view.Series(&loaded, currentPlayer(ctx))), nil
}

func (s *server) ListSeries(ctx context.Context, r oapi.ListSeriesRequestObject) (oapi.ListSeriesResponseObject, error) {
	p, err := newPager[uuid.UUID]("series", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	loaded, err := s.Play.AllSeries(ctx, currentPlayer(ctx), statusesOf(r.Params.Status, r.Params.Statuses), p.position, p.fetchLimit())
	items, next := page(p, loaded,
		func(m *play.SeriesRecord) uuid.UUID { return m.Series[0].ID },
		func(m *play.SeriesRecord) oapi.Series { return view.Series(m, currentPlayer(ctx)) })
	return oapi.ListSeries200JSONResponse{Items: items, NextCursor: next}, err
}
