package api

import (
	"context"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/spreadsheet"
	"valyum/api/view"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/domain/leagueimport"
)

// maxConcurrentImports bounds the memory that unpacking workbooks can take.
const maxConcurrentImports = 2

type readFunc func([]byte, spreadsheet.Options) (leagueimport.File, error)

// fileReader defers reading the upload, so that the domain can check access first.
func (s *server) fileReader(ctx context.Context, read readFunc, options spreadsheet.Options) league.ReadFile {
	return func() (leagueimport.File, error) {
		select {
		case s.importSlots <- struct{}{}:
			defer func() { <-s.importSlots }()
			return read(middleware.Info(ctx).File, options)
		case <-ctx.Done():
			return leagueimport.File{}, fault.Unavailable.New("too many files are being read at once: try again shortly")
		}
	}
}

func (s *server) ImportResults(ctx context.Context, r oapi.ImportResultsRequestObject) (oapi.ImportResultsResponseObject, error) {
	p := r.Params
	read := s.fileReader(ctx, spreadsheet.ReadResults, spreadsheet.Options{
		DateOrder: spreadsheet.DateOrder(optional.Value(p.DateOrder)), Sheet: optional.Value(p.Sheet), Round: optional.Value(p.Round),
	})
	options := leagueimport.Options{
		AddMembers: optional.Value(p.AddMembers),
		Overwrite:  optional.Value(p.Overwrite),
		Reason:     optional.Value(p.Reason),
	}
	dryRun := optional.Value(p.DryRun)
	report, err := s.Leagues.ImportResults(ctx, currentPlayer(ctx), ids.Parse(r.ID), read, options, dryRun)
	return oapi.ImportResults200JSONResponse(view.Report(report, dryRun)), err
}

func (s *server) ImportMembers(ctx context.Context, r oapi.ImportMembersRequestObject) (oapi.ImportMembersResponseObject, error) {
	read := s.fileReader(ctx, spreadsheet.ReadMembers, spreadsheet.Options{Sheet: optional.Value(r.Params.Sheet)})
	dryRun := optional.Value(r.Params.DryRun)
	report, err := s.Leagues.ImportMembers(ctx, currentPlayer(ctx), ids.Parse(r.ID), read, dryRun)
	return oapi.ImportMembers200JSONResponse(view.Report(report, dryRun)), err
}
