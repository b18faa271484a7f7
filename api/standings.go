package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/spreadsheet"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/league"
)

func (s *server) GetStandings(ctx context.Context, r oapi.GetStandingsRequestObject) (oapi.GetStandingsResponseObject, error) {
	p, known := r.Params, r.Params.IfNoneMatch
	r.Params.IfNoneMatch = nil // it does not change the answer that is cached
	answer, err := s.seasonAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
		table, err := s.Leagues.Standings(ctx, season, optional.Value(p.AfterRound), optional.Value(p.IncludeHeld))
		if err != nil {
			return download{}, err
		}
		if isFile(p.Format) {
			return newDownload(spreadsheet.Standings(table.Rows, season.Scoring), season.Name, *p.Format, p.Delimiter, p.Language)
		}
		rows, next, err := pageOfAll("standings", p.Limit, p.Cursor, table.Rows)
		return jsonAnswer(oapi.Standings{Items: view.Map(rows, view.Standing), NextCursor: next, AfterRound: optional.Of(table.LastRound)}, err)
	})
	if err == nil && matchesETag(known, answer.etag) {
		return oapi.GetStandings304Response{Headers: oapi.GetStandings304ResponseHeaders{ETag: answer.etag}}, nil
	}
	return answer, err
}

func (s *server) GetFinalRanking(ctx context.Context, r oapi.GetFinalRankingRequestObject) (oapi.GetFinalRankingResponseObject, error) {
	return s.seasonAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
		var ranking []competition.Placing
		if season.Finished() {
			ranking = season.Ranking()
		}
		rows, next, err := pageOfAll("ranking", r.Params.Limit, r.Params.Cursor, ranking)
		return jsonAnswer(oapi.FinalRanking{Items: view.Map(rows, view.Placing), NextCursor: next}, err)
	})
}

func (s *server) ListSeasonResults(ctx context.Context, r oapi.ListSeasonResultsRequestObject) (oapi.ListSeasonResultsResponseObject, error) {
	p := r.Params
	return s.seasonAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
		all := season.Lines(optional.Value(p.Stage) == oapi.StagePlayoff, season.Organiser)
		if isFile(p.Format) {
			return newDownload(spreadsheet.Results(all), season.Name, *p.Format, p.Delimiter, p.Language)
		}
		lines, next, err := pageOfSeq("season results", p.Limit, p.Cursor, all)
		return jsonAnswer(oapi.ResultLineList{Items: view.Map(lines, view.ResultLine), NextCursor: next}, err)
	})
}

func isFile(format *oapi.FileFormat) bool { return format != nil && *format != oapi.FileFormatJSON }

func newDownload(
	export spreadsheet.Export, season string, format oapi.FileFormat, delimiter *oapi.CsvDelimiter, language *oapi.FileLanguage,
) (d download, err error) {
	if optional.Value(language) == oapi.FileLanguageFr {
		export = export.InFrench()
	}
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
