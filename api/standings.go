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
	b, err := s.Leagues.Book(ctx, me(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	table, last, err := b.Standings(me(ctx), optional.Value(r.Params.AfterRound), optional.Value(r.Params.IncludeHeld))
	if err != nil {
		return nil, err
	}
	if isFile(r.Params.Format) {
		return newDownload(spreadsheet.Standings(table), b.Season.Name, *r.Params.Format, r.Params.Delimiter)
	}
	table, next, err := pageOfAll("standings", r.Params.Limit, r.Params.Cursor, table)
	return oapi.GetStandings200JSONResponse{Items: view.Each(table, view.Standing), NextCursor: next, AfterRound: optional.Of(last)}, err
}

func (s *server) ListSeasonResults(ctx context.Context, r oapi.ListSeasonResultsRequestObject) (oapi.ListSeasonResultsResponseObject, error) {
	b, err := s.Leagues.Book(ctx, me(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	if isFile(r.Params.Format) {
		return newDownload(spreadsheet.Results(b.Lines(me(ctx))), b.Season.Name, *r.Params.Format, r.Params.Delimiter)
	}
	lines, next, err := pageOfAll("season results", r.Params.Limit, r.Params.Cursor, b.Lines(me(ctx)))
	return oapi.ListSeasonResults200JSONResponse{Items: view.Each(lines, view.ResultLine), NextCursor: next}, err
}

func isFile(format *oapi.FileFormat) bool { return format != nil && *format != oapi.FileFormatJSON }

func newDownload(table spreadsheet.Table, season string, format oapi.FileFormat, delimiter *oapi.CsvDelimiter) (d download, err error) {
	d.name, d.mediaType = season+" - "+table.Name+"."+string(format), "text/csv; charset=utf-8"
	switch {
	case format == oapi.FileFormatXlsx:
		d.mediaType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
		d.content, err = table.XLSX()
	case optional.Value(delimiter) == oapi.CsvDelimiterSemicolon:
		d.content, err = table.CSV(';')
	default:
		d.content, err = table.CSV(',')
	}
	return d, err
}
