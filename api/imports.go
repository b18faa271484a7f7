package api

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"strings"

	"valyum/api/i18n"
	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/spreadsheet"
	"valyum/api/view"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

func (s *server) ImportResults(ctx context.Context, r oapi.ImportResultsRequestObject) (oapi.ImportResultsResponseObject, error) {
	p := r.Params
	upload, err := uploadOf(ctx, oapi.ImportMembersParams{
		DryRun: p.DryRun, Sheet: p.Sheet, Charset: p.Charset, Columns: p.Columns, HeaderRow: p.HeaderRow,
	})
	if err != nil {
		return nil, err
	}
	upload.Options.DateOrder, upload.Options.Round = layout.DateOrder(optional.Value(p.DateOrder)), optional.Value(p.Round)
	report, err := s.Leagues.ImportResults(ctx, currentPlayer(ctx), ids.Parse(r.ID), upload, leagueimport.Options{
		AddMembers: optional.Value(p.AddMembers),
		Overwrite:  optional.Value(p.Overwrite),
		Reason:     optional.Value(p.Reason),
	})
	return streamReport(report, upload.DryRun, middleware.Info(ctx).Language), err
}

func (s *server) ImportMembers(ctx context.Context, r oapi.ImportMembersRequestObject) (oapi.ImportMembersResponseObject, error) {
	upload, err := uploadOf(ctx, r.Params)
	if err != nil {
		return nil, err
	}
	report, err := s.Leagues.ImportMembers(ctx, currentPlayer(ctx), ids.Parse(r.ID), upload)
	return streamReport(report, upload.DryRun, middleware.Info(ctx).Language), err
}

// uploadOf takes the parameters that both routes have.
func uploadOf(ctx context.Context, p oapi.ImportMembersParams) (league.Upload, error) {
	info := middleware.Info(ctx)
	columns, err := parseColumns(optional.Value(p.Columns))
	return league.Upload{
		Open: func(ctx context.Context) (*layout.Book, error) {
			data := info.File
			info.File = nil // so that its memory can go once it is read
			return spreadsheet.Open(ctx, data, optional.Value(p.Charset))
		},
		Options: layout.Options{Columns: columns, HeaderRow: p.HeaderRow, Sheet: optional.Value(p.Sheet)},
		Large:   spreadsheet.IsLarge(info.File),
		DryRun:  optional.Value(p.DryRun),
	}, err
}

func parseColumns(list string) (roles []layout.Role, err error) {
	if list == "" {
		return nil, nil
	}
	for role := range strings.SplitSeq(list, ",") {
		switch role = strings.ToLower(strings.TrimSpace(role)); {
		case role == "-" || role == "":
			roles = append(roles, "")
		case slices.Contains(layout.Roles, layout.Role(role)):
			roles = append(roles, layout.Role(role))
		default:
			return nil, fault.InvalidValue.At("columns", "%.40q is not a column's role: write one of %s, or - to leave a column out",
				role, fault.List(layout.Roles))
		}
	}
	return roles, nil
}

// streamReport writes the changes one by one, since as one document 200,000 of them would take more memory than the import.
func streamReport(report leagueimport.Report, dryRun bool, language i18n.Language) streaming {
	return func(w http.ResponseWriter) error {
		rest, err := json.Marshal(view.ReportWithoutChanges(report, dryRun, language))
		if err != nil {
			return err
		}
		const list = `"changes":[`
		before, after, _ := bytes.Cut(rest, []byte(list)) // in a string, the quotes would be escaped
		w.Header().Set("Content-Type", "application/json")
		out := bufio.NewWriterSize(w, 32<<10) // it keeps the first error, for Flush to return
		encoder := json.NewEncoder(out)
		_, _ = out.WriteString(string(before) + list)
		for i, change := range report.Changes {
			if i > 0 {
				_ = out.WriteByte(',')
			}
			if err := encoder.Encode(view.ImportChange(change)); err != nil {
				return err
			}
		}
		_, _ = out.Write(after)
		return out.Flush()
	}
}
