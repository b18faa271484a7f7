package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func tableRef(season string, round int, label string) league.TableRef {
	return league.TableRef{RoundRef: roundRef(season, round), Label: label}
}

func (s *server) StartTableGame(ctx context.Context, r oapi.StartTableGameRequestObject) (oapi.StartTableGameResponseObject, error) {
	options := league.GameOptions{
		RealDice: optional.Value(r.Body.Dice) == oapi.DiceModeReal,
		TurnTime: seconds(r.Body.TurnSeconds),
	}
	season, err := s.Leagues.StartGame(ctx, caller(ctx), tableRef(r.ID, r.Round, r.Table), options)
	response, err := roundResponse(season, r.Round, err)
	return oapi.StartTableGame200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) EnterResults(ctx context.Context, r oapi.EnterResultsRequestObject) (oapi.EnterResultsResponseObject, error) {
	season, err := s.Leagues.EnterResults(ctx, caller(ctx), tableRef(r.ID, r.Round, r.Table), r.Body.Revision,
		view.Map(r.Body.Results, typedResult), optional.Value(r.Body.Reason))
	response, err := roundResponse(season, r.Round, err)
	return oapi.EnterResults200JSONResponse{OneRoundJSONResponse: response}, err
}

func typedResult(typed oapi.TypedResult) competition.TypedResult {
	result := competition.TypedResult{Member: ids.Parse(typed.MemberID)}
	for i, points := range append([]*int{typed.Score}, optional.Value(typed.Games)...) {
		result.Scores[i] = competition.Score{Points: optional.Value(points), Known: points != nil}
	}
	if status := optional.Value(typed.Status); status != oapi.ResultStatusPlayed {
		result.Status = competition.Status(status)
	}
	return result
}

func (s *server) SetVoid(ctx context.Context, r oapi.SetVoidRequestObject) (oapi.SetVoidResponseObject, error) {
	var season league.SeasonView
	var err error
	if ref := tableRef(r.ID, r.Round, r.Table); r.Body.Voided && optional.Value(r.Body.Replay) {
		season, err = s.Leagues.ReplayMatch(ctx, caller(ctx), ref, r.Body.Reason)
	} else {
		season, err = s.Leagues.SetVoid(ctx, caller(ctx), ref, r.Body.Voided, r.Body.Reason)
	}
	response, err := roundResponse(season, r.Round, err)
	return oapi.SetVoid200JSONResponse{OneRoundJSONResponse: response}, err
}
