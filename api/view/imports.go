package view

import (
	"valyum/api/i18n"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

// ReportWithoutChanges shows what an import does, but for its list of changes.
func ReportWithoutChanges(r leagueimport.Report, dryRun bool, language i18n.Language) oapi.ImportReport {
	return oapi.ImportReport{
		DryRun:       dryRun,
		MembersAdded: append([]string{}, r.MembersAdded...),
		Changes:      []oapi.ImportChange{},
		Unchanged:    r.Unchanged,
		Warnings:     notes(r.Warnings, r.Reading, language),
		MoreWarnings: r.Warnings.Unlisted(),
		Read:         reading(r.Reading, language),
	}
}

// ImportChange shows one result that an import touched.
func ImportChange(c *leagueimport.Change) oapi.ImportChange {
	return oapi.ImportChange{
		Effect: oapi.ImportChangeEffect(c.Effect),
		Row:    c.Row,
		Round:  c.Round,
		Table:  c.Table,
		Name:   c.Name,
		Old:    memberResult(c.Old.Value()),
		New:    memberResult(c.New.Value()),
	}
}

// AddFileRefusal adds to a problem what is wrong with a file, and how it was read.
func AddFileRefusal(problem *oapi.Problem, r *leagueimport.Refusal, language i18n.Language) {
	problem.Read = new(reading(r.Reading, language))
	if r.Problems.Count() > 0 {
		problem.Problems, problem.MoreProblems = new(notes(r.Problems, r.Reading, language)), new(r.Problems.Unlisted())
		problem.Warnings = new(notes(r.Warnings, r.Reading, language))
	}
}

func reading(r layout.Reading, language i18n.Language) oapi.FileReading {
	shown := oapi.FileReading{
		Encoding:   optional.Of(r.Encoding),
		Sheets:     append([]string{}, r.Sheets...),
		SheetsRead: []string{},
		Layout:     optional.Of(string(r.Layout)),
		HeaderRow:  optional.Of(r.HeaderRow),
		Columns: Map(r.Columns, func(c layout.Column) oapi.FileColumn {
			return oapi.FileColumn{Heading: c.Heading, Role: optional.Of(string(c.Role))}
		}),
		FirstRows:       Map(r.FirstRows, func(row layout.Row) oapi.FileRow { return oapi.FileRow{Row: row.Number, Cells: row.Cells()} }),
		SkippedRows:     notes(r.Skipped, r, language),
		MoreSkippedRows: r.Skipped.Unlisted(),
	}
	if len(r.Sheets) > 0 && len(r.SheetsRead) > 0 {
		shown.SheetsRead = Map(r.SheetsRead, func(i int) string { return r.Sheets[i] })
		shown.Sheet = &shown.SheetsRead[0]
	}
	return shown
}

func notes(all layout.Notes, r layout.Reading, language i18n.Language) []oapi.RowNote {
	return Map(all.List(), func(n layout.Note) oapi.RowNote {
		shown := oapi.RowNote{Row: n.Row, Message: language.Sentence(n.Message)}
		if len(r.Sheets) > 0 {
			shown.Sheet = &r.Sheets[n.Sheet]
		}
		if n.Setting != "" {
			shown.Parameter, shown.Cause = new(string(n.Setting)), new(shown.Message)
			shown.Message += " " + language.Sentence(n.Setting.Advice())
		}
		return shown
	})
}
