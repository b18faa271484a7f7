package layout

import (
	"cmp"
	"slices"
	"strings"

	"valyum/domain/competition"
	"valyum/domain/names"
)

// blockReader reads the rows of one block.
type blockReader struct {
	*sheetReader
	*plan
	recent, all tallies
	// About the section that is being read:
	sawPlayers       bool
	afterSummary     bool
	afterGap         bool // whether an empty row came after the last player's
	firstCellsFilled bool // whether every player's row has begun with something, such as a round or a place
}

func (s *sheetReader) readBlock(p *plan) {
	b := &blockReader{sheetReader: s, plan: p, all: make(tallies, len(p.seats))}
	for _, row := range p.above {
		if title := rowTitle(row); title.hasNight() && title.round == p.start.round && title.day == p.start.day {
			b.skip(row, "the title, which says %v", night{title.round, title.day})
		} else {
			b.skip(row, "above the header")
		}
	}
	for _, row := range p.boxes {
		b.skip(row, "a scoresheet's total is enough")
	}
	b.enter(p.header, p.start)
	for rest := p.body; len(rest) > 0 && s.ok(); {
		end := slices.IndexFunc(rest, func(row Row) bool { return b.titleIn(row) != occasion{} })
		if end < 0 {
			end = len(rest)
		}
		if end > 0 {
			b.readSection(section{b, rest[:end]})
		}
		if rest = rest[end:]; len(rest) > 0 {
			b.skip(rest[0], "a title")
			b.enter(rest[0], b.titleIn(rest[0]))
			rest = rest[1:]
		}
	}
	s.carried = b.tracks[0].now
}

// titleIn reads a row between the results that says only "Week 2", "Table 3" or "Division A".
func (b *blockReader) titleIn(row Row) occasion {
	title := rowTitle(row)
	if title == (occasion{}) || !row.alone() && b.hasScores(row) || b.options.IsMember(row.text) {
		return occasion{}
	}
	// Where the rows have their own rounds, only a title that is nothing else changes the round.
	if b.columns.has(RoundRole, DateRole) && headingTitle(row.text).round == 0 && !b.titled {
		title.round, title.day = 0, ""
	}
	// A lone number is a round only in its column, and a remark may mention one.
	if isNumber(row.text) && row.At(b.tracks[0].round) == "" && (row.Len() > 1 || b.seats[0].name == 0 && b.layout != List) ||
		b.layout == Names && b.columns[len(b.columns)-1].position == 0 || len(words(row.text)) > 3 && !roundFirst.MatchString(names.Plain(row.text)) {
		return occasion{}
	}
	return title
}

// enter makes a title hold for the rows that follow.
func (b *blockReader) enter(row Row, title occasion) {
	if title.day != "" && lacksYear(title.day) {
		title.round, title.day = b.numberOf(row, title.day), ""
	}
	for _, t := range b.tracks {
		switch {
		case title.hasNight() && (title.day == "" || t.round < 0):
			t.now = title.within(occasion{division: t.now.division})
		case title.division != "":
			t.now.division, t.now.table = title.division, title.table
		default:
			t.now.table, t.now.game = cmp.Or(title.table, t.now.table), cmp.Or(title.game, t.now.game)
		}
	}
}

func (b *blockReader) readSection(s section) {
	b.recent, b.sawPlayers, b.afterSummary, b.afterGap, b.firstCellsFilled = make(tallies, len(b.seats)), false, false, false, true
	for i, row := range s.rows {
		if !b.ok() {
			return
		}
		b.afterGap = i > 0 && (b.afterGap || row.Number > s.rows[i-1].Number+1)
		switch found := s.asideOf(i); {
		case found.reason != "":
			b.skip(row, "%s", found.reason)
			if found.warn {
				b.Warnings.Add(b.place(row), "%s", found.reason)
			}
			b.afterSummary = b.afterSummary || b.hasScores(row)
		case b.layout == Names || b.onlyNames:
			b.readNames(row)
		default:
			s.noteGap(i)
			b.readRow(row)
		}
	}
}

// tallyRow notes a player's row, against which later summaries are checked.
func (b *blockReader) tallyRow(row Row) {
	if b.afterSummary {
		clear(b.recent)
	}
	for i, s := range b.seats {
		if x, ok := number(row.At(s.score)); ok && x != 0 {
			b.recent[i].add(x)
			b.all[i].add(x)
		}
	}
	if row.Hidden {
		b.hidden = append(b.hidden, row.Number)
	}
	b.sawPlayers = b.sawPlayers || b.layout == Names || b.hasScores(row)
	b.afterSummary, b.afterGap, b.firstCellsFilled = false, false, b.firstCellsFilled && row.At(0) != ""
}

