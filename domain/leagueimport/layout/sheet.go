package layout

import (
	"slices"
	"strings"
)

// MaxRows is how many rows a file may have, and how many results.
const MaxRows = 200_000

// Book is the cells of a file. A CSV file is one sheet without a name.
type Book struct {
	Sheets          []Sheet
	Encoding        string // a WHATWG name; empty for a workbook
	EncodingAssumed bool   // neither declared nor shown by the bytes
	CommaSeparated  bool
	DatesFrom1904   bool
}

// Sheet is the rows of one sheet that hold something.
type Sheet struct {
	Name          string
	Rows          []Row
	HiddenColumns []bool // by column; it may be short
}

// Kind says where a cell's text came from.
type Kind uint8

// The kinds of cell.
const (
	Typed      Kind = iota
	Computed        // the stored value of a formula
	Uncomputed      // a formula without a stored value; the text is the formula
)

// Row is one row's cells. They are packed into one string, since a file may have millions.
type Row struct {
	Number int // as a spreadsheet program shows it
	Hidden bool
	text   string
	ends   []uint32
	kinds  []Kind
}

// NewRow copies a row's cells. The kinds may be nil.
func NewRow(number int, cells []string, kinds []Kind) Row {
	r := Row{Number: number, text: strings.Join(cells, ""), ends: make([]uint32, len(cells))}
	end := 0
	for i, cell := range cells {
		end += len(cell)
		r.ends[i] = uint32(end)
	}
	if slices.ContainsFunc(kinds, func(k Kind) bool { return k != Typed }) {
		r.kinds = slices.Clone(kinds)
	}
	return r
}

// Len is the number of cells.
func (r Row) Len() int { return len(r.ends) }

// At returns a cell, or "" for a column that the row lacks.
func (r Row) At(column int) string {
	switch {
	case column < 0 || column >= len(r.ends):
		return ""
	case column == 0:
		return r.text[:r.ends[0]]
	}
	return r.text[r.ends[column-1]:r.ends[column]]
}

// Cells lists the cells.
func (r Row) Cells() []string {
	cells := make([]string, r.Len())
	for i := range cells {
		cells[i] = r.At(i)
	}
	return cells
}

func (r Row) kind(column int) Kind {
	if column < 0 || column >= len(r.kinds) {
		return Typed
	}
	return r.kinds[column]
}

// filled lists the cells that are not empty.
func (r Row) filled() []string {
	return slices.DeleteFunc(r.Cells(), func(cell string) bool { return cell == "" })
}

// alone reports whether only one cell is filled. A row ends with its last such cell.
func (r Row) alone() bool { return r.At(r.Len()-1) == r.text }

func (r Row) has(matches func(cell string) bool) bool {
	for i := range r.Len() {
		if cell := r.At(i); cell != "" && matches(cell) {
			return true
		}
	}
	return false
}

func (r Row) repeats(other Row) bool {
	return slices.Equal(r.ends, other.ends) && strings.EqualFold(r.text, other.text)
}
