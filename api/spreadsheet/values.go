package spreadsheet

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"valyum/domain/competition"
	"valyum/domain/names"
)

var (
	// Scores are whole numbers, so 1,212 can only mean 1212, and 212.000 only 212.
	thousands   = regexp.MustCompile(`^\d[ ,.'’](\d{3})([.,]0+)?$`)
	decimal     = regexp.MustCompile(`^[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?$`)
	decorations = regexp.MustCompile(`(?i)^(?:'|="?)|"$| ?(?:pts?|points?)\.?$`)
	tablePrefix = regexp.MustCompile(`(?i)^(?:table|tbl|groupe?)\b ?(?:no|n°|#)? ?|^(?:t|table|#)(\d)`)
	leftStatus  = regexp.MustCompile(`^(?:left|resigned|abandon) ?(\d?)$`)

	absences = []string{
		"abs", "absent", "absente", "absence", "a", "x", "-", "--", "–", "—", "/",
		"n/a", "na", "dnp", "excuse", "excusee", "exempt", "bye",
	}
)

// wholeNumber reads 212, 212.0, 212,0, 1 212 and the like.
func wholeNumber(cell string) (int, bool) {
	if n, err := strconv.ParseInt(cell, 10, 32); err == nil {
		return int(n), true
	}
	cell = decorations.ReplaceAllString(norm.NFKC.String(cell), "")
	if match := thousands.FindStringSubmatch(cell); match != nil && (match[1] != "000" || cell[1] == ' ') {
		cell = cell[:1] + match[1]
	}
	if !decimal.MatchString(cell) {
		return 0, false
	}
	// A formula's result may have a rounding error.
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return int(math.Round(x)), err == nil && math.Abs(x) < math.MaxInt32 && math.Abs(x-math.Round(x)) < 1e-6
}

func meansAbsent(cell string) bool {
	return slices.Contains(absences, strings.TrimSuffix(names.Plain(cell), "."))
}

func namesTable(cell string) bool { return strings.HasPrefix(normaliseHeading(cell), "table ") }

// tableLabel is the same for 3, 3.0, T3 and Table 3.
func tableLabel(cell string) string {
	if n, ok := wholeNumber(cell); ok {
		return strconv.Itoa(n)
	}
	label := tablePrefix.ReplaceAllString(cell, "$1")
	if n, ok := wholeNumber(label); ok {
		return strconv.Itoa(n)
	}
	return label
}

// readStatus ignores unknown values, since clubs use a status column for other things too.
func readStatus(cell string) (status competition.Status, leftAt int) {
	if cell == "" {
		return competition.Played, 0
	}
	text := normaliseHeading(cell)
	if match := leftStatus.FindStringSubmatch(text); match != nil {
		order, _ := strconv.Atoi(match[1])
		return competition.Left, max(order, 1)
	}
	return map[string]competition.Status{
		"no show":    competition.NoShow,
		"noshow":     competition.NoShow,
		"forfait":    competition.NoShow,
		"unfinished": competition.Unfinished,
	}[text], 0
}
