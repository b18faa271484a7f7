package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
)

func (s *server) AddAdjustment(ctx context.Context, r oapi.AddAdjustmentRequestObject) (oapi.AddAdjustmentResponseObject, error) {
	season, given, err := s.Leagues.Adjust(ctx, caller(ctx), ids.Parse(r.ID), competition.Adjustment{
		Member: ids.Parse(r.Body.MemberID), Points: r.Body.Points, Reason: r.Body.Reason,
	})
	if err != nil {
		return nil, err
	}
	return oapi.AddAdjustment201JSONResponse{OneAdjustmentJSONResponse: oapi.OneAdjustmentJSONResponse{
		Body: view.Adjustment(season.Season, given), Headers: oapi.OneAdjustmentResponseHeaders{IdempotencyReplayed: optional.Of(season.Replayed)},
	}}, nil
}

func (s *server) ListAdjustments(ctx context.Context, r oapi.ListAdjustmentsRequestObject) (oapi.ListAdjustmentsResponseObject, error) {
	season, err := s.Leagues.Season(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	items, next, err := pageOfAll("adjustments", r.Params.Limit, r.Params.Cursor, season.Adjustments)
	show := func(a competition.Adjustment) oapi.Adjustment { return view.Adjustment(season.Season, a) }
	return oapi.ListAdjustments200JSONResponse{Items: view.Map(items, show), NextCursor: next}, err
}

func (s *server) DeleteAdjustment(ctx context.Context, r oapi.DeleteAdjustmentRequestObject) (oapi.DeleteAdjustmentResponseObject, error) {
	_, err := s.Leagues.Unadjust(ctx, caller(ctx), ids.Parse(r.ID), ids.Parse(r.AdjustmentID))
	return oapi.DeleteAdjustment204Response{}, err
}
