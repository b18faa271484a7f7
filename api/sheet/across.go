package sheet

import (
	"fmt"
	"slices"

	"valyum/domain/fault"
	"valyum/domain/league"
)

// readGrid reads names down the side and rounds across. A blank cell says nothing, so it undoes nothing.
func (r *reader) readGrid() error {
	rounds := r.gridRounds()
	for _, row := range r.body {
		name := r.name(row)
		if r.summarises(row) {
			continue
		}
		sum := 0
		for i, column := range r.rounds {
			line, cell := rounds[i], row.at(column)
			line.Row, line.Name, line.Table = row.number, name, tableLabel(row.at(r.column[tableColumn]))
			if _, isScore := wholeNumber(cell); name == "" && isScore && !looksLikeDate(cell) {
				r.refuse(row.number, "the score %s has no player", cell)
				break
			}
			if name != "" && cell != "" && r.score(&line, cell) && (line.Round > 0 || !line.Date.IsZero()) {
				r.Lines, sum = append(r.Lines, line), sum+line.Score.Points
			}
		}
		if len(r.Lines) > maxRows {
			return errTooManyRows
		}
		if total, ok := wholeNumber(row.at(r.column[totalColumn])); ok && total != sum {
			r.Warnings = append(r.Warnings, fault.RowNote{Row: row.number, Message: fmt.Sprintf("the total of %s is %d, but the rounds add up to %d", name, total, sum)})
		}
	}
	return nil
}

// gridRounds reads each round's heading, which is a number or a date.
func (r *reader) gridRounds() []league.Line {
	for _, column := range r.rounds {
		r.dates.learn(r.at(column))
	}
	rounds := make([]league.Line, len(r.rounds))
	for i, column := range r.rounds {
		if cell := r.at(column); looksLikeDate(cell) {
			rounds[i].Date = r.date(r.number, cell)
		} else {
			rounds[i].Round = roundNumber(cell)
		}
		if rounds[i] != (league.Line{}) && slices.Contains(rounds[:i], rounds[i]) {
			r.refuse(r.number, "two columns are the round %s", r.at(column))
			rounds[i] = league.Line{}
		}
	}
	// A column of scores between two rounds is surely a round, under a heading that was not understood.
	for column := r.rounds[0]; column <= r.rounds[len(r.rounds)-1]; column++ {
		if !slices.Contains(r.rounds, column) && !slices.Contains(r.column[:], column) && r.holdsScores(column) {
			r.refuse(r.number, "the heading %q, between two rounds, is neither a round's number nor a date", r.at(column))
		}
	}
	for column := r.rounds[len(r.rounds)-1] + 1; column < len(r.cells); column++ {
		if !slices.Contains(r.column[:], column) && !isSummary(r.at(column)) && r.holdsScores(column) {
			r.Warnings = append(r.Warnings, fault.RowNote{Row: r.number, Message: fmt.Sprintf("the column %q is not taken for a round", r.at(column))})
		}
	}
	return rounds
}

// holdsScores tells a column of scores from one of places, points or table numbers.
func (r *reader) holdsScores(column int) bool {
	return slices.ContainsFunc(r.body, func(row row) bool { n, ok := wholeNumber(row.at(column)); return ok && n > 50 })
}
