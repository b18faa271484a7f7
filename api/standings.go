package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/spreadsheet"
	"valyum/api/view"
	"valyum/domain/ids"
)

func (s *server) GetStandings(ctx context.Context, r oapi.GetStandingsRequestObject) (oapi.GetStandingsResponseObject, error) {
	b, err := s.Leagues.Book(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	table, last, err := b.Standings(currentPlayer(ctx), optional.Value(r.Params.AfterRound), optional.Value(r.Params.IncludeHeld))
	if err != nil {
		return nil, err
	}
	if isFile(r.Params.Format) {
		return newDownload(spreadsheet.Standings(table), b.Season.Name, *r.Params.Format, r.Params.Delimiter)
	}
	table, next, err := pageOfAll("standings", r.Params.Limit, r.Params.Cursor, table)
	return oapi.GetStandings200JSONResponse{Items: view.Map(table, view.Standing), NextCursor: next, AfterRound: optional.Of(last)}, err
}

func (s *server) ListSeasonResults(ctx context.Context, r oapi.ListSeasonResultsRequestObject) (oapi.ListSeasonResultsResponseObject, error) {
	b, err := s.Leagues.Book(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	if isFile(r.Params.Format) {
		return newDownload(spreadsheet.Results(b.Lines(currentPlayer(ctx))), b.Season.Name, *r.Params.Format, r.Params.Delimiter)
	}
	lines, next, err := pageOfAll("season results", r.Params.Limit, r.Params.Cursor, b.Lines(currentPlayer(ctx)))
	return oapi.ListSeasonResults200JSONResponse{Items: view.Map(lines, view.ResultLine), NextCursor: next}, err
}

func isFile(format *oapi.FileFormat) bool { return format != nil && *format != oapi.FileFormatJSON }

func newDownload(export spreadsheet.Export, season string, format oapi.FileFormat, delimiter *oapi.CsvDelimiter) (d download, err error) {
	d.name, d.mediaType = season+" - "+export.Name+"."+string(format), "text/csv; charset=utf-8"
	switch {
	case format == oapi.FileFormatXlsx:
		d.mediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
		d.content, err = export.XLSX()
	case optional.Value(delimiter) == oapi.CsvDelimiterSemicolon:
		d.content, err = export.CSV(';')
	default:
		d.content, err = export.CSV(',')
	}
	return d, err
}
