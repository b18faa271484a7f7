package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func tableRef(season string, round int, label string) league.TableRef {
	return league.TableRef{RoundRef: roundRef(season, round), Label: label}
}

func (s *server) StartTableGame(ctx context.Context, r oapi.StartTableGameRequestObject) (oapi.StartTableGameResponseObject, error) {
	wish := league.GameWish{
		By:       currentPlayer(ctx),
		RealDice: optional.Value(r.Body.Dice) == oapi.DiceModeReal,
		TurnTime: seconds(r.Body.TurnSeconds),
	}
	sitting, err := s.Leagues.StartGame(ctx, tableRef(r.ID, r.Round, r.Table), wish)
	return oapi.StartTableGame200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, sitting, err)}, err
}

func (s *server) EnterResults(ctx context.Context, r oapi.EnterResultsRequestObject) (oapi.EnterResultsResponseObject, error) {
	sitting, err := s.Leagues.EnterResults(ctx, currentPlayer(ctx), tableRef(r.ID, r.Round, r.Table),
		view.Map(r.Body.Results, typedResult), optional.Value(r.Body.Reason))
	return oapi.EnterResults200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, sitting, err)}, err
}

func typedResult(typed oapi.TypedResult) league.Seat {
	seat := league.Seat{Member: ids.Parse(typed.MemberID)}
	for i, points := range append([]*int{typed.Score}, optional.Value(typed.Games)...) {
		seat.Scores[i] = league.Score{Points: optional.Value(points), Known: points != nil}
	}
	if status := optional.Value(typed.Status); status != oapi.ResultStatusPlayed {
		seat.Status = league.Status(status)
	}
	if seat.Status == league.Left {
		seat.LeftAt = 1
	}
	return seat
}

func (s *server) SetVoid(ctx context.Context, r oapi.SetVoidRequestObject) (oapi.SetVoidResponseObject, error) {
	sitting, err := s.Leagues.SetVoid(ctx, currentPlayer(ctx), tableRef(r.ID, r.Round, r.Table), r.Body.Voided, r.Body.Reason)
	return oapi.SetVoid200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, sitting, err)}, err
}
