package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/analysis"
	"valyum/domain/ids"
	"valyum/domain/rules"
)

func (s *server) Analyse(ctx context.Context, r oapi.AnalyseRequestObject) (oapi.AnalyseResponseObject, error) {
	house := optional.Value(r.Body.HouseRules)
	chosen, err := rules.Choose(r.Body.Ruleset, optional.Value(r.Body.Variant), optional.Value(house.ZeroOnlyWhenForced))
	if err != nil {
		return nil, err
	}
	request := analysis.PositionRequest{
		Columns: givenColumns(r.Body.Columns), Dice: optional.Value(r.Body.Dice), RollsLeft: r.Body.RollsLeft, Target: r.Body.Target,
	}
	for _, opponent := range optional.Value(r.Body.Opponents) {
		request.Opponents = append(request.Opponents, givenColumns(opponent.Columns))
	}
	valued, err := s.Analysis.Position(ctx, currentPlayer(ctx), chosen, request)
	if err != nil {
		return nil, err
	}
	return oapi.Analyse200JSONResponse{AnalysedJSONResponse: oapi.AnalysedJSONResponse(view.Analysis(chosen, valued))}, nil
}

func givenColumns(columns []oapi.GivenColumn) analysis.Columns {
	return view.Map(columns, func(c oapi.GivenColumn) map[string]int { return c.Boxes })
}

func (s *server) GetHint(ctx context.Context, r oapi.GetHintRequestObject) (oapi.GetHintResponseObject, error) {
	record, valued, err := s.Analysis.Hint(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	return oapi.GetHint200JSONResponse{AnalysedJSONResponse: oapi.AnalysedJSONResponse(view.Hint(record.Rules, valued))}, nil
}

func (s *server) GetChance(ctx context.Context, r oapi.GetChanceRequestObject) (oapi.GetChanceResponseObject, error) {
	valued, err := s.Analysis.ChanceOfBest(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetChance200JSONResponse(view.SoloChance(valued)), err
}

func (s *server) GetReview(ctx context.Context, r oapi.GetReviewRequestObject) (oapi.GetReviewResponseObject, error) {
	review, err := s.Analysis.Review(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetReview200JSONResponse(view.Review(review)), err
}

func (s *server) GetErrors(ctx context.Context, r oapi.GetErrorsRequestObject) (oapi.GetErrorsResponseObject, error) {
	player, err := s.findPlayer(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	found, err := s.Analysis.Errors(ctx, currentPlayer(ctx), player.ID, categoryOf(r.Params.Ruleset, r.Params.Variant, nil))
	return oapi.GetErrors200JSONResponse(view.PlayerErrors(found)), err
}

func (s *server) ListPuzzles(ctx context.Context, r oapi.ListPuzzlesRequestObject) (oapi.ListPuzzlesResponseObject, error) {
	puzzles, err := s.Analysis.Puzzles(ctx, currentPlayer(ctx))
	if err != nil {
		return nil, err
	}
	items, next, err := pageOfAll("puzzles", r.Params.Limit, r.Params.Cursor, view.Map(puzzles, view.Puzzle))
	return oapi.ListPuzzles200JSONResponse{Items: items, NextCursor: next}, err
}
