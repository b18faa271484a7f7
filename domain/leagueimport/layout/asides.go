package layout

import (
	"slices"
	"strings"

	"valyum/domain/fault"
	"valyum/domain/names"
)

// maxFootRows is how many rows at the foot of a table may be summaries or notes that nothing but their place gives away.
const maxFootRows = 8

// aside is why a row gives no result.
type aside struct {
	reason fault.Message // zero for a player's row
	warn   bool          // whether it could have been a player's
}

func (a aside) found() bool { return a.reason.Format != "" }

// section is the rows of a block from one title to the next.
type section struct {
	*blockReader
	rows []Row
}

// asideOf decides whether the row at an index is a summary or a note.
func (s section) asideOf(i int) aside {
	if row := s.rows[i]; s.boxes != nil || s.exported && isNumber(row.At(0)) && row.At(1) != "" && row.At(2) != "" {
		return aside{}
	}
	if plain := s.plainAside(s.rows[i]); plain.found() || len(s.rows)-i > maxFootRows {
		return plain
	}
	// What only looks like one is a player's row if a player's row follows.
	for later := i + 1; later < len(s.rows); later++ {
		if !s.plainAside(s.rows[later]).found() && !s.footAside(i, later).found() {
			return aside{}
		}
	}
	return s.footAside(i, i)
}

// plainAside recognises what is no player's row wherever it stands.
func (s section) plainAside(row Row) aside {
	label, member := s.labelOf(row), s.isMemberRow(row)
	switch {
	case s.isSummaryLabel(label) || s.isSummaryLabel(row.At(0)) && (label == "" || s.tracks[0].table != 0):
		explained := s.explain(row).summary != 0
		if member && !explained && !row.alone() {
			return aside{}
		}
		return aside{fault.Say("%s is a summary, not a player", quotedLabel(label, row)), !explained && row.has(looksLikeScore) && label != ""}
	case row.alone() && !member && (strings.HasPrefix(row.text, "# ") || s.layout != Names && isProse(row.text)):
		return aside{reason: fault.Say("this row is a note")}
	case s.layout == Grid && !member && !s.hasScores(row) &&
		(looksLikeDate(row.At(s.seats[0].score)) || s.meaning(label).is(asideTopic, groupTopic)):
		return aside{reason: fault.Say("this row is about the rounds, and has no scores")}
	case label != "" && !member && !s.hasScores(row) && (isError(label) || isPunctuation(label)):
		return aside{fault.Say("%s is not a name", quotedLabel(label, row)), true}
	case label == "" && s.layout != NamesAcross && s.hasScores(row) && (s.isUnlabelledSummary(row) || row.has(isSummaryHint)):
		return aside{reason: fault.Say("this row is a summary of the rows above")}
	}
	return aside{}
}

func (s section) isUnlabelledSummary(row Row) bool {
	e := s.explain(row)
	return e.summary&sum != 0 || !s.hasOwnOccasion(row) && (e.summary != 0 || s.isComputed(row) || s.hasFractions(row))
}

// footAside recognises what is no player's row at the foot of a table, which begins at the index top.
func (s section) footAside(top, i int) aside {
	row := s.rows[i]
	label := s.labelOf(row)
	apart := s.standsApart(top, i)
	switch {
	case apart && !s.hasScores(row) && !s.isMemberRow(row) && aboutAnotherTime.MatchString(names.Plain(label)):
		return aside{reason: fault.Say("this row is a note")}
	case s.hasOwnOccasion(row) && s.layout != Grid || label == "" && s.layout != NamesAcross:
		return aside{}
	case s.layout == Names:
		if !s.isMemberRow(row) && s.sawPlayers && isProse(label) && (apart || len(strings.Fields(label)) > 3 || strings.Contains(label, ":")) {
			return aside{fault.Say("%s is taken for a note, not a name", quotedLabel(label, row)), true}
		}
	case !s.hasScores(row):
		if s.sawPlayers && (row.alone() || !s.isMemberRow(row) && (apart || isProse(label) || row.has(looksLikeDate) || s.namesPlayersAsScores(row))) {
			return aside{fault.Say("%s has no score, and is taken for a note", quotedLabel(label, row)), s.layout == List && !isProse(label)}
		}
	case s.isSummary(row, label):
		return aside{fault.Say("%s is taken for a summary of the rows above, not for a player", quotedLabel(label, row)), label != ""}
	case s.sawPlayers && !s.isMemberRow(row) && s.meaning(label).is(statisticTopic, playedTopic, asideTopic) && !s.hasPlayed(label):
		return aside{fault.Say("%s is taken for a summary of the rows above, not for a player", quotedLabel(label, row)), true}
	case s.layout == NamesAcross && s.sawPlayers && label != "" && !row.has(looksLikeScore):
		return aside{fault.Say("%s is taken for a summary of the rows above, not for a game", quotedLabel(label, row)), true}
	case apart && s.seats[0].name > 0 && s.hasPlayed(label) && couldBeName(row.At(0)) && s.columns[0].holdsNumbers():
		return aside{fault.Say("%s stands apart from the table, and is taken for a summary", quotedLabel(row.At(0), row)), true}
	case apart && (isProse(label) || s.lacksFirstCell(row)) && !s.isMemberRow(row) && !s.hasPlayed(label):
		return aside{fault.Say("%s stands apart from the table, and is taken for a note", quotedLabel(label, row)), true}
	}
	return aside{}
}

