package integration_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/domain/leagueimport/layout"
)

// described is a reading as "utf-8 list 3: Week=round, Paid=; skipped [1]".
func described(read *oapi.FileReading) string {
	columns := view.Map(read.Columns, func(c oapi.FileColumn) string { return c.Heading + "=" + optional.Value(c.Role) })
	return fmt.Sprintf("%s%s %s %d: %s; skipped %v", optional.Value(read.Encoding), optional.Value(read.Sheet), optional.Value(read.Layout),
		optional.Value(read.HeaderRow), strings.Join(columns, ", "), view.Map(read.SkippedRows, func(n oapi.RowNote) int { return n.Row }))
}

func TestReportsAndRefusalsSayHowTheFileWasRead(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	const file = "Winter\n\nWeek,Paid,Name,Score\n1,yes,Ann,212\n1,no,Ben,187\nTotal,,,399\n"
	const read = "utf-8 list 3: Week=round, Paid=, Name=player, Score=score; skipped [1 6]"
	report := c.load("&dry_run=true", file)
	equal(t, "a report", described(&report.Read), read)
	equal(t, "its first row", report.Read.FirstRows[0], oapi.FileRow{Row: 4, Cells: []string{"1", "yes", "Ann", "212"}})

	refused := func(query string, file any, code string) oapi.Problem {
		answer := c.Post(c.season+"/imports?"+query, file)
		answer.Refused(code)
		return answer.Problem()
	}
	problem := refused("", file, "file_refused")
	equal(t, "a refusal", described(problem.Read), read)
	equal(t, "its advice", (*problem.Problems)[0], oapi.RowNote{
		Row: 4, Message: `"Ann" is not a member. Import with add_members=true to add them.`,
		Cause: new(`"Ann" is not a member.`), Parameter: new("add_members"),
	})
	warnings := *refused("add_members=true", "Week,Name,Tonight,Score\n3,Ann,212,612", "file_refused").Warnings
	equal(t, "its warnings", *warnings[0].Cause, `The column "Tonight" is not used, but it may hold scores.`)
	equal(t, "roles that make no layout", described(refused("columns=round,-,-,score", file, "file_refused").Read),
		"utf-8  3: Week=round, Paid=, Name=, Score=score; skipped []")
	equal(t, "past a limit", described(refused("", strings.Repeat("x,", 1001), "body_too_large").Read), "utf-8  0: ; skipped []")
	equal(t, "an unknown role", *refused("columns=round,points", file, "invalid_value").Field, "columns")
	equal(t, "an unknown encoding", *refused("charset=klingon", file, "invalid_value").Field, "charset")

	workbook, err := os.ReadFile("testdata/imports/sheet-per-week.xlsx")
	c.Check(err)
	equal(t, "an unknown sheet", refused("sheet=Spring", workbook, "invalid_value").Read.Sheets, []string{"Week 1", "Week 2"})
	problem = refused("", workbook, "file_refused")
	equal(t, "a workbook", []any{described(problem.Read), problem.Read.SheetsRead, *(*problem.Problems)[3].Sheet},
		[]any{"Week 1 list 1: Name=player, Score=score; skipped []", []string{"Week 1", "Week 2"}, "Week 2"})

	roster := apitest.Read[oapi.ImportReport](c.Post(c.league+"/imports?columns=-,last_name,first_name&header_row=0", "7,Adler,Ann"))
	equal(t, "a roster", []any{described(&roster.Read), roster.MembersAdded},
		[]any{"utf-8 names 0: =, =last_name, =first_name; skipped []", []string{"Ann Adler"}})
}

