package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
	"valyum/domain/moderation"
)

func (s *server) ReportAbuse(ctx context.Context, r oapi.ReportAbuseRequestObject) (oapi.ReportAbuseResponseObject, error) {
	kind, subject := moderation.AbuseKind(r.Body.Kind), ids.Parse(r.Body.SubjectID)
	return oapi.ReportAbuse204Response{}, s.Moderation.Report(ctx, currentPlayer(ctx), kind, subject, optional.Value(r.Body.Reason))
}

func (*server) ListAbuseReports(ctx context.Context, r oapi.ListAbuseReportsRequestObject) (oapi.ListAbuseReportsResponseObject, error) {
	p, err := newPager[uuid.UUID]("abuse reports", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	reports, err := admin(ctx, nil).AbuseReports(ctx, optional.Value(r.Params.Closed), p.position, p.fetchLimit())
	items, next := page(p, reports, func(report *moderation.AbuseReport) uuid.UUID { return report.ID }, view.AbuseReport)
	return oapi.ListAbuseReports200JSONResponse{Items: items, NextCursor: next}, err
}

func (*server) CloseAbuseReport(ctx context.Context, r oapi.CloseAbuseReportRequestObject) (oapi.CloseAbuseReportResponseObject, error) {
	return oapi.CloseAbuseReport204Response{}, admin(ctx, r.Body.Reason).CloseReport(ctx, ids.Parse(r.ID), moderation.Outcome(r.Body.Outcome))
}
