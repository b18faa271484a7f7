package spreadsheet

import (
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"valyum/domain/leagueimport"
	"valyum/domain/leagueimport/layout"
)

const (
	delimiters = ",;\t|"
	// sniffBytes is how much of a file is tried with each delimiter.
	sniffBytes = 64 << 10
)

var (
	// paddingAfter is spaces between a quote and the delimiter or line end after it.
	paddingAfter = regexp.MustCompile(`" +([,;\t|\n])`)
	excelSepLine = regexp.MustCompile(`(?i)^"?sep=.?"?\n`)
	// lastNamesFirst is a list of names such as "Adler, Ann", typed without quotes.
	lastNamesFirst = regexp.MustCompile(`^(?:[^,;\t|"\n]*(?:, \p{Lu}[^,;\t|"\n\d@]*)?(?:\n|$))+$`)
)

func readDelimited(ctx context.Context, book *layout.Book, text []byte) error {
	text = bytes.TrimRight(unifyLineEnds(text), "\n") // a sheet of one column may end with a million empty lines
	text = text[len(excelSepLine.Find(text)):]
	delimiter := sniff(ctx, text[:min(len(text), sniffBytes)])
	sheet, err := split(ctx, text, delimiter, false)
	if _, misquoted := errors.AsType[*csv.ParseError](err); misquoted {
		sheet, err = split(ctx, paddingAfter.ReplaceAll(text, []byte(`"$1`)), delimiter, true)
	}
	book.Sheets, book.CommaSeparated = []layout.Sheet{sheet}, delimiter == ','
	return err
}

// unifyLineEnds turns \r, \r\n and \r\r\n into \n, in place.
func unifyLineEnds(text []byte) []byte {
	out, returns := text[:0], 0
	for _, b := range text {
		if b == '\r' {
			returns++
			continue
		}
		for ; returns > 0 && b != '\n'; returns-- {
			out = append(out, '\n')
		}
		out, returns = append(out, b), 0
	}
	return out
}

// sniff prefers a delimiter that divides most rows, then one that gives known headings, then the one that divides more.
func sniff(ctx context.Context, sample []byte) rune {
	best, most, bestHeadings := ',', []int{-1}, 0
	for _, delimiter := range delimiters {
		sheet, _ := split(ctx, sample, delimiter, true) // a bad row only ends the sample
		headings := layout.KnownHeadings(ctx, sheet.Rows)
		divided := len(slices.DeleteFunc(slices.Clone(sheet.Rows), func(row layout.Row) bool { return row.Len() < 2 }))
		if 2*divided <= len(sheet.Rows) {
			divided = 0
		}
		if evidence := []int{min(divided, 1), headings, divided}; slices.Compare(evidence, most) > 0 {
			best, most, bestHeadings = delimiter, evidence, headings
		}
	}
	if bestHeadings < 2 && lastNamesFirst.Match(sample) {
		return ';'
	}
	return best
}

// split parses CSV. With lazyQuotes it accepts stray quotes, unless one would swallow the rows after it.
func split(ctx context.Context, text []byte, delimiter rune, lazyQuotes bool) (sheet layout.Sheet, err error) {
	source := &guard{ctx: ctx, source: bytes.NewReader(text)}
	reader := csv.NewReader(source)
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = delimiter, lazyQuotes, delimiter != '\t'
	reader.FieldsPerRecord, reader.ReuseRecord = -1, true
	var used budget
	for breaksInCells := 0; ; source.reset() {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return sheet, nil
		} else if err != nil {
			return sheet, err
		}
		line, _ := reader.FieldPos(0)
		number := line - breaksInCells
		for i, cell := range cells {
			breaks := strings.Count(cell, "\n")
			breaksInCells += breaks
			if lazyQuotes && breaks > 0 {
				return sheet, leagueimport.RefuseRow(number, "a quotation mark here is not closed")
			}
			if cell, err = tidy(cell); err != nil {
				return sheet, err
			}
			cells[i] = unescapeFormulas(cell)
		}
		if err := used.add(&sheet, number, cells, nil, false); err != nil {
			return sheet, err
		}
	}
}
