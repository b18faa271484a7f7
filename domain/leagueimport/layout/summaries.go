package layout

import (
	"math"
	"slices"
	"strings"
)

var (
	// summaryWords are nobody's name.
	summaryWords = list("total, totals, totaux, subtotal, sum, somme, average, averages, avg, mean, median, moyenne, moyennes, mediane, count")
	// summaryHints label summaries too, but may be a name or part of one.
	summaryHints = list("max, min, maximum, minimum, high, highest, low, lowest, best, worst, top, record, par, moy, av, ave, tot, all, " +
		"overall, team, club, meilleur, meilleure, pire, haut, bas, equipe, ensemble")
	// summaryFillers go with either: "Grand total", "High score of the week".
	summaryFillers = list("score, scores, pointage, points, game, partie, week, weekly, semaine, round, ronde, night, season, saison")
	firstNames     = list("max, min, tot")
	// summaryLinks say nothing by themselves.
	summaryLinks      = list("grand, sub, sous, general, table, league, of, the, for, per, de, du, des, la, le, plus, players, joueurs")
	summaryVocabulary = slices.Concat(summaryWords, summaryHints, summaryFillers, summaryLinks)
)

// isSummaryLabel reports whether a cell can only be the label of a summary: "Total", "Week 2 average", "High score".
func isSummaryLabel(cell string) bool {
	const longest = 40
	if len(cell) < 3 || len(cell) > longest || isNumber(cell) {
		return false
	}
	all := slices.DeleteFunc(words(cell), isNumber)
	if len(all) > 0 && all[0] == "total" && isProse(cell) {
		return true // "Total paid", but not the team "Total Recall"
	}
	if len(all) == 2 && slices.Contains(firstNames, all[0]) {
		return slices.Contains(list("score, scores, pointage, points"), all[1])
	}
	for _, word := range all {
		if !slices.Contains(summaryVocabulary, word) {
			return false
		}
	}
	return hasAny(all, summaryWords) || hasAny(all, summaryHints) && hasAny(all, summaryFillers)
}

// isSummaryHint reports whether a cell might label a summary, if the numbers beside it agree: "Max", or "Red team total".
func isSummaryHint(cell string) bool {
	all := words(cell)
	return hasAny(all, summaryWords) || hasAny(all, summaryHints) && (len(all) == 1 || isProse(cell))
}

func hasAny(words, wanted []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}

// hasSummaryLabel looks at a row's first text.
func hasSummaryLabel(row Row) bool {
	for i := range row.Len() {
		if cell := row.At(i); cell != "" && !isNumber(cell) {
			return isSummaryLabel(cell)
		}
	}
	return false
}

// summary is a set of the ways in which a number can sum up others.
type summary uint8

const (
	sum summary = 1 << iota
	mean
	highest
	lowest
	count
	anySummary = sum | mean | highest | lowest | count
)

// promisedBy is what a label says that its numbers are: a Max whose score is the mean is a player.
func promisedBy(label string) summary {
	switch all := words(label); {
	case hasAny(all, list("max, maximum, high, highest, best, top")):
		return highest
	case hasAny(all, list("min, minimum, low, lowest, worst")):
		return lowest
	}
	return anySummary
}

// tally is a running summary of one column.
type tally struct {
	count                int
	sum, highest, lowest float64
}

func (t *tally) add(x float64) {
	if t.count == 0 {
		t.highest, t.lowest = x, x
	}
	t.count, t.sum, t.highest, t.lowest = t.count+1, t.sum+x, max(t.highest, x), min(t.lowest, x)
}

// explains returns the summaries that a number could be. A mean may have been rounded.
func (t *tally) explains(x float64) (could summary) {
	for is, matches := range map[summary]bool{
		sum: x == t.sum, mean: math.Abs(x-t.sum/float64(t.count)) < 1, highest: x == t.highest, lowest: x == t.lowest, count: x == float64(t.count),
	} {
		if matches {
			could |= is
		}
	}
	return could
}

// tallies has a tally for each seat.
type tallies []tally

// evidence is how well a row's numbers sum up the rows above.
type evidence struct {
	summary       summary // 0 if they do not
	columns, rows int     // how many bear it out
}

func (ts tallies) explain(row Row, seats []*seat) evidence {
	e, last := evidence{summary: anySummary}, 0.0
	for i, s := range seats {
		if x, ok := number(row.At(s.score)); ok && ts[i].count > 0 {
			e.summary &= ts[i].explains(x)
			e.rows = max(e.rows, ts[i].count)
			// Where all are equal, one more proves nothing. Nor does the same number again, unless it counts the players.
			if (x != ts[i].highest || x != ts[i].lowest) && (x != last || e.summary&count != 0) {
				e.columns, last = e.columns+1, x
			}
		} else if ok && x != 0 {
			return evidence{}
		}
	}
	if e.columns == 0 || e.rows < 2 {
		return evidence{}
	}
	return e
}

// beyondChance reports whether a player's row would hardly ever look the same. A label like "Ann Adler" needs more evidence.
func (e evidence) beyondChance(label string) bool {
	const enough = 5
	switch {
	case e.summary&(sum|count) != 0:
		return e.columns > 1 || e.rows > 2
	case e.summary&mean == 0 && !isProse(label) || hasDigit(label):
		return false
	case strings.Contains(label, " ") && !isProse(label):
		return e.columns > 3
	}
	return e.columns > 1 && e.columns+e.rows >= enough
}
