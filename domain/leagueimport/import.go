// Package leagueimport turns the rows of a file into a change to a season or a roster, with a report. It does no I/O.
package leagueimport

import (
	"fmt"
	"slices"
	"time"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/names"
)

// File is a spreadsheet as read.
type File struct {
	Names    []Line // of a list of members: only Row and Name
	Lines    []Line
	Problems []fault.RowNote
	Warnings []fault.RowNote
	// GamesAcross is the row of a header whose columns "Game 1" to "Game 3" were taken for rounds, or 0.
	GamesAcross int
}

// Line is one member's score in one game, or their absence.
type Line struct {
	Row    int
	Round  int // 0 if only the date tells
	Date   time.Time
	Table  string // empty if not given
	Name   string
	Game   int // 1 to 3 in a series; 0 for the whole match
	Score  competition.Score
	Status competition.Status
	LeftAt int
	Absent bool
}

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
	Effect   Effect
	Row      int
	Round    int
	Table    string
	Name     string
	Old, New competition.Result
}

// Report is what an import does.
type Report struct {
	MembersAdded []string
	Changes      []Change
	Unchanged    int
	Warnings     []fault.RowNote
}

// Results lays a whole file over a season, or refuses it. What the file does not mention stays as it is.
func Results(season *competition.Season, by competition.Actor, file File, options Options) (*competition.Change, Report, error) {
	im := &importer{options: options, problems: file.Problems, report: Report{Warnings: file.Warnings}}
	im.spellings, im.lastNameFirst = map[string][]*competition.Member{}, map[string][]*competition.Member{}
	change, err := season.Edit(by, func(d *competition.Draft) error {
		im.draft = d
		for _, m := range d.Roster.Current() {
			im.noteLastNameFirst(m)
		}
		im.addNames(file.Names)
		if file.GamesAcross > 0 && season.Series {
			im.refuse(file.GamesAcross, "these columns are the games of one series: import with round=")
		} else if len(file.Lines) > 0 {
			im.judge = season.Judge()
			im.addResults(file.Lines)
		}
		return im.finish()
	})
	if err != nil {
		return nil, Report{}, err
	}
	return change, im.report, nil
}

// Members returns a new member for each name in a file that the roster does not have.
func Members(roster *competition.Roster, file File) ([]*competition.Member, Report, error) {
	file.Lines = nil
	change, report, err := Results(&competition.Season{Roster: roster}, competition.Actor{}, file, Options{AddMembers: true})
	if err != nil {
		return nil, report, err
	}
	return change.Members, report, nil
}

type importer struct {
	draft         *competition.Draft
	options       Options
	judge         competition.Judge
	report        Report
	problems      []fault.RowNote
	spellings     map[string][]*competition.Member // what named has found
	lastNameFirst map[string][]*competition.Member
	lookalikes    *names.Lookalikes
}

func (im *importer) refuse(row int, format string, args ...any) {
	im.problems = append(im.problems, fault.RowNote{Row: row, Message: fmt.Sprintf(format, args...)})
}

func (im *importer) warn(row int, format string, args ...any) {
	im.report.Warnings = append(im.report.Warnings, fault.RowNote{Row: row, Message: fmt.Sprintf(format, args...)})
}

func (im *importer) finish() error {
	byRow := func(a, b fault.RowNote) int { return a.Row - b.Row }
	slices.SortStableFunc(im.problems, byRow)
	slices.SortStableFunc(im.report.Warnings, byRow)
	if len(im.problems) > 0 {
		return fault.RefuseRows(im.problems)
	}
	return nil
}
