package spreadsheet

import (
	"time"

	"valyum/domain/leagueimport"
	"valyum/domain/series"
)

// readList reads one row for each player and game. A blank round, table or game is that of the row above.
func (r *reader) readList() {
	seen := map[string]bool{}
	for _, row := range r.body {
		for _, cell := range []string{row.at(r.column[dateColumn]), row.at(r.column[roundColumn])} {
			if !seen[cell] {
				seen[cell] = true
				r.dates.noteOrder(cell)
			}
		}
	}
	first := r.header
	r.chooseScoreColumn()
	block := leagueimport.Line{Round: r.options.Round}
	for _, row := range r.body {
		name, score := r.name(row), row.at(r.column[scoreColumn])
		switch {
		case r.isSummaryRow(row):
		case r.restartedBy(row):
			if readHeader(row).column != first.column {
				r.refuse(row.number, "this header has other columns than the one in row %d: make them the same", r.number)
			}
		case len(row.cells) == 1 && score == "" && r.readHeading(&block, row):
		case name == "" && score == "":
			if roundNumber(row.at(r.column[roundColumn])) > 0 || row.at(r.column[tableColumn]) != "" && len(row.cells) > 1 {
				r.readBlock(&block, row)
			}
		case name == "":
			r.refuse(row.number, "the score %s has no player", score)
		default:
			r.readLine(&block, row)
		}
	}
}

// chooseScoreColumn uses "Total" as the score when "Points" holds league points.
func (r *reader) chooseScoreColumn() {
	if !r.holdsScores(r.column[scoreColumn]) && r.holdsScores(r.column[totalColumn]) {
		r.column[scoreColumn] = r.column[totalColumn]
	}
}

// readHeading handles a row that says only "Round 2" or "Table 3", and reports whether it was one.
func (r *reader) readHeading(block *leagueimport.Line, row row) bool {
	cell := row.at(0)
	if namesTable(cell) {
		block.Table = r.table(row.number, cell)
		return true
	}
	round := roundNumber(cell)
	if round > 0 {
		*block = leagueimport.Line{Round: round}
	}
	return round > 0
}

// readBlock updates the round, date, table and game that carry down to later rows, and reports whether they were valid.
func (r *reader) readBlock(block *leagueimport.Line, row row) bool {
	next, before := *block, len(r.Problems)
	if cell := row.at(r.column[dateColumn]); cell != "" {
		next.Date = r.date(row.number, cell)
	}
	switch cell := row.at(r.column[roundColumn]); {
	case cell == "":
	case len(cell) > 4 && looksLikeDate(cell):
		next.Round, next.Date = 0, r.date(row.number, cell)
	default:
		next.Round = roundNumber(cell)
		if next.Round == 0 {
			r.refuse(row.number, "the round %q is not a number from 1", cell)
		}
	}
	if next.Round != block.Round || next.Round == 0 && next.Date != block.Date {
		next.Table, next.Game = "", 0
		if next.Round > 0 && row.at(r.column[dateColumn]) == "" {
			next.Date = time.Time{}
		}
	}
	if cell := row.at(r.column[tableColumn]); cell != "" {
		next.Table = r.table(row.number, cell)
	}
	// Text in a game column, such as "all" or "Valyum", means the whole match.
	if cell := row.at(r.column[gameColumn]); cell != "" {
		next.Game = roundNumber(cell)
		if next.Game > series.Length {
			r.refuse(row.number, "a series has %d games, so there is no game %d", series.Length, next.Game)
			next.Game = 0
		}
	}
	*block = next
	return len(r.Problems) == before
}

func (r *reader) readLine(block *leagueimport.Line, row row) {
	ok := r.readBlock(block, row)
	line := *block
	line.Row, line.Name = row.number, r.name(row)
	line.Status, line.LeftAt = readStatus(row.at(r.column[statusColumn]))
	if ok && line.Round == 0 && line.Date.IsZero() {
		r.refuse(row.number, "%s has no round, here or in the rows above", line.Name)
		ok = false
	}
	if spill, isNumber := wholeNumber(row.at(len(r.cells))); r.commaSplit && isNumber && spill != 0 {
		r.refuse(row.number, "there are more values than columns: is there a comma inside one?")
		ok = false
	}
	if r.score(&line, row.at(r.column[scoreColumn])) && ok {
		r.Lines = append(r.Lines, line)
	}
}
