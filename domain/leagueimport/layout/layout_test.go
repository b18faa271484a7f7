package layout_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"valyum/api/spreadsheet"
	"valyum/domain/competition"
	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

// file is a file with the organiser's choices. In its text " / " ends a row, and a line "== Name" begins a sheet.
type file struct {
	text    string
	options layout.Options
	members []string
	// want is the tables, as "1: Ann 212, Ben 187 | Cy 150, Dee 160 / 2: …", or the names, or "refused".
	want string
	// says is part of a warning or a problem. If it is empty there must be none.
	says string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (f file) book() *layout.Book {
	open := func(text string) *layout.Book {
		return must(spreadsheet.Open(context.Background(), []byte(strings.ReplaceAll(text, " / ", "\n")), ""))
	}
	if !strings.HasPrefix(f.text, "== ") {
		return open(f.text)
	}
	book := &layout.Book{}
	for _, sheet := range strings.Split(f.text, "== ")[1:] {
		name, rows, _ := strings.Cut(sheet, " / ")
		book.Sheets = append(book.Sheets, layout.Sheet{Name: name, Rows: open(rows).Sheets[0].Rows})
	}
	return book
}

func newSeason(series bool, members ...string) *competition.Season {
	season := &competition.Season{
		Settings: competition.Settings{Ruleset: "valyum", Variant: "simple", Series: series},
		Roster:   competition.NewRoster(nil),
	}
	return must(season.Edit(competition.Actor{}, func(d *competition.Draft) error {
		for _, name := range members {
			must(d.AddMember(name))
		}
		return nil
	})).Season
}

// apply imports a book, and returns the season afterwards, or nil if the book is refused.
func apply(season *competition.Season, book *layout.Book, options layout.Options) (*competition.Season, *layout.File) {
	options.HighestScore = season.Judge().Highest()
	options.IsMember = func(name string) bool { return len(season.Roster.Named(name)) > 0 }
	read := must(layout.Results(context.Background(), book, options))
	change, _, err := leagueimport.Results(context.Background(), season, competition.Actor{At: time.Now()}, read, leagueimport.Options{AddMembers: true})
	if err != nil {
		return nil, read
	}
	return change.Season, read
}

func tablesOf(season *competition.Season) string {
	if season == nil {
		return "refused"
	}
	var rounds []string
	for _, r := range season.Rounds {
		var tables []string
		for _, t := range r.Tables {
			var seats []string
			for _, seat := range t.Seats {
				result := fmt.Sprint(seat.Total())
				if seat.Status == competition.NoShow {
					result = "no-show"
				}
				seats = append(seats, season.Roster.Member(seat.Member).Name+" "+result)
			}
			slices.Sort(seats)
			tables = append(tables, strings.Join(seats, ", "))
		}
		slices.Sort(tables)
		rounds = append(rounds, fmt.Sprint(r.Number, ": ", strings.Join(tables, " | ")))
	}
	return strings.Join(rounds, " / ")
}

func (f file) expect(t *testing.T, got string, read *layout.File) {
	t.Helper()
	var said []string
	for _, note := range slices.Concat(read.Problems.List(), read.Warnings.List()) {
		said = append(said, note.Message.String())
	}
	if all := strings.Join(said, "\n"); got != f.want || !strings.Contains(all, f.says) || f.says == "" && all != "" {
		t.Errorf("%s\n got: %s %q\nwant: %s %q\nread: %v", f.text, got, said, f.want, f.says, read.Reading.Columns)
	}
}

func check(t *testing.T, want string, files ...file) {
	t.Helper()
	for _, f := range files {
		if f.want == "" {
			f.want = want
		}
		season, read := apply(newSeason(f.options.Series, f.members...), f.book(), f.options)
		f.expect(t, tablesOf(season), read)
		if season != nil {
			if again, _ := apply(season, f.book(), f.options); tablesOf(again) != tablesOf(season) {
				t.Errorf("%s\nimported again: %s", f.text, tablesOf(again))
			}
		}
	}
}

func roles(list string) layout.Options {
	var options layout.Options
	for role := range strings.SplitSeq(list, ",") {
		options.Columns = append(options.Columns, layout.Role(strings.Trim(role, "-")))
	}
	return options
}

var (
	roundOne = layout.Options{Round: 1}
	inSeries = layout.Options{Series: true}
)

const (
	oneGame   = "1: Ann 212, Ben 187"
	twoWeeks  = "1: Ann 212, Ben 187 / 2: Ann 141, Ben 199"
	twoTables = "1: Ann 212, Ben 187 | Cy 150, Dee 160"
)
