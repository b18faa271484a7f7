package spreadsheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"valyum/domain/names"
)

// maxRowsAboveHeader is how many rows of titles and notes may stand above the header.
const maxRowsAboveHeader = 50

type role int

const (
	playerColumn role = iota
	firstNameColumn
	roundColumn
	tableColumn
	scoreColumn
	dateColumn
	gameColumn
	statusColumn
	totalColumn
	rankColumn
	roles
)

// headingsByRole lists, for each role, the headings that mean it, in English and French. Those in an earlier group win.
var headingsByRole = [roles][][]string{
	playerColumn: {
		{
			"player", "players", "player name", "joueur", "joueuse", "joueurs", "joueur se", "nom du joueur",
			"member", "members", "member name", "membre", "membres", "participant", "participants",
		},
		{
			"name", "names", "full name", "nom", "noms", "nom complet", "nom prenom", "nom et prenom", "prenom nom", "prenom et nom",
			"last name", "lastname", "surname", "nom de famille", "playername",
		},
	},
	firstNameColumn: {{"first name", "firstname", "given name", "prenom"}},
	roundColumn:     {{"round", "rnd", "ronde", "tour"}, {"week", "semaine", "journee", "soiree", "night"}, {"manche"}},
	tableColumn:     {{"table", "tbl", "group", "groupe"}},
	scoreColumn:     {{"score", "scores", "pointage"}, {"points", "pts", "resultat", "result", "total score", "score total"}, {"total"}},
	dateColumn:      {{"date", "played on", "date played", "day", "jour"}},
	gameColumn:      {{"game", "partie"}, {"manche"}},
	statusColumn:    {{"status", "statut"}},
	totalColumn:     {{"total", "totals", "totaux", "sum", "somme", "cumul"}},
	rankColumn:      {{"rank", "rang"}},
}

var (
	bracketed  = regexp.MustCompile(`\(.*\)|\[.*\]`)
	numberSign = regexp.MustCompile(`^(n|no|num|numero)( de| du)? | ?(no|num|number|numero)$| n$`)
	// datedRound matches "Week 1 (22 Jan)", whose numbers would also make a date.
	datedRound = regexp.MustCompile(`^(?:r|rd|rnd|round|ronde|tour|w|wk|week|s|sem|semaine|j|journee|soiree|night|manche)` +
		`[ .]*(?:no|n°|#)? ?(\d{1,4})\D+\d`)
	gameTitle = regexp.MustCompile(`^(?:game|g|partie|p) ?(?:no? ?)?[123]$`)
	// roundTitle is an optional word, a number, an optional ordinal ending and another optional word.
	roundTitle = regexp.MustCompile(
		`^(?:(?:r|rd|rnd|round|ronde|tour|t|w|wk|week|s|sem|semaine|j|journee|soiree|night|m|manche|game|g|partie|p) ?(?:no? ?)?)?` +
			`0*(\d{1,4})(?:st|nd|rd|th|ere|er|re|eme|e)?` +
			`(?: (?:round|ronde|tour|week|semaine|journee|soiree|manche))?$`)
)

