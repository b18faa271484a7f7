package layout

import (
	"cmp"
	"slices"
	"strings"

	"valyum/domain/names"
)

// track is a set of columns that say when and where. A blank cell in one means the same as the row above.
type track struct {
	round, date, table, game int
	now                      occasion
}

func (p *plan) trackOf(wanted track) *track {
	if i := slices.IndexFunc(p.tracks, func(t *track) bool { return *t == wanted }); i >= 0 {
		return p.tracks[i]
	}
	p.tracks = append(p.tracks, &wanted)
	return &wanted
}

// enter makes a title hold for the rows that follow.
func (b *blockReader) enter(row Row, title occasion) {
	if title.day != "" && lacksYear(title.day) {
		title.round, title.day = b.numberOf(row, title.day), ""
	}
	for _, t := range b.tracks {
		switch {
		case title.hasNight() && (title.day == "" || t.round < 0):
			t.now = title.within(occasion{division: t.now.division})
		case title.division != "":
			t.now.division, t.now.table = title.division, title.table
		default:
			t.now.table, t.now.game = cmp.Or(title.table, t.now.table), cmp.Or(title.game, t.now.game)
		}
	}
}

// advance reads a row's round, date, table and game.
func (b *blockReader) advance(t *track, row Row) {
	next, dated := t.now, row.At(t.date) != ""
	if dated {
		next.day = b.dayOf(row.At(t.date))
	}
	if cell := row.At(t.round); cell != "" {
		b.readRound(&next, row, b.columns[t.round])
	}
	if next.round != t.now.round || next.round == 0 && next.day != t.now.day {
		if t.table >= 0 {
			next.table = ""
		}
		next.game = 0
		if next.round > 0 && !dated {
			next.day = ""
		}
		b.afterSummary = b.afterSummary || b.layout == List
	}
	if cell := row.At(t.table); cell != "" {
		next.table = tableLabel(cell)
	}
	// Text in a game column, such as "all" or "Valyum", means the whole match.
	if cell := row.At(t.game); cell != "" {
		next.game, _ = countOf(cell)
	}
	t.now = next
}

// readRound takes a number or a date. Rounds that have names are numbered in order, unless a name is more likely a slip.
func (b *blockReader) readRound(o *occasion, row Row, c *column) {
	cell := row.At(c.position)
	n, _ := countOf(cell)
	switch isDate := looksLikeDate(cell); {
	case isDate && (b.chosen == nil || !lacksYear(b.dayOf(cell))):
		o.round, o.day = 0, b.dayOf(cell)
	case n > 0 && !isDate:
		o.round, b.highestRound = n, max(b.highestRound, n)
	case !isNumber(cell) && !isError(cell) && (b.chosen != nil || c.names == c.filled && !c.holdsCounts()):
		o.round = b.numberOf(row, cell)
	default:
		b.Problems.Add(b.place(row), "the round %q is not a number from 1", cell)
	}
}

func (b *blockReader) numberOf(row Row, roundName string) int {
	if b.roundsByName[roundName] == 0 {
		b.highestRound++
		b.roundsByName[roundName] = b.highestRound
		b.Warnings.Add(b.place(row), "%q is taken as round %d", roundName, b.highestRound)
	}
	return b.roundsByName[roundName]
}

// checkTable tidies a table's label, once for each.
func (b *blockReader) checkTable(row Row, written string) string {
	label, known := b.tableLabels[written]
	if known {
		return label
	}
	label, err := names.Display("table", written)
	if err != nil {
		b.Problems.Add(b.place(row), "the table's name cannot be used: %s", MessageOf(err))
	} else if isError(written) {
		b.Problems.Add(b.place(row), "the table is the error %s", written)
	}
	b.tableLabels[strings.Clone(written)] = strings.Clone(label)
	return label
}

// checkNight refuses a line that has no round. If games are all that the file counts, they are its rounds.
func (b *blockReader) checkNight(line *Line) bool {
	switch {
	case line.night() != night{}:
	case line.Game > 0 && !b.options.Series:
		line.Round, line.Game = line.Game, 0
	default:
		b.Problems.Suggest(RoundSetting, line.Place, "%s has no round, here or in the rows above", line.Name)
		return false
	}
	return true
}