func (b *blockReader) readNames(row Row) {
	before := len(b.Names)
	for i, s := range b.seats {
		name := s.nameIn(row)
		again := i > 0 && s.name >= 0 && s.name == b.seats[i-1].name || s.person != "" && b.hasPlayed(name)
		if name != "" && !again && b.checkName(row, s) {
			b.Names = append(b.Names, b.newLine(row, name))
			b.noteID(row, s, b.Names[len(b.Names)-1])
			if s.name >= 0 && isProse(name) && !b.options.IsMember(name) && !b.writesProse(s.name) {
				b.Warnings.Add(b.place(row), "%q reads like a note, but is taken as a name", name)
			}
		}
	}
	if len(b.Names) == before && b.layout != NamesAcross {
		b.skip(row, "no name")
		return
	}
	b.tallyRow(row)
}

// readRow makes a line for each seat that the row fills.
func (b *blockReader) readRow(row Row) {
	problems, first := b.Problems.Count(), len(b.Lines)
	named := slices.ContainsFunc(b.seats, func(s *seat) bool { return s.nameIn(row) != "" })
	if !named && !b.hasScores(row) && !b.hasOwnOccasion(row) {
		b.skip(row, "no name and no score")
		return
	}
	if row.kinds != nil && !b.checkFormulas(row) {
		return
	}
	for _, t := range b.tracks {
		b.advance(t, row)
	}
	if spill, isNumber := wholeNumber(row.At(b.header.Len())); isNumber && spill != 0 && b.layout == List && b.book.CommaSeparated &&
		b.header.Number > 0 && b.chosen == nil && (b.header.Len() >= len(b.columns) || b.columns[b.header.Len()].Role == "") {
		b.Problems.Add(b.place(row), "there are more values than columns: is there a comma inside one?")
	}
	placed := b.Problems.Count() == problems
	if b.layout == Matches && !b.hasScores(row) && slices.ContainsFunc(b.seats, func(s *seat) bool { return isBye(s.nameIn(row)) }) {
		b.skip(row, "a bye")
		return
	}
	for _, s := range b.seats {
		if line := b.readSeat(row, s); line != nil && placed && b.checkNight(line) {
			b.Lines = append(b.Lines, line)
		}
	}
	switch lines := b.Lines[first:]; {
	case len(lines) == 0 && b.Problems.Count() == problems:
		b.skip(row, "no score")
		return
	case b.layout == Matches || b.layout == NamesAcross:
		b.checkWinner(row, lines)
		b.Lines = b.Lines[:first+b.noteMatch(row, lines)]
	case b.layout == Grid:
		b.checkTotal(row, lines)
	}
	b.tallyRow(row)
}

// checkFormulas refuses a row in which a cell that is read has a formula but no value.
func (b *blockReader) checkFormulas(row Row) bool {
	for _, c := range b.columns {
		if row.kind(c.position) == Uncomputed && c.Role != "" && c.Role != TotalRole && c.Role != IDRole {
			b.Problems.Add(b.place(row), "the formula in the column %s has no stored value: "+
				"open the file in a spreadsheet program and save it again", c.label())
			return false
		}
	}
	return true
}

// advance reads a row's round, date, table and game.
func (b *blockReader) advance(t *track, row Row) {
	next, dated := t.now, row.At(t.date) != ""
	if dated {
		next.day = b.dayOf(row.At(t.date))
	}
	if cell := row.At(t.round); cell != "" {
		b.readRound(&next, row, b.columns[t.round])
	}
	if next.round != t.now.round || next.round == 0 && next.day != t.now.day {
		if t.table >= 0 {
			next.table = ""
		}
		next.game = 0
		if next.round > 0 && !dated {
			next.day = ""
		}
		b.afterSummary = b.afterSummary || b.layout == List
	}
	if cell := row.At(t.table); cell != "" {
		next.table = tableLabel(cell)
	}
	// Text in a game column, such as "all" or "Valyum", means the whole match.
	if cell := row.At(t.game); cell != "" {
		next.game, _ = countOf(cell)
	}
	t.now = next
}

// readRound takes a number or a date. Rounds that have names are numbered in order, unless a name is more likely a slip.
func (b *blockReader) readRound(o *occasion, row Row, c *column) {
	cell := row.At(c.position)
	n, _ := countOf(cell)
	switch isDate := looksLikeDate(cell); {
	case isDate && (b.chosen == nil || !lacksYear(b.dayOf(cell))):
		o.round, o.day = 0, b.dayOf(cell)
	case n > 0 && !isDate:
		o.round, b.highestRound = n, max(b.highestRound, n)
	case !isNumber(cell) && !isError(cell) && (b.chosen != nil || c.names == c.filled && !c.holdsCounts()):
		o.round = b.numberOf(row, cell)
	default:
		b.Problems.Add(b.place(row), "the round %q is not a number from 1", cell)
	}
}

func (b *blockReader) numberOf(row Row, roundName string) int {
	if b.roundsByName[roundName] == 0 {
		b.highestRound++
		b.roundsByName[roundName] = b.highestRound
		b.Warnings.Add(b.place(row), "%q is taken as round %d", roundName, b.highestRound)
	}
	return b.roundsByName[roundName]
}