func TestEncodings(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	for _, want := range []struct {
		charset, file, name, encoding string
		warnings                      int
	}{
		{"", "name\nZoé", "Zoé", "utf-8", 0},
		{"", "name" + strings.Repeat(" ", 2000) + "\nZoé", "Zoé", "utf-8", 0},
		{"", "name\nZo\xe9", "Zoé", "windows-1252", 1},
		{"", "name,caf\xe9\nZoe", "Zoe", "windows-1252", 0},
		{"", "n\x00a\x00m\x00e\x00\n\x00Z\x00o\x00\xe9\x00", "Zoé", "utf-16le", 0},
		{"latin1", "name\nZo\xe9", "Zoé", "windows-1252", 0},
		{"x-mac-roman", "name\nZo\x8e", "Zoé", "macintosh", 0},
		{"windows-1251", "name\n\xc7\xee\xff", "Зоя", "windows-1251", 0},
		{"macintosh", "\ufeffname\nZoé", "Zoé", "utf-8", 0},
		{"utf-8", "\xfe\xff\x00n\x00a\x00m\x00e\x00\n\x00Z\x00o\x00\xe9", "Zoé", "utf-16be", 0},
	} {
		query := "?dry_run=true"
		if want.charset != "" {
			query += "&charset=" + want.charset
		}
		report := apitest.Read[oapi.ImportReport](c.Post(c.league+"/imports"+query, want.file))
		equal(t, fmt.Sprintf("%q as %s", want.file, want.charset), []any{report.MembersAdded, *report.Read.Encoding, len(report.Warnings)},
			[]any{[]string{want.name}, want.encoding, want.warnings})
	}
	wrong := c.Post(c.league+"/imports?charset=utf-8", "name\nZo\xe9")
	wrong.Refused("file_refused")
	equal(t, "a wrong declaration", *(*wrong.Problem().Problems)[0].Parameter, "charset")
}

func TestListsOfNotesAreBounded(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	grid := func(cell string) string {
		file := "name,1,2,3\n"
		for i := range 100 {
			file += fmt.Sprintf("P%d,%s,%[2]s,%[2]s\nTotal\nTotal\nTotal\n", i, cell)
		}
		return file
	}
	problem := c.Post(c.season+"/imports", grid("2l2")).Problem()
	equal(t, "problems", []int{len(*problem.Problems), *problem.MoreProblems, (*problem.Problems)[0].Row}, []int{200, 100, 2})
	equal(t, "their number", strings.Contains(problem.Detail, "because of 300 problems"), true)
	report := c.load("", grid("60"))
	equal(t, "warnings, skipped rows and changes",
		[]int{len(report.Warnings), report.MoreWarnings, len(report.Read.SkippedRows), report.Read.MoreSkippedRows, len(report.Changes)},
		[]int{200, 100, 200, 100, 300})
}

func TestMatchesFindTheTablesThatWereDrawn(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Ann", "Ben", "Cy", "Dee", "Eve", "Flo")
	c.seat("Cy Dee", "Ben Ann")
	c.load("", "Round,Player,Score,Opponent,Opponent score\n1,Eve,200,Flo,190\n1,Ann,212,Ben,187\n1,Cy,150,Dee,160\n")
	equal(t, "pairs", c.seating(1), "1: Cy 150, Dee 160 | 2: Ben 187, Ann 212 | 3: Eve 200, Flo 190")
	c.seat("Ann Cy", "Ben Dee")
	c.load("", "Round,Ann,Ben,Cy,Dee\n2,212,187,150,160\n")
	equal(t, "names across", c.seating(2), "1: Ann 212, Cy 150 | 2: Ben 187, Dee 160")
}

func TestLargeImportsKeepNobodyElseOut(t *testing.T) {
	s := start(t)
	request, hangUp := context.WithCancel(t.Context())
	opened, ended := make(chan struct{}, 2), make(chan error)
	endless := league.Upload{Large: true, Open: func(ctx context.Context) (*layout.Book, error) {
		opened <- struct{}{}
		<-ctx.Done()
		return &layout.Book{}, ctx.Err()
	}}
	for range 2 {
		c := newClub(s.Guest(), nil)
		go func() {
			_, err := s.App.Leagues.ImportMembers(request, ids.Parse(c.Client.ID), ids.Parse(c.League.ID), endless)
			ended <- err
		}()
	}
	<-opened
	other := newClub(s.Guest(), nil)
	other.load("", cleanResults)
	equal(t, "a second large file waits", len(opened), 0)
	hangUp()
	for range 2 {
		equal(t, "it ends with its request", errors.Is(<-ended, fault.Unavailable), true)
	}
	other.load("", cleanResults+strings.Repeat(",,,\n", 20_000))
}

func TestAnImportSaysWhomItMovesToAnotherTable(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Ann", "Bob", "Cy", "Di")
	c.seat("Ann Bob", "Cy Di")
	report := c.load("", "round,table,player,score\n1,1,Ann,200\n1,2,Bob,190\n1,1,Cy,180\n1,2,Di,170")
	equal(t, "warnings", view.Map(report.Warnings, func(n oapi.RowNote) string { return n.Message }),
		[]string{"Bob moves from table 1 to table 2 in round 1.", "Cy moves from table 2 to table 1 in round 1."})
}
