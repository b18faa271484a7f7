package layout

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"valyum/domain/competition"
	"valyum/domain/names"
)

var (
	// Scores are whole numbers, so 1,212 can only mean 1212, and 212.000 only 212.
	thousands   = regexp.MustCompile(`^\d[ ,.'’](\d{3})([.,]0+)?$`)
	decimal     = regexp.MustCompile(`^[+-]?\d+([.,]\d*)?([eE][+-]?\d+)?$`)
	decorations = regexp.MustCompile(`(?i)^(?:'|="?)|["*]+$| ?(?:pts?|points?)\.?$`)
	scoreLine   = regexp.MustCompile(`^(\d{1,4}) ?(?:[-–—:/]|to|à) ?(\d{1,4})$`)
	clockTime   = regexp.MustCompile(`^[012]?\d:[0-5]\d$`)
	listNumber  = regexp.MustCompile(`^\d{1,3}[.)] +`)
	tablePrefix = regexp.MustCompile(`(?i)^(?:table|tbl|groupe?)\b ?(?:no|n°|#)? ?|^(?:t|table|#)(\d)`)
	leftStatus  = regexp.MustCompile(`^(?:left|resigned|abandon) ?(\d?)$`)
	// errorValue is what a failed formula shows: #N/A, #REF!, #NOM?, and LibreOffice's Err:502.
	errorValue = regexp.MustCompile(`^(?:#N/?[AVD]|#[\p{Lu}/0 .]+[!?]|Err ?:\d{3}|###+)$`)
	email      = regexp.MustCompile(`^\S+@\S+\.\S+$`)

	absences      = list("abs, absent, absente, absence, a, -, --, –, —, /, n/a, na, dnp, excuse, excusee, exempt, bye")
	byes          = list("bye, exempt, -, --, –, —")
	voidings      = list("dq, dsq, void, voided, disqualified, disqualifie, cancelled, canceled, annule, annulee")
	flags         = list("yes, no, y, n, true, false, oui, non, o, vrai, faux, x, ok, paid, unpaid, paye, active, inactive, actif, inactif")
	sentenceWords = list("is, are, at, to, for, will, by, on, in, est, sont, au, pour, les, à")
	// particles are the words of a name that go without a capital.
	particles = list("de, du, des, la, le, van, von, der, den, ter, ten, da, das, di, do, dos, del, della, el, al, bin, ben, y, e")
)

func list(items string) []string { return strings.Split(items, ", ") }

// words reduces text to its words, without case, accents or punctuation.
func words(text string) []string {
	return strings.FieldsFunc(names.Plain(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

// number reads 212, 199,5, 1 212 and the like.
func number(cell string) (float64, bool) {
	const longest = 40
	if first, _ := utf8.DecodeRuneInString(cell); len(cell) > longest || unicode.IsLetter(first) || !hasDigit(cell) {
		return 0, false
	}
	if n, err := strconv.ParseInt(cell, 10, 32); err == nil {
		return float64(n), true
	}
	cell = decorations.ReplaceAllString(norm.NFKC.String(cell), "")
	if match := thousands.FindStringSubmatch(cell); match != nil && (match[1] != "000" || cell[1] == ' ') {
		cell = cell[:1] + match[1]
	}
	if !decimal.MatchString(cell) {
		return 0, false
	}
	x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return x, err == nil && math.Abs(x) < math.MaxInt32
}

// wholeNumber allows for the rounding error of a formula.
func wholeNumber(cell string) (int, bool) {
	x, ok := number(cell)
	return int(math.Round(x)), ok && math.Abs(x-math.Round(x)) < 1e-6
}

func isNumber(cell string) bool {
	_, ok := number(cell)
	return ok
}

// scoreSized tells a score from a place, a table's number, league points or a date.
func scoreSized(x float64) bool { return x > 50 && x < 10_000 }

func looksLikeScore(cell string) bool {
	n, ok := wholeNumber(cell)
	return ok && scoreSized(float64(n)) && !isYear(n)
}

// isHigherFirst is true of a result such as 212-187. If all are so, they are written with the winner first.
func isHigherFirst(cell string) bool {
	match := scoreLine.FindStringSubmatch(cell)
	return match != nil && atoi(match[1]) >= atoi(match[2])
}

func isError(cell string) bool {
	return (strings.HasPrefix(cell, "#") || strings.HasPrefix(cell, "Err")) && errorValue.MatchString(cell)
}

// isOneOf looks a short cell up in a list, whatever its case and accents.
func isOneOf(cell string, items []string) bool {
	const longest = 12
	return len(cell) <= longest && slices.Contains(items, strings.TrimSuffix(names.Plain(cell), "."))
}

func meansAbsent(cell string) bool { return isOneOf(cell, absences) }

func isBye(name string) bool { return isOneOf(name, byes) }

func isCross(cell string) bool { return cell == "x" || cell == "X" || cell == "×" }

func meansNoShow(cell string) bool {
	status, _ := readStatus(cell)
	return isCross(cell) || status == competition.NoShow
}

// isMark reports whether a cell is what people write in place of a score.
func isMark(cell string) bool { return meansAbsent(cell) || meansNoShow(cell) }

// couldBeName is false for numbers, dates, addresses, ticks and errors.
func couldBeName(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !isOneOf(cell, flags) && !isError(cell) && !email.MatchString(cell) &&
		!isNumber(cell) && !looksLikeDate(cell)
}

func isPunctuation(cell string) bool {
	return !strings.ContainsFunc(cell, func(r rune) bool { return !unicode.IsPunct(r) && !strings.ContainsRune(" `~=+|^<>", r) })
}

// isProse reports whether text reads more like a remark than a name: "Prize pool", "Note: bring dice".
func isProse(text string) bool {
	if strings.Contains(text, ":") || strings.IndexAny(text, "*#(") == 0 {
		return true
	}
	text, _, _ = strings.Cut(text, "(")
	plain, all := 0, strings.Fields(text)
	for _, word := range all {
		switch {
		case slices.Contains(sentenceWords, word):
			return true
		case !strings.ContainsFunc(word, unicode.IsUpper) && strings.ContainsFunc(word, unicode.IsLower) && !isOneOf(word, particles):
			plain++
		}
	}
	// Some people write names without capitals.
	return plain < len(all) && 2*plain >= len(all) || plain > 3 || len(all) > 6 || len(all) > 2 && aboutAnotherTime.MatchString(names.Plain(text))
}

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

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
	const shortest, longest = 4, 20
	if len(cell) < shortest || len(cell) > longest {
		return competition.Played, 0
	}
	text := strings.Join(words(cell), " ")
	if match := leftStatus.FindStringSubmatch(text); match != nil {
		return competition.Left, max(atoi(match[1]), 1)
	}
	switch text {
	case "no show", "noshow", "forfait":
		return competition.NoShow, 0
	case "unfinished":
		return competition.Unfinished, 0
	}
	return competition.Played, 0
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}
