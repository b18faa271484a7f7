package layout

import (
	"slices"

	"valyum/domain/names"
)

// blockReader reads the rows of one block.
type blockReader struct {
	*sheetReader
	*plan
	progress
}

// progress is what has been seen of the section that is being read.
type progress struct {
	recent           tallies // since the last summary
	sawPlayers       bool
	afterSummary     bool
	afterGap         bool // whether an empty row came after the last player's
	firstCellsFilled bool // whether every player's row has begun with something, such as a round or a place
}

func (s *sheetReader) readBlock(p *plan) {
	b := &blockReader{sheetReader: s, plan: p}
	if !p.repeated {
		p.all = make(tallies, len(p.seats))
	}
	for _, row := range p.above {
		if title := rowTitle(row); title.hasNight() && title.round == p.start.round && title.day == p.start.day {
			b.skip(row, "this row is the title, which names %s", night{title.round, title.day}.name())
		} else {
			b.skip(row, "this row is above the header")
		}
	}
	for _, row := range p.boxes {
		b.skip(row, "this row is part of a scoresheet, whose total is enough")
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
			b.skip(rest[0], "this row is a title")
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
	length := len(words(row.text))
	strayNumber := isNumber(row.text) && row.At(b.tracks[0].round) == "" && (row.Len() > 1 || b.seats[0].name == 0 && b.layout != List)
	name := b.layout == Names && (len(b.columns) == 1 || length == 1)
	remark := length > 3 && !roundFirst.MatchString(names.Plain(row.text))
	if strayNumber || name || remark {
		return occasion{}
	}
	return title
}

func (b *blockReader) readSection(s section) {
	b.progress = progress{recent: make(tallies, len(b.seats)), firstCellsFilled: true}
	for i, row := range s.rows {
		if !b.ok() {
			return
		}
		b.afterGap = i > 0 && (b.afterGap || row.Number > s.rows[i-1].Number+1)
		switch aside := s.asideOf(i); {
		case aside.found():
			b.Reading.Skipped.Put("", b.place(row), aside.reason)
			if aside.warn {
				b.Warnings.Put("", b.place(row), aside.reason)
			}
			if aside.warn && b.hasOwnOccasion(row) { // if it is a player after all, the rows below are still in its round
				for _, t := range b.tracks {
					b.advance(t, row)
				}
			}
			b.afterSummary = b.afterSummary || b.hasScores(row)
		case b.layout == Names || b.onlyNames:
			b.readNames(row)
		default:
			s.noteEmptyRow(i)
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
