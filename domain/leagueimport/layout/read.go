package layout

import (
	"context"
	"slices"
	"strings"

	"valyum/domain/fault"
)

// ErrTooManyRows refuses a file that is past MaxRows.
var ErrTooManyRows = fault.BodyTooLarge.At("body", "a file may have at most %d rows, or results", MaxRows)

// reader is what the sheets of one file share.
type reader struct {
	ctx          context.Context
	book         *Book
	options      Options
	onlyNames    bool
	weeklySheets bool // whether several sheets are named after rounds or dates
	lines        int  // read so far

	// Rounds that have names are numbered in order, after those that have numbers.
	roundsByName map[string]int
	highestRound int

	meaning        func(heading string) meaning
	dayOf          func(cell string) string
	isSummaryLabel func(cell string) bool
}

func newReader(ctx context.Context, book *Book, options Options) *reader {
	if options.IsMember == nil {
		options.IsMember = func(string) bool { return false }
	}
	options.IsMember = remembered(options.IsMember)
	return &reader{
		ctx: ctx, book: book, options: options, roundsByName: map[string]int{},
		meaning: remembered(meaningOf), dayOf: remembered(dayOf), isSummaryLabel: remembered(isSummaryLabel),
	}
}

// ok reports whether reading should go on.
func (r *reader) ok() bool { return r.ctx.Err() == nil && r.lines <= MaxRows }

// remembered spares a costly function the texts that a file repeats.
func remembered[T any](compute func(string) T) func(string) T {
	const most = 10_000
	known := map[string]T{}
	return func(text string) T {
		value, found := known[text]
		if !found {
			if len(known) == most {
				clear(known)
			}
			text = strings.Clone(text)
			value = compute(text)
			known[text] = value
		}
		return value
	}
}

// Results reads a file of results. A bare list of names, or a table of standings, gives only names.
// What is wrong with its rows is in the File. So is how far it was read, even with an error.
func Results(ctx context.Context, book *Book, options Options) (*File, error) {
	r := newReader(ctx, book, options)
	f, err := r.read()
	if err != nil {
		return f, err
	}
	dropUnplayed(f)
	r.readDates(f)
	r.arrangeGames(f)
	if f.Problems.Count() == 0 && !slices.ContainsFunc(f.Lines, func(l *Line) bool { return !l.Absent }) {
		f.Warnings.Suggest(ColumnsSetting, f.headerPlace(), "the file gives no results")
	}
	return f, ctx.Err()
}

// Members reads the names in a file, whatever else it holds. A single column needs no header.
func Members(ctx context.Context, book *Book, options Options) (*File, error) {
	r := newReader(ctx, book, options)
	r.onlyNames = true
	f, err := r.read()
	switch {
	case err != nil || f.Problems.Count() > 0:
	case len(f.Names) == 0:
		f.Warnings.Suggest(ColumnsSetting, f.headerPlace(), "the file gives no names")
	case f.Reading.HeaderRow == 0 && options.HeaderRow == nil:
		f.Warnings.Suggest(HeaderRowSetting, f.Names[0].Place, "there is no header, so this row is taken as a name too")
	}
	return f, err
}

func (f *File) headerPlace() Place {
	return Place{f.Reading.SheetsRead[0], max(f.Reading.HeaderRow, 1)}
}

func (r *reader) read() (*File, error) {
	f, err := r.readSheets()
	f.Reading.Encoding = r.book.Encoding
	if r.book.Encoding == "" {
		for _, sheet := range r.book.Sheets {
			f.Reading.Sheets = append(f.Reading.Sheets, sheet.Name)
		}
	}
	r.noteAssumedEncoding(f)
	switch {
	case err != nil:
		return f, err
	case r.lines > MaxRows:
		return f, ErrTooManyRows
	}
	return f, r.ctx.Err()
}
