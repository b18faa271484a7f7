package spreadsheet

import (
	"slices"
	"strings"

	"valyum/domain/names"
)

var summaries = []string{
	"total", "totals", "totaux", "grand total", "total general", "subtotal", "sous total", "sum", "somme",
	"average", "mean", "moyenne", "count",
}

// extremes label a row of highest or lowest scores, but are also people's names.
var extremes = map[string]func([]int) int{"max": slices.Max[[]int], "min": slices.Min[[]int]}

func labelOf(cell string) string {
	if cell == "" || len(cell) >= 20 {
		return ""
	}
	return strings.TrimRight(strings.ReplaceAll(names.Plain(cell), "-", " "), " :")
}

func isSummary(cell string) bool { return slices.Contains(summaries, labelOf(cell)) }

func isExtreme(cell string) bool { return extremes[labelOf(cell)] != nil }

// isSummaryRow reports whether a row is one of totals or averages, or a comment.
func (r *reader) isSummaryRow(row row) bool {
	name, first := r.name(row), row.at(0)
	return isSummary(name) || isSummary(first) || name == "" && isExtreme(first) || len(row.cells) == 1 && strings.HasPrefix(first, "# ")
}

// dropExtremes drops a Max or Min row at the end of the file if it only repeats the extremes above. Otherwise it is a player.
func (r *reader) dropExtremes() {
	footer := len(r.body)
	for footer > 0 && (r.isSummaryRow(r.body[footer-1]) || isExtreme(r.name(r.body[footer-1]))) {
		footer--
	}
	above := slices.DeleteFunc(slices.Clone(r.body[:footer]), r.isSummaryRow)
	checked := map[string]bool{}
	for i := len(r.body) - 1; i >= footer; i-- {
		name := r.name(r.body[i])
		if label := labelOf(name); isExtreme(name) && !checked[label] {
			checked[label] = true
			if r.repeats(r.body[i], above, extremes[label]) {
				r.warn(r.body[i].number, "%q is taken for a summary of the rows above, not for a player", name)
				r.body = slices.Delete(r.body, i, i+1)
			}
		}
	}
}

func (r *reader) repeats(footer row, above []row, extreme func([]int) int) bool {
	columns := r.rounds
	if !r.isGrid() {
		columns = []int{r.column[scoreColumn]}
	}
	if footer.at(r.column[roundColumn]) != "" || footer.at(r.column[tableColumn]) != "" {
		return false
	}
	matched := false
	for _, column := range columns {
		var scores []int
		for _, row := range above {
			if score, ok := wholeNumber(row.at(column)); ok {
				scores = append(scores, score)
			}
		}
		if score, ok := wholeNumber(footer.at(column)); ok {
			matched = len(scores) > 1 && score == extreme(scores)
			if !matched {
				return false
			}
		}
	}
	return matched
}
