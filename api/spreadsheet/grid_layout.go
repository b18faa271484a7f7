package spreadsheet

import (
	"slices"
	"strings"

	"valyum/domain/leagueimport"
)

// readGrid reads the grid layout: names down the side and rounds across. A blank cell leaves an existing result alone.
// A long season may go on under a second header.
func (r *reader) readGrid() error {
	for rest := r.body; ; rest = rest[len(r.body)+1:] {
		r.body = rest
		if len(rest) > 0 {
			if next := slices.IndexFunc(rest[1:], r.startsBlock); next >= 0 {
				r.body = rest[:1+next]
			}
		}
		if err := r.readRows(r.gridRounds()); err != nil || len(r.body) == len(rest) {
			return err
		}
		r.header = readHeader(rest[len(r.body)])
		if !r.isGrid() {
			r.refuse(r.number, "this header names no rounds")
			return nil
		}
	}
}

func (r *reader) startsBlock(row row) bool {
	return r.restartedBy(row) || r.name(row) == "" && row.at(0) == "" && slices.ContainsFunc(row.cells, func(cell string) bool {
		_, isScore := wholeNumber(cell)
		return !isScore && cell != "" && !namesTable(cell) && (roundNumber(cell) > 0 || looksLikeDate(cell))
	}) && readHeader(row).confidence > 0
}

// readRows reads the players' rows. A blank table cell means the table of the row above.
func (r *reader) readRows(rounds []leagueimport.Line) error {
	table := ""
	for _, row := range r.body {
		heading := row.cells[len(row.cells)-1]
		switch cell := row.at(r.column[tableColumn]); {
		case r.isSummaryRow(row):
			continue
		case namesTable(heading) && strings.Join(row.cells, "") == heading:
			table = r.table(row.number, heading)
			continue
		case cell != "":
			table = r.table(row.number, cell)
		}
		r.readRow(row, table, rounds)
		if len(r.Lines) > maxRows {
			return errTooManyRows
		}
	}
	return nil
}

func (r *reader) readRow(row row, table string, rounds []leagueimport.Line) {
	name, sum := r.name(row), 0
	for i, column := range r.rounds {
		line, cell := rounds[i], row.at(column)
		line.Row, line.Name, line.Table = row.number, name, table
		if _, isScore := wholeNumber(cell); name == "" && isScore && !looksLikeDate(cell) {
			r.refuse(row.number, "the score %s has no player", cell)
			return
		}
		if name != "" && cell != "" && r.score(&line, cell) && (line.Round > 0 || !line.Date.IsZero()) {
			r.Lines, sum = append(r.Lines, line), sum+line.Score.Points
		}
	}
	if total, ok := wholeNumber(row.at(r.column[totalColumn])); ok && total != sum {
		r.warn(row.number, "the total of %s is %d, but the rounds add up to %d", name, total, sum)
	}
}

// gridRounds reads each round's heading, which is a number or a date.
func (r *reader) gridRounds() []leagueimport.Line {
	for _, column := range r.rounds {
		r.dates.noteOrder(r.at(column))
	}
	rounds := make([]leagueimport.Line, len(r.rounds))
	for i, column := range r.rounds {
		rounds[i] = r.gridRound(r.at(column))
		if rounds[i] != (leagueimport.Line{}) && slices.Contains(rounds[:i], rounds[i]) {
			r.refuse(r.number, "two columns are the round %s", r.at(column))
			rounds[i] = leagueimport.Line{}
		}
	}
	for column, heading := range r.cells {
		switch {
		case slices.Contains(r.rounds, column) || slices.Contains(r.column[:], column) || isSummary(heading) || isExtreme(heading) ||
			!r.holdsScores(column):
		case column > r.rounds[0] && column < r.rounds[len(r.rounds)-1]:
			r.refuse(r.number, "the heading %q, between two rounds, is neither a round's number nor a date", heading)
		default:
			r.warn(r.number, "the column %q is not taken for a round", heading)
		}
	}
	return rounds
}

// gridRound reads one heading. In a file of one round, the columns are the games of a series.
func (r *reader) gridRound(heading string) leagueimport.Line {
	number, isGame := roundNumber(heading), gameTitle.MatchString(normaliseHeading(heading))
	switch {
	case r.options.Round > 0 && isGame:
		return leagueimport.Line{Round: r.options.Round, Game: number}
	case r.options.Round > 0 && (len(r.rounds) > 1 || number != r.options.Round && !looksLikeDate(heading)):
		r.refuse(r.number, "the column %q is a round of its own: import without round=, or head a series' games Game 1 to 3", heading)
		return leagueimport.Line{}
	case looksLikeDate(heading):
		return leagueimport.Line{Round: r.options.Round, Date: r.date(r.number, heading)}
	case isGame:
		r.GamesAcross = r.number
	}
	return leagueimport.Line{Round: number}
}

// holdsScores tells a column of scores from one of places, points or table numbers.
func (r *reader) holdsScores(column int) bool {
	return slices.ContainsFunc(r.body, func(row row) bool {
		n, ok := wholeNumber(row.at(column))
		return ok && n > 50 && !r.isSummaryRow(row)
	})
}
