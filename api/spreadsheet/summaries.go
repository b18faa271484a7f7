package spreadsheet

import (
	"slices"
	"strings"

	"valyum/domain/names"
)

var summaries = []string{"total", "totals", "totaux", "grand total", "total general", "subtotal", "sous total", "sum", "somme", "average", "mean", "moyenne", "count"}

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

// summarises reports whether a row is one of totals or averages, or a comment.
func (r *reader) summarises(row row) bool {
	name, first := r.name(row), row.at(0)
	return isSummary(name) || isSummary(first) || name == "" && isExtreme(first) || len(row.cells) == 1 && strings.HasPrefix(first, "# ")
}

// dropExtremes takes a Max or a Min at the foot of the file for a player, unless it only repeats the extremes above it.
func (r *reader) dropExtremes() {
	foot := len(r.body)
	for foot > 0 && (r.summarises(r.body[foot-1]) || isExtreme(r.name(r.body[foot-1]))) {
		foot--
	}
	above := slices.DeleteFunc(slices.Clone(r.body[:foot]), r.summarises)
	judged := map[string]bool{}
	for i := len(r.body) - 1; i >= foot; i-- {
		name := r.name(r.body[i])
		if label := labelOf(name); isExtreme(name) && !judged[label] {
			if judged[label] = true; r.repeats(r.body[i], above, extremes[label]) {
				r.warn(r.body[i].number, "%q is taken for a summary of the rows above, not for a player", name)
				r.body = slices.Delete(r.body, i, i+1)
			}
		}
	}
}

func (r *reader) repeats(foot row, above []row, extreme func([]int) int) bool {
	columns := r.rounds
	if !r.isGrid() {
		columns = []int{r.column[scoreColumn]}
	}
	if foot.at(r.column[roundColumn]) != "" || foot.at(r.column[tableColumn]) != "" {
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
		if score, ok := wholeNumber(foot.at(column)); ok {
			if matched = len(scores) > 1 && score == extreme(scores); !matched {
				return false
			}
		}
	}
	return matched
}
