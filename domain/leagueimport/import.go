// Package leagueimport turns the rows of a file into a change to a season or a roster, with a report. It does no I/O.
// Package layout first says what the rows mean.
package leagueimport

import (
	"context"
	"time"
	"unique"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/leagueimport/layout"
	"valyum/domain/names"
)

// Options are the organiser's choices.
type Options struct {
	AddMembers bool
	Overwrite  bool // results that were corrected in the service or came from a game
	Reason     string
}

// Effect is what an import did to one result.
type Effect string

// The effects.
const (
	Added     Effect = "added"
	Corrected Effect = "corrected"
	Moved     Effect = "moved"
	Removed   Effect = "removed"
	Kept      Effect = "kept" // the file differs, but was not allowed to overwrite
)

// Change is one result that an import touched.
type Change struct {
	Effect Effect
	Row    int
	Round  int
	Table  string
	Name   string
	// Equal results share their memory, since a large file has few different ones.
	Old, New unique.Handle[competition.Result]
}

// Report is what an import does.
type Report struct {
	MembersAdded []string
	Changes      []*Change
	Unchanged    int
	Warnings     layout.Notes
	Reading      layout.Reading
}

// Refusal is the refusal of a file, with how it was read.
type Refusal struct {
	Cause    error
	Problems layout.Notes
	Warnings layout.Notes
	Reading  layout.Reading
}

func (r *Refusal) Error() string { return r.Cause.Error() }
func (r *Refusal) Unwrap() error { return r.Cause }

// RefuseFile refuses a file that cannot be split into cells, for what it is as a whole. The problem is listed under row 1.
func RefuseFile(format string, args ...any) error {
	refusal := &Refusal{Cause: fault.FileRefused.New(format, args...)}
	refusal.Problems.Add(layout.Place{Row: 1}, format, args...)
	return refusal
}

// RefuseRow refuses a file that cannot be split into cells, for one of its rows.
func RefuseRow(row int, format string, args ...any) error {
	var problems layout.Notes
	problems.Add(layout.Place{Row: row}, format, args...)
	return &Refusal{Cause: summary(problems), Problems: problems}
}

func summary(problems layout.Notes) error {
	first, count := problems.List()[0], problems.Count()
	if count == 1 {
		return fault.FileRefused.New("nothing was changed, because of a problem in row %d: %s", first.Row, first.Message)
	}
	return fault.FileRefused.New("nothing was changed, because of %d problems; the first is in row %d: %s", count, first.Row, first.Message)
}

// Results lays a whole file over a season, or refuses it. What the file does not mention stays as it is.
// It uses up the file's lines, so that their memory can go as it works.
func Results(
	ctx context.Context, season *competition.Season, by competition.Actor, file *layout.File, options Options,
) (*competition.Change, Report, error) {
	im := &importer{ctx: ctx, File: file, options: options, now: by.At}
	im.spellings, im.lastNameFirst = map[string][]*competition.Member{}, map[string][]*competition.Member{}
	change, err := season.Edit(by, func(d *competition.Draft) error {
		im.draft = d
		for _, m := range d.Roster.Current() {
			im.noteLastNameFirst(m)
		}
		im.addNames(file.Names)
		if len(file.Lines) > 0 {
			im.judge = season.Judge()
			im.addResults()
		}
		return im.finish()
	})
	if err != nil {
		return nil, Report{}, err
	}
	im.report.Warnings, im.report.Reading = file.Warnings, file.Reading
	return change, im.report, nil
}

// Members returns a new member for each name in a file that the roster does not have.
func Members(ctx context.Context, roster *competition.Roster, file *layout.File) ([]*competition.Member, Report, error) {
	change, report, err := Results(ctx, &competition.Season{Roster: roster}, competition.Actor{}, file, Options{AddMembers: true})
	if err != nil {
		return nil, report, err
	}
	return change.Members, report, nil
}

type importer struct {
	*layout.File
	ctx           context.Context
	draft         *competition.Draft
	options       Options
	now           time.Time
	judge         competition.Judge
	report        Report
	spellings     map[string][]*competition.Member // what named has found
	lastNameFirst map[string][]*competition.Member
	lookalikes    *names.Lookalikes
}

func (im *importer) finish() error {
	if err := im.ctx.Err(); err != nil || im.Problems.Count() == 0 {
		return err
	}
	return &Refusal{Cause: summary(im.Problems), Problems: im.Problems, Warnings: im.Warnings, Reading: im.Reading}
}