// isSummary asks more of a row's numbers the more its label looks like a player.
func (s section) isSummary(row Row, label string) bool {
	e := s.explain(row)
	switch {
	case e.summary == 0:
		return (isSummaryHint(label) || isProse(label)) && s.hasFractions(row) && !s.isMemberRow(row)
	case s.hasFractions(row) || s.isComputed(row) && !s.isComputed(s.rows[0]):
		return true
	case s.hasPlayed(label):
		return false
	case s.isMemberRow(row):
		return e.summary&sum != 0 && e.beyondChance(label)
	}
	return isSummaryHint(label) && e.summary&promisedBy(label) != 0 || e.beyondChance(label) ||
		s.lacksFirstCell(row) && e.summary&(sum|mean) != 0 && e.rows > 2
}

// lacksFirstCell reports whether a row is the first to go without a round or a place.
func (s section) lacksFirstCell(row Row) bool {
	return s.sawPlayers && s.firstCellsFilled && row.At(0) == ""
}

// standsApart reports whether the foot of a table, up to the row at i, follows an empty row.
func (s section) standsApart(top, i int) bool {
	for j := max(top, 1); j <= i; j++ {
		if s.rows[j].Number > s.rows[j-1].Number+1 {
			return true
		}
	}
	return s.afterGap
}

// labelOf is the name in a row or, with the names across, what stands in place of its round.
func (b *blockReader) labelOf(row Row) string {
	if b.layout != NamesAcross {
		return b.seats[0].nameIn(row)
	}
	if b.seats[0].score > 0 && !b.hasOwnOccasion(row) {
		return row.At(0)
	}
	return ""
}

// quotedLabel stands for a row in a message: its label, or else its first cell.
func quotedLabel(label string, row Row) fault.Message {
	if label == "" {
		label = row.filled()[0]
	}
	return quoted(label)
}

func (b *blockReader) isMemberRow(row Row) bool {
	return b.layout != NamesAcross && b.options.IsMember(b.seats[0].nameIn(row))
}

func (b *blockReader) hasOwnOccasion(row Row) bool {
	return slices.ContainsFunc(b.tracks, func(t *track) bool {
		round, _ := countOf(row.At(t.round))
		game, _ := countOf(row.At(t.game))
		return round > 0 || game > 0 || row.At(t.table) != "" && !row.alone() || looksLikeDate(row.At(t.round)) || looksLikeDate(row.At(t.date))
	})
}

// hasScores reports whether a row has a score, or a mark or a status in place of one.
func (b *blockReader) hasScores(row Row) bool {
	return slices.ContainsFunc(b.seats, func(s *seat) bool {
		cell := s.scoreIn(row)
		status, _ := readStatus(row.At(s.status))
		return status != "" || cell != "" && (isNumber(cell) && !looksLikeDate(cell) || isMark(cell))
	})
}

// namesPlayersAsScores is true of a row such as each week's winner.
func (b *blockReader) namesPlayersAsScores(row Row) bool {
	return slices.ContainsFunc(b.seats, func(s *seat) bool { return b.hasPlayed(row.At(s.score)) })
}

func (b *blockReader) hasFractions(row Row) bool {
	return slices.ContainsFunc(b.seats, func(s *seat) bool {
		_, whole := wholeNumber(row.At(s.score))
		return !whole && isNumber(row.At(s.score))
	})
}

func (b *blockReader) isComputed(row Row) bool {
	return slices.ContainsFunc(b.seats, func(s *seat) bool { return row.kind(s.score) != Typed })
}

// explain compares a row with the rows since the last summary or title, and with all of the block.
func (b *blockReader) explain(row Row) evidence {
	if e := b.recent.explain(row, b.seats); e.summary != 0 {
		return e
	}
	return b.all.explain(row, b.seats)
}