// checkTable tidies a table's label, once for each.
func (b *blockReader) checkTable(row Row, written string) string {
	label, known := b.tableLabels[written]
	if known {
		return label
	}
	label, err := names.Display("table", written)
	if err != nil {
		b.Problems.Add(b.place(row), "%v", err)
	} else if isError(written) {
		b.Problems.Add(b.place(row), "the table is the error %s", written)
	}
	b.tableLabels[strings.Clone(written)] = strings.Clone(label)
	return label
}

func (b *blockReader) checkName(row Row, s *seat) bool {
	for _, cell := range []string{row.At(s.firstName), row.At(s.name), s.person} {
		switch {
		case isError(cell) && (!b.exported || !b.options.IsMember(cell)):
			b.Problems.Add(b.place(row), "the name is the error %s", cell)
		case strings.ContainsRune(cell, '\ufffd'):
			b.Problems.Suggest(CharsetSetting, b.place(row), "the name %q cannot be read in this encoding", cell)
		case s.name >= 0 && row.kind(s.name) == Uncomputed:
			b.checkFormulas(row)
		default:
			continue
		}
		return false
	}
	return true
}

// readSeat returns a seat's line, or nil if it has none or has a problem. In a grid, a blank cell leaves a result as it is.
func (b *blockReader) readSeat(row Row, s *seat) *Line {
	cell := s.scoreIn(row)
	if s.score < 0 || cell == "" && (b.layout == Grid || b.layout == NamesAcross) {
		return nil
	}
	name := s.nameIn(row)
	if name == "" || name == "0" && row.kind(s.name) == Computed {
		if x, isNumber := number(cell); isNumber && x != 0 && !looksLikeDate(cell) || b.layout == List && cell != "" && !isNumber && !isError(cell) {
			b.Problems.Add(b.place(row), "the score %s has no player", cell)
		}
		return nil
	}
	if isBye(name) && !looksLikeScore(cell) && !b.exported || !b.checkName(row, s) {
		return nil
	}
	o := s.title.within(s.track.now)
	line := b.newLine(row, name)
	line.Round, line.day, line.Game, line.Table = o.round, o.day, o.game, strings.TrimSpace(o.division+" "+o.table)
	if line.Table != "" {
		line.Table = b.checkTable(row, line.Table)
	}
	line.Status, line.LeftAt = readStatus(row.At(s.status))
	if !b.readScore(line, cell, row.kind(s.score)) {
		return nil
	}
	if text := row.At(s.status); isOneOf(text, voidings) {
		b.Warnings.Add(line.Place, "the status %q is not one that can be imported, so the score of %s counts", text, name)
	}
	b.noteID(row, s, line)
	b.noteBlock(line, o)
	return line
}

// checkNight refuses a line that has no round. If games are all that the file counts, they are its rounds.
func (b *blockReader) checkNight(line *Line) bool {
	switch {
	case line.night() != night{}:
	case line.Game > 0 && !b.options.Series:
		line.Round, line.Game = line.Game, 0
	default:
		b.Problems.Suggest(RoundSetting, line.Place, "%s has no round, here or in the rows above", line.Name)
		return false
	}
	return true
}

// readScore fills in a line's score, and reports whether the cell could be read.
func (b *blockReader) readScore(line *Line, cell string, kind Kind) bool {
	points, isWhole := wholeNumber(cell)
	switch {
	case isWhole && points == 0 && line.Status == competition.NoShow && kind == Computed:
	case isWhole:
		line.Score = competition.Score{Points: points, Known: true}
		if points == 0 && line.Status == competition.Played {
			line.gap = map[Kind]gap{Typed: typedZero, Computed: computedZero}[kind]
		}
	case line.Status == competition.NoShow || line.Status != competition.Played && cell == "":
	case cell == "":
		line.gap = blank
	case isError(cell):
		line.gap = failedFormula
	case meansNoShow(cell):
		line.Status = competition.NoShow
		if isCross(cell) && !b.sawCross {
			b.sawCross = true
			b.Warnings.Add(line.Place, "%s is read as a no-show, as it is on screen; write abs for someone who was not expected", cell)
		}
	case meansAbsent(cell):
		line.Absent = true
	default:
		b.Problems.Add(line.Place, "the score %q of %s is not a whole number", cell, line.Name)
		return false
	}
	return true
}

func (b *blockReader) checkTotal(row Row, lines []*Line) {
	sum := 0
	for _, line := range lines {
		sum += line.Score.Points
	}
	for _, c := range b.columns.with(TotalRole) {
		if total, ok := wholeNumber(row.At(c.position)); ok && total != sum && len(lines) > 0 {
			b.Warnings.Add(b.place(row), "the total of %s is %d, but the rounds add up to %d", lines[0].Name, total, sum)
		}
	}
}

// writesProse reports whether a column's names mostly read like notes, as the names of teams may.
func (b *blockReader) writesProse(column int) bool {
	c := b.columns[column]
	return c.mostly(c.prose)
}
