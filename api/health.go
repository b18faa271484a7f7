package api

import (
	"context"
	"time"

	"valyum/api/oapi"
)

const readinessTimeout = 2 * time.Second

var healthy = oapi.HealthyJSONResponse{Status: "ok"}

func (*server) GetHealth(context.Context, oapi.GetHealthRequestObject) (oapi.GetHealthResponseObject, error) {
	return oapi.GetHealth200JSONResponse{HealthyJSONResponse: healthy}, nil
}

func (s *server) GetReadiness(ctx context.Context, _ oapi.GetReadinessRequestObject) (oapi.GetReadinessResponseObject, error) {
	ctx, cancel := context.WithTimeout(ctx, readinessTimeout)
	defer cancel()
	return oapi.GetReadiness200JSONResponse{HealthyJSONResponse: healthy}, s.Ready(ctx)
}
