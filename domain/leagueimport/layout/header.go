package layout

import (
	"context"
	"slices"
	"strings"
)

// findHeader returns the index of a sheet's first header, or -1. It goes by a heading for the names if there is one,
// and otherwise takes the likeliest row above the first scores.
func (r *reader) findHeader(rows []Row) int {
	if given := r.options.HeaderRow; given != nil {
		return slices.IndexFunc(rows, func(row Row) bool { return row.Number == *given })
	}
	rows = rows[:min(len(rows), maxRowsAboveHeader+1)]
	named, scores := r.headerByNames(rows), firstScores(rows)
	if scores < 0 && named < 0 {
		return r.headerWithoutScores(rows)
	}
	if named >= 0 && (scores < 0 || named <= scores) {
		return named
	}
	// A table of names and totals may stand under a wide one that has no such heading.
	const wide = 3
	if above := r.likeliestHeader(rows[:scores]); named < 0 || above >= 0 && len(rows[above].filled()) >= wide {
		return above
	}
	return named
}

// headerByNames returns the first row with a heading for the names, or -1. A title such as "Players:" may have one too,
// and so may a member's row, so a later row wins only if it is the wider and has the stronger headings.
func (r *reader) headerByNames(rows []Row) int {
	best := -1
	for i, row := range rows {
		// Under another wide row, one with scores has a surname that happens to be a heading.
		if !row.has(r.namesPlayers) || row.has(looksLikeScore) && i > 0 && rows[i-1].Len() >= row.Len() && !rows[i-1].alone() {
			continue
		}
		if best < 0 || r.isTitleOf(rows[best], row) && r.strength(row) > r.strength(rows[best]) {
			best = i
		} else if !rows[best].alone() {
			break
		}
		if best == i && !row.alone() && i+1 < len(rows) && rows[i+1].has(looksLikeScore) && r.strength(row) > 2 {
			break
		}
	}
	return best
}

// isTitleOf reports whether a row is a lone title, or a label and its value, above a header.
func (r *reader) isTitleOf(upper, header Row) bool {
	cells := upper.filled()
	return len(cells) == 1 || len(cells) == 2 && (isNumber(cells[1]) || strings.HasSuffix(cells[0], ":")) ||
		r.strength(upper) <= 2 && len(cells) < len(header.filled()) && r.isAllHeadings(header)
}

// firstScores returns the index of the first row that has a score and is not much narrower than the table, or -1.
func firstScores(rows []Row) int {
	widths := make([]int, len(rows))
	for i, row := range rows {
		widths[i] = row.Len()
	}
	slices.Sort(widths)
	return slices.IndexFunc(rows, func(row Row) bool {
		return !row.alone() && 2*row.Len() > widths[len(widths)/2] && (row.has(looksLikeScore) || row.has(scoreLine.MatchString))
	})
}

// likeliestHeader prefers known headings, then more text, then a later row.
func (r *reader) likeliestHeader(rows []Row) int {
	best, most := -1, 0
	for i, row := range rows {
		if r.isBox(row) {
			break
		}
		if (row.alone() || rowTitle(row) != occasion{}) && !r.isGridCorner(row) {
			continue
		}
		likelihood := r.strength(row)
		for _, cell := range row.filled() {
			if couldBeName(cell) && !isMark(cell) {
				likelihood += 2
			}
		}
		if likelihood >= max(most, 1) {
			best, most = i, likelihood
		}
	}
	return best
}

// headerWithoutScores decides whether a table with no scores, such as a list of members, begins with a header.
func (r *reader) headerWithoutScores(rows []Row) int {
	top := slices.IndexFunc(rows, func(row Row) bool { return !row.alone() })
	if top < 0 {
		// "Members of the club" is a heading, but "Gary Player" a name.
		return slices.IndexFunc(rows[:min(len(rows), 2)], func(row Row) bool {
			text := row.At(row.Len() - 1)
			plural := func(word string) bool { return r.namesPlayers(word) && strings.HasSuffix(word, "s") }
			return slices.ContainsFunc(words(text), plural) || slices.ContainsFunc(words(text), r.namesPlayers) && isProse(text)
		})
	}
	first, notName := rows[top], func(cell string) bool { return !couldBeName(cell) }
	switch {
	case first.has(r.options.IsMember):
		return -1
	case first.has(func(cell string) bool { return r.meaning(cell).known() && r.meaning(cell).index == 0 }), r.strength(first) > 2:
		return top
	case first.has(notName):
		return -1
	case top+1 < len(rows) && rows[top+1].has(notName), r.options.Columns != nil && !isLike(first, rows[top+1:]):
		return top
	}
	return -1
}

// isLike reports whether a row of text could be one of those under it: each of its cells is written as some cell below is.
func isLike(first Row, below []Row) bool {
	type style struct{ severalWords, capital, digits, letter bool }
	styleOf := func(cell string) style {
		return style{strings.Contains(cell, " "), cell != strings.ToLower(cell), hasDigit(cell), len(cell) == 1}
	}
	for i, cell := range first.Cells() {
		if !slices.ContainsFunc(below, func(row Row) bool { return styleOf(row.At(i)) == styleOf(cell) }) && len(below) > 0 {
			return false
		}
	}
	return true
}

// strength is how much a row looks like a header. Numbers count only if they rise, as the numbers of rounds do.
func (r *reader) strength(row Row) (strength int) {
	numbers, last := 0, 0
	for _, cell := range row.filled() {
		n, isNumber := wholeNumber(cell)
		switch m := r.meaning(cell); {
		case isNumber && !looksLikeDate(cell):
			if n == last+1 || n == numbers+1 {
				numbers++
			}
			last = n
		case m.exact() || headingTitle(cell) != occasion{}:
			strength += 2
		case m.known():
			strength++
		}
	}
	return strength + numbers
}

// KnownHeadings counts the headings of a sheet's header that are known ones, rounds or dates. It helps to choose a separator.
func KnownHeadings(ctx context.Context, rows []Row) (count int) {
	r := newReader(ctx, &Book{}, Options{})
	if at := r.findHeader(rows); at >= 0 {
		for _, cell := range rows[at].filled() {
			if r.meaning(cell).exact() || headingTitle(cell) != (occasion{}) {
				count++
			}
		}
	}
	return count
}
