package layout

import (
	"cmp"
	"slices"

	"valyum/domain/fault"
)

// schedule decides where each score's round comes from: a column, a heading, the options or a title.
func (p *plan) schedule(options Options, title occasion, t titles, onlyNames bool) {
	if p.header.Number == 0 && p.chosen == nil && (!onlyNames || slices.ContainsFunc(p.body, func(row Row) bool { return !row.alone() })) {
		p.obstacle = &Note{Message: fault.Say("no header was found to say what the columns hold"), Setting: ColumnsSetting}
	}
	if len(p.columns) == 0 {
		p.obstacle = &Note{Message: fault.Say("the file is empty, with no header and no rows")}
	}
	if p.obstacle != nil || onlyNames {
		return
	}
	p.start = title
	if options.Round > 0 && !t.nights && !t.weekly || !title.hasNight() {
		p.start.round, p.start.day = options.Round, ""
	}
	if p.layout == Grid {
		p.scheduleGrid(options, t.nights || t.weekly)
	}
	if p.hasNights() && !t.nights {
		p.start.round, p.start.day = options.Round, "" // the title may only say when the sheet was printed
	}
	switch {
	case p.layout == Names:
		if p.chosen != nil || len(p.columns.best(rankTopic)) == 0 && len(p.columns.where((*column).holdsNumbers)) > 0 || p.hasNights() {
			p.refuse(ColumnsSetting, "no column has the scores; a list of members is imported into the league, not a season")
		}
	case p.hasNights() || p.start.hasNight() || t.inBody:
	case p.layout == NamesAcross && len(p.body) > 1 || p.layout == Matches && p.columns.playersReturn():
		p.start.round = 1 // a log of games, which become rounds in their order
	default:
		p.refuse(RoundSetting, "there is no round column, and no title says which round this is")
	}
}

// scheduleGrid decides what the headings of a grid count: rounds, or the games of a night that something else gives.
func (p *plan) scheduleGrid(options Options, titled bool) {
	scores := p.columns.with(ScoreRole)
	unreadable := func(c *column) bool { return !c.titled() || p.chosen != nil && lacksYear(c.title.day) }
	if untitled := scores.where(unreadable); len(untitled) > 0 {
		if p.chosen == nil && (p.columns.has(RoundRole, DateRole) || len(untitled.best(scoreTopic)) > 0) {
			p.refuse(ColumnsSetting, "the columns %s and %s mean the same", scores[0].label(), scores[1].label())
		}
		p.byPosition = true
	}
	taken := map[occasion]bool{}
	for i, s := range p.seats {
		if p.byPosition {
			s.title = occasion{game: i + 1}
		}
		s.title = p.gridOccasion(s.title, scores[i], options, titled)
		if taken[s.title] {
			p.refuse(ColumnsSetting, "two columns are the round %s", scores[i].label())
		}
		taken[s.title] = true
	}
}

func (p *plan) gridOccasion(title occasion, c *column, options Options, titled bool) occasion {
	switch {
	case title.day == "" && slices.ContainsFunc(p.tracks, func(t *track) bool { return t.round >= 0 || t.date >= 0 }):
		title.round, title.game = 0, cmp.Or(title.game, title.round)
	case title.hasNight() && options.Round > 0:
		if len(p.seats) > 1 || title.round != options.Round && title.day == "" {
			p.refuse(RoundSetting, "the column %s is a round of its own, so no round can be given for the whole file", c.label())
		}
		title.round = options.Round
	case title.hasNight() || options.Round > 0 || p.start.hasNight() && (options.Series || titled):
	case options.Series && !p.byPosition:
		p.refuse(RoundSetting, "these columns are the games of one series, and the file does not say in which round")
	default:
		title.round, title.game = title.game, 0
	}
	return title
}

// hasNights reports whether the columns or their headings say in which round each score was made.
func (p *plan) hasNights() bool {
	return p.columns.has(RoundRole, DateRole) || len(p.seats) > 0 && p.seats[0].title.hasNight()
}
