package layout

import (
	"slices"
	"strings"

	"valyum/domain/fault"
)

// plan is how a block is read.
type plan struct {
	block
	columns    table
	byValues   table   // the columns whose roles were guessed from their values alone
	sheetTotal *column // of a scoresheet along each row, if there is one
	chosen     []Role  // by the organiser, or nil

	layout Layout
	seats  []*seat
	tracks []*track
	start  occasion // what the options and the titles say
	// byPosition says that the headings of a grid name no rounds, so that their order numbers them.
	byPosition bool
	sideBySide bool // whether its several columns of names are separate blocks, and no match
	titled     bool // whether titles divide its rows
	exported   bool // whether it has the header of an export of results, whose rows all count
	// byOutcome says that a match's scores are the winner's and the loser's. The column that names the winner is -1 if there is none.
	byOutcome bool
	winner    int
	all       tallies // of the rows read, also under repeats of the header
	// repeated says that the block is read as the one before it was.
	repeated bool
	// obstacle is why the block gives no results, if it does not.
	obstacle *Note
}

var exportHeaders = []string{"round,table,player,score,date,game,status", "ronde,table,joueur,score,date,partie,statut"}

func (p *plan) refuse(setting Setting, format string, args ...any) {
	if p.obstacle == nil {
		p.obstacle = &Note{Message: fault.Say(format, args...), Setting: setting}
	}
}

// plan guesses a block's roles, unless the organiser has chosen them, and works out how to read it.
func (s *sheetReader) plan(b block, t titles, chosen []Role) *plan {
	p := &plan{block: b, columns: s.describeColumns(b), chosen: chosen, winner: -1}
	p.exported = slices.Contains(exportHeaders, strings.Join(b.header.Cells(), ","))
	title := b.title()
	if len(p.columns) > 0 && p.columns[0].holdsNames() && p.columns[0].title.hasNight() && p.columns[0].group == "" {
		title = p.columns[0].title.within(title) // "Week 2" stands above the names
		p.columns[0].title, p.columns[0].meaning = occasion{}, meaningOf("name")
	}
	if t.weekly && !t.nights && (t.sheet.round > 0 || title.round == 0) {
		title = t.sheet.within(title) // a copied sheet may still have the old week's title
	}
	title = title.within(t.sheet)
	p.titled = t.nights || t.tables
	if !t.tables {
		title.table, title.division = "", ""
	}
	if chosen == nil {
		g := guesser{table: p.columns, options: s.options, nightKnown: s.options.Round > 0 || title.hasNight() || t.inBody}
		g.guess()
		p.byValues, p.sheetTotal = g.byValues, g.total
	} else {
		p.choose()
	}
	if s.onlyNames {
		p.keepNames()
	}
	p.arrange()
	p.schedule(s.options, title, t, s.onlyNames)
	return p
}

func (p *plan) choose() {
	for i, role := range p.chosen {
		if i < len(p.columns) {
			p.columns[i].Role = role
		} else if role != "" {
			p.refuse(ColumnsSetting, "column %d is given a role, but the table ends at column %d", i+1, len(p.columns))
		}
	}
	if scores := p.columns.with(ScoreRole); len(scores) > 1 && len(scores.where((*column).titled)) == 0 {
		scores.titleByIndex()
	}
}

// keepNames drops the roles that a list of members has no use for. The scores of a grid stay, to tell its summaries from its players.
func (p *plan) keepNames() {
	hasNames := p.columns.has(PlayerRole, FirstNameRole, LastNameRole)
	for _, c := range p.columns {
		switch c.Role {
		case PlayerRole, FirstNameRole, LastNameRole, OpponentRole, IDRole:
		case ScoreRole:
			if hasNames && (!c.titled() || c.group != "") {
				c.Role = ""
			}
		default:
			c.Role = ""
		}
	}
	p.byValues = p.byValues.with(PlayerRole)
}

// isPlain reports whether ordinary headings gave the roles.
func (p *plan) isPlain() bool {
	vague := p.columns.with(PlayerRole).where(func(c *column) bool { return c.ranks[playerTopic] > plainNames })
	return len(p.byValues) == 0 && len(vague) == 0 && p.layout != NamesAcross && !p.byPosition
}
