package spreadsheet

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"valyum/domain/leagueimport/layout"
)

const plainFile = "round,table,player,score\n1,1,Zoé,212\n1,1,Bob,187\n2,1,Zoé,150\n"

func readResults(data string, options layout.Options) (*layout.File, error) {
	book, err := Open(context.Background(), []byte(data), "")
	if err != nil {
		return &layout.File{}, err
	}
	return layout.Results(context.Background(), book, options)
}

// outcome is a file's scores in one line, or its problems.
func outcome(data string) string {
	file, err := readResults(data, layout.Options{})
	if err != nil || file.Problems.Count() > 0 {
		return fmt.Sprint(err, file.Problems.List())
	}
	var lines []string
	for _, l := range file.Lines {
		if !l.Absent {
			lines = append(lines, fmt.Sprint(l.Round, " ", l.Name, " ", l.Score.Points))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, ", ")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	in := func(e encoding.Encoding, text string) string { return must(e.NewEncoder().String(text)) }
	workbook := Export{
		Name:   "Hiver",
		Header: []any{"Résultats"},
		Rows:   [][]any{{}, {"Nom", 1, 2, "Total"}, {"Zoé", 212.0, "150", 362}, {"Bob", 187, nil, 187}},
	}
	for name, file := range map[string]string{
		"plain":         plainFile,
		"Excel's UTF-8": "\ufeff" + strings.ReplaceAll(plainFile, "\n", "\r\n"),
		"old Mac":       strings.ReplaceAll(plainFile, "\n", "\r"),
		"Windows-1252":  in(charmap.Windows1252, strings.ReplaceAll(plainFile, ",", ";")),
		"Unicode text":  in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), strings.ReplaceAll(plainFile, ",", "\t")),
		"a title":       "Club, winter 2026\n\n,,,\n" + plainFile + ",,,\nTotal,,,549\n",
		"French":        "sep=;\n Pointage ;Note;JOUEUR;N° de table;Ronde\n212,0;x;Zoé;1;1\n187.0;;Bob;1;1\n150;;Zoé;1;2\n",
		"blocks":        "round,table,player,score\n1,1,Zoé,212\n,,Bob,187\n\nround,table,player,score\n2,1,Zoé,150\n",
		"headings":      "player,score,round\nWeek 1\nZoé,212\nBob,187\nWeek 2\nZoé,150\n",
		"a grid":        "Name,R1,R2,Total\nZoé,212,150,362\nBob,187,abs,187\n",
		"a bare corner": ";Semaine 1;Semaine 2\nZoé;212;150\nBob;187;\nMoyenne;199,5;150\n",
		"dated weeks":   "Name,Week 1 (22 Jan),Semaine 2 - 29 janv.\nZoé,212,150\nBob,187,\n",
		"last year":     "Name,2025,1,2\nZoé,900,212,150\nBob,800,187,\n",
		"two blocks":    "Name,Week 1\nZoé,212\nBob,187\n\nName,Week 2\nZoé,150\n",
		"two corners":   ",Week 1\nZoé,212\nBob,187\n,Week 2\nZoé,150\n",
		"extremes":      "Name,1,2\nZoé,212,150\nBob,187,\nMax,212\nMin,187\nTotal,399,150\n",
		"points":        "round,player,total,points\n1,Zoé,212,6\n1,Bob,187,0\n2,Zoé,150,0\n",
		"another order": "round,player,score\n1,Zoé,212\n1,Bob,187\nscore,player,round\n150,Zoé,2\n",
		"a workbook":    string(must(workbook.XLSX())),
	} {
		if got, want := outcome(file), "1 Bob 187, 1 Zoé 212, 2 Zoé 150"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestFilesThatCannotBeRead(t *testing.T) {
	for file, cause := range map[string]string{
		"":                                     "no header",
		"\xd0\xcf\x11\xe0":                     "old .xls",
		"<html><table><tr><td>Name":            "as some .xls",
		"PK\x03\x04 cut short":                 "not an .xlsx",
		"round,player,score,score\n1,A,1,2":    "mean the same",
		"round,player,score\n1,A,212.5":        "not a whole number",
		"round,player,score\n1,A,":             "has no score",
		"round,player,score\n1,,212":           "has no player",
		"round,player,score\n1,A,1,212":        "more values than columns",
		"round,player,score\n1,\"A,200\n1,B,1": "not closed",
		"name,1,1\nA,200,201":                  "two columns",
		"name,8 janv.\nA,200":                  "a year",
		"player,score\nA,200":                  "no round column",
	} {
		if got := outcome(file); !strings.Contains(got, cause) {
			t.Errorf("%q: got %q, want %q", file, got, cause)
		}
	}
}

func TestOneSemicolonDoesNotChooseTheSeparator(t *testing.T) {
	form := "Timestamp,What is your name?,What was your score?\n2026-01-15 21:04:11,Ann & Co;,212\n2026-01-15 21:06:40,Ben,187\n"
	if got := outcome(form); got != "0 Ann & Co; 212, 0 Ben 187" {
		t.Error(got)
	}
	if row := must(Open(t.Context(), []byte("Name\nAnn;Al\nBen\nCy"), "")).Sheets[0].Rows[1]; row.Len() != 1 {
		t.Error(row.Cells())
	}
}

func TestDates(t *testing.T) {
	for _, c := range []struct {
		cell, other string
		order       layout.DateOrder
	}{
		{cell: "2026-04-03"}, {cell: "2026/4/3 19:30"}, {cell: "2026-04-03T19:30:00Z"}, {cell: "3 April 2026"}, {cell: "Apr 3rd, 2026"},
		{cell: "vendredi 3 avril 2026"}, {cell: "03-Apr-26"}, {cell: "03.04.2026"}, {cell: "46115"},
		{cell: "03/04/2026", other: "17/04/2026"}, {cell: "4/3/26", other: "4/17/26"}, {cell: "04/03/2026", order: layout.MonthFirst},
	} {
		file, err := readResults(fmt.Sprintf("round;player;score;date\n1;A;200;%s\n2;A;200;%s", c.cell, c.other),
			layout.Options{DateOrder: c.order})
		if err != nil || file.Problems.Count() > 0 || file.Lines[0].Date.Format("2006-01-02") != "2026-04-03" {
			t.Errorf("%+v: %+v, %v", c, file, err)
		}
	}
}

func TestMaxAndMinArePeople(t *testing.T) {
	for _, file := range []string{
		"round,player,score\n1,Bob,187\n1,Max,212\n,Min,150\n", "name,1\nBob,187\nMax,212\nMin,150\n",
		"name,1\nMax,212\nMin,150\nBob,187\n",
	} {
		if got := outcome(file); got != "1 Bob 187, 1 Max 212, 1 Min 150" {
			t.Errorf("%q: %s", file, got)
		}
	}
}

func TestTablesInAGrid(t *testing.T) {
	for _, file := range []string{
		"table,name,R1\n1,A,200\n,B,201\n2,C,202\n,D,203", "name,R1\nTable 1\nA,200\nB,201\nTable 2\nC,202\nD,203",
	} {
		var tables string
		for _, line := range must(readResults(file, layout.Options{})).Lines {
			tables += line.Name + line.Table
		}
		if tables != "A1B1C2D2" {
			t.Errorf("%q: %s", file, tables)
		}
	}
}

func TestAColumnOfScoresIsNeverDroppedInSilence(t *testing.T) {
	for _, file := range []string{"name,Opening night,2\nA,200,201", "name,1,Final\nA,200,201", "name,2025,1\nA,200,201"} {
		if warnings := must(readResults(file, layout.Options{})).Warnings.List(); len(warnings) != 1 {
			t.Errorf("%q: %v", file, warnings)
		}
	}
}