// normaliseHeading reduces a heading to its words, without case, accents, punctuation or a note in brackets.
func normaliseHeading(cell string) string {
	plain := names.Plain(cell)
	if bare := bracketed.ReplaceAllString(plain, ""); strings.TrimSpace(bare) != "" {
		plain = bare
	}
	return strings.Join(strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ")
}

// roundNumber reads "3", "3.0", "R3", "Week 3" or "3e manche", or gives 0.
func roundNumber(cell string) int {
	if n, ok := wholeNumber(cell); ok {
		return max(n, 0)
	}
	if match := datedRound.FindStringSubmatch(names.Plain(cell)); match != nil {
		return atoi(match[1])
	}
	if match := roundTitle.FindStringSubmatch(normaliseHeading(cell)); match != nil && !strings.ContainsAny(cell, "/") {
		n, _ := wholeNumber(match[1])
		return n
	}
	return 0
}

func isYear(n int) bool { return n >= 1900 && n <= 2200 }

// header is a row of headings, and what its columns mean.
type header struct {
	row
	index      int           // in the sheet's rows
	column     [roles]int    // -1 where there is none
	rounds     []int         // the columns of a grid's rounds
	ambiguity  [roles]string // why a column is ambiguous
	confidence int           // 0 if this is no header
}

func (h header) has(r role) bool { return h.column[r] >= 0 }

// isList reports whether there is one row for each score.
func (h header) isList() bool {
	return h.has(scoreColumn) && (h.has(roundColumn) || len(h.rounds) == 0 && !h.has(rankColumn))
}

// isGrid reports whether the names run down and the rounds across.
func (h header) isGrid() bool { return len(h.rounds) > 0 && !h.has(roundColumn) }

// findHeader returns the first of the rows that look most like a header.
func findHeader(s *sheet) (best header) {
	for i, r := range s.rows[:min(len(s.rows), maxRowsAboveHeader)] {
		if h := readHeader(r); h.confidence > best.confidence {
			best, best.index = h, i
		}
		if best.confidence >= 3 && (best.isList() || best.isGrid()) {
			break
		}
	}
	return best
}

func readHeader(r row) header {
	h := header{row: r}
	headings := make([]string, len(r.cells))
	for i, cell := range r.cells {
		headings[i] = numberSign.ReplaceAllString(normaliseHeading(cell), "")
		if n := roundNumber(cell); n > 0 && !isYear(n) || looksLikeDate(cell) {
			h.rounds = append(h.rounds, i)
		}
	}
	for role := range roles {
		h.column[role] = h.find(headings, role)
		if h.has(role) {
			h.confidence++
		}
	}
	if h.column[gameColumn] == h.column[roundColumn] {
		h.column[gameColumn] = -1
	}
	// "Player" is a whole name; "Name" or "Nom" beside a first name is the rest of it.
	if first := h.column[firstNameColumn]; !h.has(playerColumn) ||
		slices.Contains(headingsByRole[playerColumn][0], headings[h.column[playerColumn]]) {
		h.column[firstNameColumn] = -1
		if !h.has(playerColumn) {
			h.column[playerColumn] = first
		}
	}
	// A grid's corner is often left empty.
	if len(h.rounds) > 0 && h.rounds[0] > 0 && !h.has(playerColumn) && strings.Join(r.cells[:h.rounds[0]], "") == "" {
		h.column[playerColumn] = h.rounds[0] - 1
		h.confidence++
	}
	h.confidence += len(h.rounds)
	if !h.has(playerColumn) {
		h.confidence = 0
	}
	return h
}

func (h *header) find(headings []string, r role) int {
	for _, group := range headingsByRole[r] {
		means := func(heading string) bool { return slices.Contains(group, heading) }
		first := slices.IndexFunc(headings, means)
		if first < 0 {
			continue
		}
		if second := slices.IndexFunc(headings[first+1:], means); second >= 0 {
			h.ambiguity[r] = fmt.Sprintf("the columns %q and %q mean the same: rename or remove one",
				h.cells[first], h.cells[first+1+second])
		}
		return first
	}
	return -1
}

// name is the name in a row.
func (h header) name(r row) string {
	return strings.TrimSpace(r.at(h.column[firstNameColumn]) + " " + r.at(h.column[playerColumn]))
}

// repeatedIn reports whether a row is the header again, as at the top of each printed page.
func (h header) repeatedIn(r row) bool {
	return slices.EqualFunc(r.cells, h.cells, strings.EqualFold)
}

// restartedBy reports whether a row is a new header: it repeats the heading of the names, perhaps with other columns.
func (h header) restartedBy(r row) bool {
	column := h.column[playerColumn]
	return h.at(column) != "" && strings.EqualFold(r.at(column), h.at(column))
}
