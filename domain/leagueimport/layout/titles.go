package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"valyum/domain/names"
)

const (
	roundWords = `round|rnd|rd|ronde|tour|week|wk|semaine|sem|journee|soiree|night|manche|session|seance|meeting|matchday|day|jour`
	gameWords  = `game|partie`
	ordinal    = `(?:st|nd|rd|th|ere|er|re|eme|e)`
	numbered   = `[ .:]*(?:no?\.?|n°|#)? ?0*(\d{1,4})`
)

var (
	// datedRound matches "Week 1 (22 Jan)", whose numbers would also make a date.
	datedRound = regexp.MustCompile(`^(?:` + roundWords + `|[rwsj])` + numbered + `\D+\d`)
	// roundTitle is an optional word, a number, an optional ordinal ending and another optional word.
	roundTitle = regexp.MustCompile(`^(?:(` + roundWords + `|` + gameWords + `|match|[rtwsjmgp]) ?(?:no? ?)?)?0*(\d{1,4})` + ordinal + `?` +
		`(?: (` + roundWords + `|` + gameWords + `))?$`)
	roundFirst = regexp.MustCompile(`^(?:results?|resultats?|scores?|table|` + roundWords + `)\b`)
	// aboutAnotherTime marks a line that mentions a date or a round without being its title.
	aboutAnotherTime = regexp.MustCompile(`\b(?:next|prochaine?|updated?|(?:mise?|a) (?:a )?jour|printed|imprimee?|` +
		`export\w*|generated|generee?|created|creee?|` +
		`founded|fondee?|since|depuis|after|apres|up to|until|jusqu|as of|cancell?ed|annulee?|postponed|reportee?)\b`)
	verbs    = list("is, are, will, est, sont, sera")
	gameWord = regexp.MustCompile(`^(?:` + gameWords + `|[gp])$`)

	// These find the parts of a longer title, such as "Results of week 3, table 2".
	roundInTitle = regexp.MustCompile(`\b(?:` + roundWords + `)` + numbered + `(?:$|[^\d/.-]|[.-]\D)|` +
		`\b(\d{1,4})` + ordinal + ` (?:` + roundWords + `)\b`)
	gameInTitle  = regexp.MustCompile(`\b(?:` + gameWords + `)` + numbered + `\b`)
	tableInTitle = regexp.MustCompile(`(?i)\b(?:table|board|match)\W+(?:(?:no|n°)\W*)?(\d+|[A-Z])\b|^table\W+(.+)`)
	dateInTitle  = regexp.MustCompile(`\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4}|\d\d?` + ordinal + `? \pL+\.?,? \d{4}|` +
		`\pL+\.? \d\d?` + ordinal + `?,? \d{4}`)
	division = regexp.MustCompile(`^(?:division|div|groupe?|pool|poule|section|flight) \S+$|^\S+ division$`)
)

// occasion is when and where a score was made, as far as it is known.
type occasion struct {
	round    int
	day      string // see dayOf
	division string
	table    string
	game     int
}

func (o occasion) hasNight() bool { return o.round > 0 || o.day != "" }

// within fills in what an occasion leaves open from a wider one.
func (o occasion) within(wider occasion) occasion {
	if !o.hasNight() {
		o.round, o.day = wider.round, wider.day
	}
	o.division, o.table, o.game = cmp.Or(o.division, wider.division), cmp.Or(o.table, wider.table), cmp.Or(o.game, wider.game)
	return o
}

// countOf reads "3", "3.0", "R3", "Week 3", "3e manche" or "Game 3", or gives 0.
func countOf(cell string) (n int, ofGames bool) {
	const longest = 60
	if n, ok := wholeNumber(cell); ok {
		return max(n, 0), false
	}
	if len(cell) > longest {
		return 0, false
	}
	if !hasDigit(cell) {
		return spelledCount(cell)
	}
	if match := datedRound.FindStringSubmatch(names.Plain(cell)); match != nil {
		return atoi(match[1]), false
	}
	match := roundTitle.FindStringSubmatch(strings.Join(words(bracketed.ReplaceAllString(cell, "")), " "))
	if match == nil || strings.Contains(cell, "/") {
		return 0, false
	}
	return atoi(match[2]), gameWord.MatchString(match[1] + match[3])
}

var (
	spelledNumbers = []string{
		"one first un premier premiere", "two second deux deuxieme seconde", "three third trois troisieme", "four fourth quatre quatrieme",
		"five fifth cinq cinquieme", "six sixth sixieme",
	}
	countWord = regexp.MustCompile(`^(?:` + roundWords + `|` + gameWords + `)$`)
)

// spelledCount reads "First game" or "Week two".
func spelledCount(cell string) (n int, ofGames bool) {
	if strings.Count(cell, " ") != 1 {
		return 0, false
	}
	all := words(cell)
	counted := slices.IndexFunc(all, countWord.MatchString)
	if counted < 0 || len(all) != 2 {
		return 0, false
	}
	n = 1 + slices.IndexFunc(spelledNumbers, func(spellings string) bool { return slices.Contains(strings.Fields(spellings), all[1-counted]) })
	return n, n > 0 && gameWord.MatchString(all[counted])
}

// headingTitle reads a cell that is nothing but a round, a game or a date.
func headingTitle(cell string) occasion {
	switch n, ofGames := countOf(cell); {
	case looksLikeDate(cell):
		return occasion{day: dayOf(cell)}
	case isYear(n):
		return occasion{}
	case ofGames:
		return occasion{game: n}
	default:
		return occasion{round: n}
	}
}

// titleOf reads the text above a block or a group of columns, or the name of a sheet.
func titleOf(text string) (o occasion) {
	const longest = 120
	if len(text) > longest {
		return o
	}
	plain := names.Plain(strings.ReplaceAll(text, "_", " "))
	if aboutAnotherTime.MatchString(plain) || hasAny(strings.Fields(text), verbs) {
		return o
	}
	if division.MatchString(plain) {
		return occasion{division: tableLabel(text)}
	}
	if match := tableInTitle.FindStringSubmatch(text); match != nil {
		o.table = tableLabel(match[1] + match[2])
	}
	if match := gameInTitle.FindStringSubmatch(plain); match != nil {
		o.game = atoi(match[1])
	}
	if match := roundInTitle.FindStringSubmatch(plain); match != nil && !isYear(atoi(match[1]+match[2])) {
		o.round = atoi(match[1] + match[2])
	} else if date := dateInTitle.FindString(plain); looksLikeDate(date) {
		o.day = date
	}
	if o == (occasion{}) && len(strings.Fields(plain)) <= 3 {
		return headingTitle(text)
	}
	return o
}

// rowTitle reads a row that has only a title, or a label and its value: "Week 3", or "Date:" and a date.
func rowTitle(row Row) occasion {
	const widest = 4
	if row.alone() {
		if text := row.At(row.Len() - 1); !looksLikeScore(text) {
			return titleOf(text)
		}
	} else if row.Len() <= widest {
		if cells := row.filled(); len(cells) == 2 && isLabelled(cells[0], cells[1]) {
			return titleOf(cells[0] + " " + cells[1])
		}
	}
	return occasion{}
}

var label = regexp.MustCompile(`^(?:` + roundWords + `|table|date)(?: no?)?$`)

func isLabelled(first, second string) bool {
	switch {
	case looksLikeDate(second):
		return label.MatchString(strings.Join(words(first), " ")) || !isNumber(first) && headingTitle(first).round > 0
	case isNumber(second) && !looksLikeScore(second):
		return label.MatchString(strings.Join(words(first), " "))
	}
	return false
}
