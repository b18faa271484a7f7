package spreadsheet

import (
	"context"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	"valyum/domain/fault"
	"valyum/domain/leagueimport/layout"
)

// The limits of one file, besides layout.MaxRows. Together they bound its memory.
const (
	MaxBytes     = 16 << 20
	maxUnpacked  = 128 << 20
	maxText      = 32 << 20 // in all its cells
	maxSheets    = 1000
	maxColumns   = 1000
	maxCells     = 8_000_000
	maxCellChars = 32_767    // as in Excel
	keptChars    = 200       // of a cell; no name, score or heading needs more
	maxPiece     = 256 << 10 // a row of CSV, or a tag or text of XML, which a parser holds whole
)

var (
	errTooMuchText   = fault.BodyTooLarge.At("body", "a file's cells may hold at most %d MiB of text", maxText>>20)
	errCellTooLong   = fault.BodyTooLarge.At("body", "a cell may have at most %d characters", maxCellChars)
	errTooManySheets = fault.BodyTooLarge.At("body", "a workbook may have at most %d sheets", maxSheets)
	errUnpacked      = fault.BodyTooLarge.At("body", "a workbook may unpack to at most %d MiB", maxUnpacked>>20)
	errPieceTooLong  = fault.BodyTooLarge.At("body", "a row may have at most %d KiB, and a cell %d characters", maxPiece>>10, maxCellChars)
)

// IsLarge reports whether a file may take much longer to import than a club's usual one.
func IsLarge(data []byte) bool {
	const largeText, largeWorkbook = 64 << 10, 1 << 20
	if !isZip(data) || len(data) > largeWorkbook {
		return len(data) > largeText
	}
	archive, err := openArchive(data)
	return err != nil || archive.unpacked > largeWorkbook
}

// budget counts what a file's sheets hold so far.
type budget struct{ rows, cells, text int }

// add appends a row of tidy cells to a sheet, unless it is empty.
func (b *budget) add(sheet *layout.Sheet, number int, cells []string, kinds []layout.Kind, hidden bool) error {
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) == 0 {
		return nil
	}
	b.rows, b.cells = b.rows+1, b.cells+len(cells)
	for _, cell := range cells {
		b.text += len(cell)
	}
	switch {
	case len(cells) > maxColumns:
		return tooManyColumns(number)
	case b.rows > layout.MaxRows:
		return layout.ErrTooManyRows
	case b.cells > maxCells:
		return fault.BodyTooLarge.At("body", "a file may have at most %d cells", maxCells)
	case b.text > maxText:
		return errTooMuchText
	}
	row := layout.NewRow(number, cells, kinds)
	row.Hidden = hidden
	sheet.Rows = append(sheet.Rows, row)
	return nil
}

func tooManyColumns(row int) error {
	return fault.BodyTooLarge.At("body", "row %d has more than %d columns", row, maxColumns)
}

// tidy removes surrounding spaces and the invisible characters that pasting leaves, and cuts a long text short.
func tidy(cell string) (string, error) {
	if len(cell) > maxCellChars && utf8.RuneCountInString(cell) > maxCellChars {
		return "", errCellTooLong
	}
	cell = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\ufeff' || r == '\u200b' || r == '\u00ad' || r == '\x1a' || r >= '\u202a' && r <= '\u202e':
			return -1
		case unicode.IsSpace(r):
			return ' '
		}
		return r
	}, cell))
	if len(cell) > keptChars && utf8.RuneCountInString(cell) > keptChars {
		return string([]rune(cell)[:keptChars]) + "…", nil
	}
	return cell, nil
}

// guard feeds a parser. It stops with the request, and when the parser takes more than maxPiece without giving anything back.
type guard struct {
	ctx     context.Context
	source  io.Reader
	pending int
}

func (g *guard) Read(p []byte) (int, error) {
	if err := g.ctx.Err(); err != nil {
		return 0, err
	}
	if g.pending > maxPiece {
		return 0, errPieceTooLong
	}
	n, err := g.source.Read(p)
	g.pending += n
	return n, err
}

// reset notes that the parser has given a piece back.
func (g *guard) reset() { g.pending = 0 }
