// Package spreadsheet reads spreadsheets as people really save them, and writes ones that open cleanly.
// Where a file could mean two things, it says so and does not guess.
package spreadsheet

import (
	"bytes"
	"strings"
	"unicode"

	"valyum/domain/fault"
)

// The limits of one file.
const (
	MaxBytes    = 16 << 20
	maxUnpacked = 128 << 20
	maxRows     = 200_000
	maxColumns  = 1000
	maxCells    = 8_000_000
)

// row is a row that holds something, with its number as a spreadsheet program shows it.
type row struct {
	number int
	cells  []string
}

// at returns a cell, or "" for a column that the row or the file lacks.
func (r row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// sheet is one sheet's rows.
type sheet struct {
	name          string
	rows          []row
	cells         int
	commaSplit    bool
	datesFrom1904 bool
}

func (s *sheet) add(number int, cells []string) error {
	end := 0
	for i := range cells {
		cells[i] = clean(cells[i])
		if cells[i] != "" {
			end = i + 1
		}
	}
	s.cells += len(cells)
	switch {
	case end > maxColumns:
		return fault.BodyTooLarge.At("body", "row %d has more than %d columns", number, maxColumns)
	case s.cells > maxCells:
		return fault.BodyTooLarge.At("body", "a file may have at most %d cells", maxCells)
	case end == 0:
		return nil
	case len(s.rows) == maxRows:
		return errTooManyRows
	}
	s.rows = append(s.rows, row{number, cells[:end]})
	return nil
}

var errTooManyRows = fault.BodyTooLarge.At("body", "a file may have at most %d rows, or results", maxRows)

// clean removes invisible characters left by pasting, and surrounding spaces.
func clean(cell string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff' || r == '\u200b' || r == '\u00ad' || r == '\x1a' || r >= '\u202a' && r <= '\u202e':
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, cell))
}

// readSheets detects the format from the content, since a raw body has no file name.
func readSheets(data []byte) ([]*sheet, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, refuseFile("this is an old .xls or a password-protected workbook: save it as .xlsx or CSV, without a password")
	case bytes.HasPrefix(data, []byte("--")) && bytes.Contains(data[:min(len(data), 300)], []byte("Content-Disposition")):
		return nil, refuseFile("this is a form upload: send the file itself as the body, as with curl --data-binary @file")
	}
	s, err := readDelimited(data)
	return []*sheet{s}, err
}

func refuseFile(message string) error { return refuseRow(1, message) }

func refuseRow(number int, message string) error {
	return fault.RefuseRows([]fault.RowNote{{Row: number, Message: message}})
}
