package layout

import (
	"slices"
	"strings"
)

// firstRowsShown is how many rows under the header a Reading has.
const firstRowsShown = 5

// sheetReader reads one sheet into a File of its own.
type sheetReader struct {
	*reader
	File
	people
	sheet *Sheet
	index int

	usable      bool // whether it has a table that could be read
	byHeadings  bool // whether its headings were enough for that
	holdsScores bool

	carried          occasion // where the last block ended
	hidden           []int    // the hidden rows that were read
	sawCross, sawGap bool
	tableLabels      map[string]string
	matches          map[string]int
	firstSides       map[match]*Line
	blockOfNight     map[night]blockMark
	block            blockMark
	warnedOf         blockMark
}

// blockMark identifies a block.
type blockMark struct {
	header   int
	division string
}

func (s *sheetReader) place(row Row) Place { return Place{s.index, max(row.Number, 1)} }

func (s *sheetReader) skip(row Row, format string, args ...any) {
	s.Reading.Skipped.Add(s.place(row), format, args...)
}

// ok is reader.ok with this sheet's lines counted.
func (s *sheetReader) ok() bool {
	return s.ctx.Err() == nil && s.lines+len(s.Lines)+len(s.Names) <= MaxRows
}

func (r *reader) readSheet(index int) *sheetReader {
	s := &sheetReader{
		reader: r, people: newPeople(), sheet: &r.book.Sheets[index], index: index,
		tableLabels: map[string]string{}, matches: map[string]int{}, firstSides: map[match]*Line{}, blockOfNight: map[night]blockMark{},
	}
	blocks := r.splitBlocks(s.sheet.Rows)
	titles := s.titlesOf(blocks)
	main := s.mainPlan(blocks, titles)
	s.describe(main)
	if main.obstacle != nil {
		s.Problems.Put(main.obstacle.Setting, s.place(main.header), main.obstacle.Message)
		return s
	}
	s.usable, s.byHeadings = true, main.isPlain()
	var last *plan
	for _, b := range blocks {
		last = s.nextPlan(b, main, last, titles)
		if s.ok() {
			s.readPlan(last, main)
		}
	}
	s.noteNamesakes(&s.File)
	if len(s.hidden) == 1 {
		s.Warnings.Add(Place{index, s.hidden[0]}, "this row is hidden, and is read like the others")
	} else if len(s.hidden) > 1 {
		s.Warnings.Add(Place{index, s.hidden[0]}, "this is the first of %d hidden rows, which are read like the others", len(s.hidden))
	}
	r.lines += len(s.Lines) + len(s.Names)
	return s
}

// titles is what a sheet's titles say as a whole. One with no scores under it does not count.
type titles struct {
	sheet          occasion // its name
	weekly         bool     // whether other sheets too are named after rounds or dates
	nights, tables bool     // whether the sheet has several of them
	inBody         bool     // whether some round or game is named between the rows
}

func (s *sheetReader) titlesOf(blocks []block) titles {
	t := titles{sheet: titleOf(s.sheet.Name), weekly: s.weeklySheets}
	nights, tables := 0, 0
	count := func(title occasion) {
		if title.hasNight() {
			nights++
		}
		if title.table != "" || title.division != "" {
			tables++
		}
	}
	for _, b := range blocks {
		count(b.title())
		var pending occasion
		for _, row := range b.body {
			if title := rowTitle(row); title != (occasion{}) {
				pending = title.within(pending)
			} else if pending != (occasion{}) && !row.alone() {
				count(pending)
				t.inBody, pending = t.inBody || pending.hasNight() || pending.game > 0, occasion{}
			}
		}
	}
	t.nights, t.tables = nights > 1, tables > 1
	return t
}

// mainPlan plans the first block that gives results, or else the first. It is the one that the organiser's roles are for.
func (s *sheetReader) mainPlan(blocks []block, t titles) *plan {
	const tried = 10
	main := blocks[0]
	for _, b := range blocks[:min(len(blocks), tried)] {
		if p := s.plan(b, t, nil); p.obstacle == nil && len(b.body) > 0 && (p.layout != Names || s.onlyNames) {
			if s.options.Columns == nil {
				return p
			}
			main = b
			break
		}
	}
	return s.plan(main, t, s.options.Columns)
}

// nextPlan plans a block. One under the same header as the last, as on the next printed page, is read in the same way.
func (s *sheetReader) nextPlan(b block, main, last *plan, t titles) *plan {
	switch {
	case b.header.Number == main.header.Number:
		return main
	case last != nil && last.obstacle == nil && b.header.repeats(last.header) && b.over.repeats(last.over):
		again := *last
		again.block, again.repeated = b, true
		again.start = b.title()
		if !again.start.hasNight() {
			again.start = again.start.within(s.carried)
		}
		return &again
	case sameHeadings(b.header, main.header):
		return s.plan(b, t, s.options.Columns)
	}
	return s.plan(b, t, nil)
}

// sameHeadings ignores numbers, so that weeks 5 to 8 are read as weeks 1 to 4 were.
func sameHeadings(a, b Row) bool {
	unnumbered := func(heading string) string { return strings.Trim(heading, "0123456789") }
	return slices.EqualFunc(a.Cells(), b.Cells(), func(x, y string) bool { return sameHeading(unnumbered(x), unnumbered(y)) })
}

func (s *sheetReader) readPlan(p, main *plan) {
	at := s.place(p.header)
	switch {
	case p.obstacle != nil && sameHeadings(p.header, main.header):
		s.Problems.Put(p.obstacle.Setting, at, p.obstacle.Message)
	case p.obstacle != nil || p.layout == Names && main.layout != Names && !s.onlyNames:
		if len(p.body) > 0 {
			s.Warnings.Add(at, "the table under this header is left out, since it has no results by round")
		}
		for _, row := range slices.Concat(p.above, []Row{p.header}, p.body) {
			s.skip(row, "this row is part of another table")
		}
	default:
		if p != main {
			s.skip(p.header, "this row is another header")
		}
		titled, named := p.title().round, titleOf(s.sheet.Name).round
		if titled > 0 && named > 0 && titled != named && p.start.round == named {
			s.Warnings.Add(at, "the sheet's name says round %d and its title round %d: the name is taken", named, titled)
		}
		if !p.repeated {
			s.noteDoubts(p)
		}
		s.block = blockMark{header: p.header.Number}
		s.readBlock(p)
	}
}

func (s *sheetReader) describe(p *plan) {
	s.Reading.Layout, s.Reading.HeaderRow = p.layout, p.header.Number
	for _, c := range p.columns {
		s.Reading.Columns = append(s.Reading.Columns, c.Column)
		s.holdsScores = s.holdsScores || c.holdsScores()
	}
	s.Reading.FirstRows = slices.Clone(p.body[:min(len(p.body), firstRowsShown)])
}
