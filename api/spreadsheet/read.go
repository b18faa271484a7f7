package spreadsheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/leagueimport"
	"valyum/domain/names"
)

// Options are what the organiser says about a file.
type Options struct {
	DateOrder DateOrder // empty to let the file's dates settle it
	Sheet     string    // empty to take the only sheet that fits
	Round     int       // for a file of one round that has no round column
}

// reader gathers what one sheet says, and everything that is wrong with it.
type reader struct {
	header
	leagueimport.File
	options     Options
	body        []row
	commaSplit  bool
	dates       dateReader
	parsedDates map[string]time.Time
}

func (r *reader) refuse(number int, format string, args ...any) {
	r.Problems = append(r.Problems, fault.RowNote{Row: number, Message: fmt.Sprintf(format, args...)})
}

func (r *reader) warn(number int, format string, args ...any) {
	r.Warnings = append(r.Warnings, fault.RowNote{Row: number, Message: fmt.Sprintf(format, args...)})
}

// ReadResults reads a list or a grid of results. A bare list of names, or exported standings, gives only members.
func ReadResults(data []byte, options Options) (leagueimport.File, error) {
	r, err := open(data, options, func(h header) bool { return h.isList() || h.isGrid() })
	switch {
	case err != nil:
		return leagueimport.File{}, err
	case r.confidence == 0:
		return leagueimport.File{}, refuseFile("no header was found: name the columns round, table, player and score, " +
			"or put the names down the side and the rounds across")
	case r.isGrid():
		err = r.readGrid()
	case r.isList() && (r.has(roundColumn) || r.has(dateColumn) || options.Round > 0):
		r.readList()
	case r.isList():
		r.refuse(r.number, "there is no round column: add one, or import with round=")
	case r.has(rankColumn) && !r.has(roundColumn) || !r.holdsNumbers():
		r.readNames()
	default:
		r.refuse(r.number,
			"none of the columns %q is a score or a round that can be recognised; a list of members goes to the league's imports", r.cells)
	}
	return r.File, err
}

// ReadMembers reads the names in a file, whatever else it holds. A single column needs no header.
func ReadMembers(data []byte, options Options) (leagueimport.File, error) {
	r, err := open(data, options, func(h header) bool { return h.confidence > 0 })
	if err != nil {
		return leagueimport.File{}, err
	}
	if r.confidence == 0 {
		if len(r.body) == 0 || slices.ContainsFunc(r.body, func(row row) bool { return len(row.cells) > 1 }) {
			return leagueimport.File{}, refuseFile("no header was found: put name above the members' names")
		}
		r.header = readHeader(row{cells: []string{"name"}})
		r.warn(r.body[0].number, "there is no header, so this row is taken as a name too")
	}
	r.readNames()
	return r.File, nil
}

func open(data []byte, options Options, fits func(header) bool) (*reader, error) {
	sheets, err := readSheets(data)
	if err != nil {
		return nil, err
	}
	s, err := chooseSheet(sheets, options.Sheet, fits)
	if err != nil {
		return nil, err
	}
	r := &reader{header: findHeader(s), options: options, body: s.rows, commaSplit: s.commaSplit, parsedDates: map[string]time.Time{}}
	r.dates = dateReader{order: options.DateOrder, given: options.DateOrder != "", from1904: s.datesFrom1904}
	if r.confidence > 0 {
		r.body = slices.DeleteFunc(s.rows[r.index+1:], r.repeatedIn)
		r.dropExtremes()
	}
	ambiguity := r.ambiguity[playerColumn]
	if r.isList() {
		ambiguity = cmp.Or(r.ambiguity[:scoreColumn+1]...)
	}
	if r.confidence > 0 && ambiguity != "" {
		return nil, refuseRow(r.number, ambiguity)
	}
	return r, nil
}

func chooseSheet(sheets []*sheet, name string, fits func(header) bool) (*sheet, error) {
	var all, fitting []string
	chosen := sheets[0]
	for _, s := range sheets {
		if name != "" && strings.EqualFold(s.name, name) {
			return s, nil
		}
		all = append(all, s.name)
		if findHeader(s).confidence > 0 && fits(findHeader(s)) {
			chosen, fitting = s, append(fitting, s.name)
		}
	}
	switch {
	case name != "" && chosen.name != "":
		return nil, fault.InvalidValue.At("sheet", "the workbook's sheets are %q", all)
	case len(fitting) > 1:
		return nil, refuseFile(fmt.Sprintf("the sheets %q could each be meant: import with sheet=", fitting))
	}
	return chosen, nil
}

func (r *reader) holdsNumbers() bool {
	return slices.ContainsFunc(r.body, func(row row) bool {
		return slices.ContainsFunc(row.cells, func(cell string) bool { _, ok := wholeNumber(cell); return ok })
	})
}

func (r *reader) readNames() {
	for _, row := range r.body {
		if name := r.name(row); name != "" && !r.isSummaryRow(row) && !r.restartedBy(row) {
			r.Names = append(r.Names, leagueimport.Line{Row: row.number, Name: name})
		}
	}
}

func (r *reader) table(number int, cell string) string {
	label, err := names.Display("table", tableLabel(cell))
	if err != nil {
		r.refuse(number, "%v", err)
	}
	return label
}

// date parses each distinct date only once.
func (r *reader) date(number int, cell string) time.Time {
	date, ok := r.parsedDates[cell]
	if !ok && cell != "" {
		var err error
		if date, err = r.dates.read(cell); err != nil {
			r.refuse(number, "%v", err)
		} else {
			r.parsedDates[cell] = date
		}
	}
	return date
}

// score fills in a line's score, and reports whether the cell could be read.
func (r *reader) score(line *leagueimport.Line, cell string) bool {
	if points, ok := wholeNumber(cell); ok {
		line.Score = competition.Score{Points: points, Known: true}
		return true
	}
	if status, _ := readStatus(cell); status == competition.NoShow {
		line.Status = status
	}
	switch {
	case line.Status != competition.Played && (cell == "" || line.Status == competition.NoShow):
	case meansAbsent(cell):
		line.Absent = true
	case cell == "":
		r.refuse(line.Row, "%s has no score: give one, or write abs", line.Name)
		return false
	default:
		r.refuse(line.Row, "the score %q of %s is not a whole number", cell, line.Name)
		return false
	}
	return true
}
