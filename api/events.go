package api

import (
	"context"
	"math"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/game"
	"valyum/domain/ids"
)

func (s *server) ListEvents(ctx context.Context, r oapi.ListEventsRequestObject) (oapi.ListEventsResponseObject, error) {
	p, err := newPager[int]("events", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	record, events, err := s.Play.Events(ctx, currentPlayer(ctx), ids.Parse(r.ID),
		max(p.position, optional.Value(r.Params.After)), p.fetchLimit())
	items, next := page(p, events,
		func(e *game.Event) int { return e.Version },
		func(e *game.Event) oapi.Event { return view.Event(&record, e) })
	return oapi.ListEvents200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetGameLog(ctx context.Context, r oapi.GetGameLogRequestObject) (oapi.GetGameLogResponseObject, error) {
	record, events, err := s.Play.Events(ctx, currentPlayer(ctx), ids.Parse(r.ID), 0, math.MaxInt)
	if err != nil {
		return nil, err
	}
	return oapi.GetGameLog200JSONResponse(view.GameLog(&record, events, currentPlayer(ctx), s.Now())), nil
}
