package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/deadline"
)

func (s *server) GetVacation(ctx context.Context, _ oapi.GetVacationRequestObject) (oapi.GetVacationResponseObject, error) {
	v, err := s.Deadlines.Vacation(ctx, currentPlayer(ctx))
	return oapi.GetVacation200JSONResponse{MyVacationJSONResponse: vacationResponse(v)}, err
}

func (s *server) StartVacation(ctx context.Context, r oapi.StartVacationRequestObject) (oapi.StartVacationResponseObject, error) {
	v, err := s.Deadlines.StartVacation(ctx, currentPlayer(ctx), optional.Value(r.Body.Until))
	return oapi.StartVacation200JSONResponse{MyVacationJSONResponse: vacationResponse(v)}, err
}

func (s *server) EndVacation(ctx context.Context, _ oapi.EndVacationRequestObject) (oapi.EndVacationResponseObject, error) {
	v, err := s.Deadlines.EndVacation(ctx, currentPlayer(ctx))
	return oapi.EndVacation200JSONResponse{MyVacationJSONResponse: vacationResponse(v)}, err
}

func vacationResponse(v deadline.Vacation) oapi.MyVacationJSONResponse {
	return oapi.MyVacationJSONResponse{
		Since:       optional.Of(v.Current.From),
		Until:       optional.Of(v.Current.Until),
		SecondsLeft: max(0, int(v.Left.Seconds())),
	}
}
