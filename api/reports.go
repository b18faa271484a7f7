package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
)

func (s *server) ReportResults(ctx context.Context, r oapi.ReportResultsRequestObject) (oapi.ReportResultsResponseObject, error) {
	season, err := s.Leagues.SubmitReport(ctx, caller(ctx), tableRef(r.ID, r.Round, r.Table), idIfGiven(r.Body.ReportID),
		view.Map(r.Body.Results, typedResult), optional.Value(r.Body.Reason))
	response, err := roundResponse(season, r.Round, err)
	return oapi.ReportResults200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) ConfirmReport(ctx context.Context, r oapi.ConfirmReportRequestObject) (oapi.ConfirmReportResponseObject, error) {
	season, err := s.Leagues.ConfirmReport(ctx, caller(ctx), tableRef(r.ID, r.Round, r.Table), idIfGiven(r.Body.ReportID))
	response, err := roundResponse(season, r.Round, err)
	return oapi.ConfirmReport200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) DisputeReport(ctx context.Context, r oapi.DisputeReportRequestObject) (oapi.DisputeReportResponseObject, error) {
	season, err := s.Leagues.DisputeReport(ctx, caller(ctx), tableRef(r.ID, r.Round, r.Table),
		idIfGiven(r.Body.ReportID), optional.Value(r.Body.Reason))
	response, err := roundResponse(season, r.Round, err)
	return oapi.DisputeReport200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) DiscardReport(ctx context.Context, r oapi.DiscardReportRequestObject) (oapi.DiscardReportResponseObject, error) {
	season, err := s.Leagues.DiscardReport(ctx, caller(ctx), tableRef(r.ID, r.Round, r.Table))
	response, err := roundResponse(season, r.Round, err)
	return oapi.DiscardReport200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) GetCodedTable(ctx context.Context, r oapi.GetCodedTableRequestObject) (oapi.GetCodedTableResponseObject, error) {
	found, err := s.Leagues.TableOfCode(ctx, r.Code)
	if err != nil {
		return nil, err
	}
	return oapi.GetCodedTable200JSONResponse{OneCodedTableJSONResponse: oapi.OneCodedTableJSONResponse(view.CodedTable(found))}, nil
}

func (s *server) ReportByCode(ctx context.Context, r oapi.ReportByCodeRequestObject) (oapi.ReportByCodeResponseObject, error) {
	found, err := s.Leagues.SubmitByCode(ctx, r.Code, view.Map(r.Body.Results, typedResult), optional.Value(r.Body.Reason))
	if err != nil {
		return nil, err
	}
	return oapi.ReportByCode200JSONResponse{OneCodedTableJSONResponse: oapi.OneCodedTableJSONResponse(view.CodedTable(found))}, nil
}
