package api

import (
	"context"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/rules"
)

func (*server) ListRulesets(ctx context.Context, r oapi.ListRulesetsRequestObject) (oapi.ListRulesetsResponseObject, error) {
	views := make([]oapi.Ruleset, len(rules.Rulesets))
	for i, ruleset := range rules.Rulesets {
		views[i] = view.Ruleset(ruleset, middleware.Info(ctx).Language)
	}
	items, next, err := pageOfAll("rulesets", r.Params.Limit, r.Params.Cursor, views)
	return oapi.ListRulesets200JSONResponse{Items: items, NextCursor: next}, err
}

func (*server) GetRuleset(ctx context.Context, r oapi.GetRulesetRequestObject) (oapi.GetRulesetResponseObject, error) {
	ruleset, err := findRuleset(r.ID)
	if err != nil {
		return nil, err
	}
	return oapi.GetRuleset200JSONResponse(view.Ruleset(ruleset, middleware.Info(ctx).Language)), nil
}

func (*server) ScoreDice(_ context.Context, r oapi.ScoreDiceRequestObject) (oapi.ScoreDiceResponseObject, error) {
	ruleset, err := findRuleset(r.ID)
	if err != nil {
		return nil, err
	}
	thrown, err := dice.Parse(r.Params.Dice)
	if err != nil {
		return nil, err
	}
	points := map[string]int{}
	for _, box := range ruleset.Boxes {
		points[box.ID] = box.Points(thrown.Tally())
	}
	return oapi.ScoreDice200JSONResponse{Points: points}, nil
}

func findRuleset(id string) (*rules.Ruleset, error) {
	ruleset, ok := rules.FindRuleset(id)
	if !ok {
		return nil, fault.NotFound.At("id", "there is no ruleset %q; GET /v1/rulesets lists them", id)
	}
	return ruleset, nil
}
