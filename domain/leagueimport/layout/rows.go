package layout

import (
	"slices"
	"strings"

	"valyum/domain/competition"
)

// readRow makes a line for each seat that the row fills.
func (b *blockReader) readRow(row Row) {
	problems, first := b.Problems.Count(), len(b.Lines)
	named := slices.ContainsFunc(b.seats, func(s *seat) bool { return s.nameIn(row) != "" })
	if !named && !b.hasScores(row) && !b.hasOwnOccasion(row) {
		b.skip(row, "this row has no name and no score")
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
		b.skip(row, "this row is a bye")
		return
	}
	for _, s := range b.seats {
		if line := b.readSeat(row, s); line != nil && placed && b.checkNight(line) {
			b.Lines = append(b.Lines, line)
		}
	}
	switch lines := b.Lines[first:]; {
	case len(lines) == 0 && b.Problems.Count() == problems:
		b.skip(row, "this row has no score")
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
