package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

func (*server) Analyse(ctx context.Context, r oapi.AnalyseRequestObject) (oapi.AnalyseResponseObject, error) {
	house := optional.Value(r.Body.HouseRules)
	chosen, err := rules.Choose(r.Body.Ruleset, optional.Value(r.Body.Variant), optional.Value(house.ZeroOnlyWhenForced))
	if err != nil {
		return nil, err
	}
	columns := view.Map(r.Body.Columns, func(c oapi.GivenColumn) map[string]int { return c.Boxes })
	position, err := solver.NewPosition(chosen, columns, optional.Value(r.Body.Dice), r.Body.RollsLeft)
	if err != nil {
		return nil, err
	}
	perfect, err := solver.For(ctx, chosen)
	if err != nil {
		return nil, err
	}
	return oapi.Analyse200JSONResponse{
		AnalysedJSONResponse: oapi.AnalysedJSONResponse(view.Analysis(chosen, perfect.Analyse(position))),
	}, nil
}

func (s *server) GetHint(ctx context.Context, r oapi.GetHintRequestObject) (oapi.GetHintResponseObject, error) {
	record, analysis, err := s.Play.Hint(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetHint200JSONResponse{AnalysedJSONResponse: oapi.AnalysedJSONResponse(view.Analysis(record.Rules, analysis))}, err
}

func (s *server) GetReview(ctx context.Context, r oapi.GetReviewRequestObject) (oapi.GetReviewResponseObject, error) {
	record, seats, err := s.Play.Review(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetReview200JSONResponse(view.Review(record.Rules, seats)), err
}
