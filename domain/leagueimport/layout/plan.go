package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
	// repeated says that the block is read as the one before it was.
	repeated bool
	// obstacle is why the block gives no results, if it does not.
	obstacle *Note
}

var exportHeaders = []string{"round,table,player,score,date,game,status", "ronde,table,joueur,score,date,partie,statut"}

// seat is where one player's score stands in a row. A column that it lacks is -1.
type seat struct {
	firstName, name, score, status, id int

	person   string   // the name, if it is a heading
	numbered bool     // whether the names are written as a numbered list
	part     int      // 1 or 2 for one side of a result such as 212-187, and otherwise 0
	title    occasion // what the score's heading says
	track    *track
}

// track is a set of columns that say when and where. A blank cell in one means the same as the row above.
type track struct {
	round, date, table, game int
	now                      occasion
}

func (p *plan) refuse(setting Setting, format string, args ...any) {
	if p.obstacle == nil {
		p.obstacle = &Note{Text: fmt.Sprintf(format, args...), Setting: setting}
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
			p.refuse(ColumnsSetting, "column %d is to be the %s, but the table has only %d", i+1, role, len(p.columns))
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

// schedule decides where each score's round comes from: a column, a heading, the options or a title.
func (p *plan) schedule(options Options, title occasion, t titles, onlyNames bool) {
	if p.header.Number == 0 && p.chosen == nil && (!onlyNames || slices.ContainsFunc(p.body, func(row Row) bool { return !row.alone() })) {
		p.obstacle = &Note{Text: "no header was found to say what the columns hold", Setting: ColumnsSetting}
	}
	if len(p.columns) == 0 {
		p.obstacle = &Note{Text: "the file is empty: it has no header and no rows"}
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

// arrange works out the layout and the seats from the roles.
func (p *plan) arrange() {
	players, scores := p.columns.with(PlayerRole, LastNameRole), p.columns.with(ScoreRole)
	if len(players) == 0 {
		players = p.columns.with(FirstNameRole)
	}
	opponents := p.columns.with(OpponentRole)
	switch {
	case len(players) == 0 && (len(scores) < 2 || p.header.Number == 0):
		p.refuse(ColumnsSetting, "no column has the players' names")
	case len(players) == 0:
		p.layout = NamesAcross
		p.addSeats(nil, scores)
	case len(scores) == 0:
		p.layout = Names
		p.addSeats(slices.Concat(players, opponents), nil)
	case len(players)+len(opponents) > 1:
		p.arrangeMatches(players, opponents, scores)
	case len(scores) > 1 || scores[0].titled() && (scores[0].title.game > 0 || !p.columns.has(RoundRole, DateRole)):
		p.layout = Grid
		p.addSeats(players, scores)
	default:
		p.layout = List
		p.addSeats(players, scores)
	}
}

func (p *plan) arrangeMatches(players, opponents, scores table) {
	theirs := p.columns.with(OpponentScoreRole)
	switch everyone := slices.Concat(players, opponents); {
	case len(everyone) == 2 && len(scores) == 1 && scores[0].holdsScoreLines():
		p.addSeats(everyone, scores)
		p.seats[0].part, p.seats[1].part = 1, 2
	case len(theirs) == 0 && len(scores) == len(everyone):
		p.byOutcome = len(scores) == 2 && len(scores.where((*column).aboutWinner)) == 1 && len(everyone.where((*column).aboutWinner)) == 0
		p.addSeats(everyone, pairByHeadings(everyone, scores))
	case len(scores) == len(players) && len(theirs) == len(opponents):
		p.addSeats(everyone, slices.Concat(scores, theirs))
	case len(scores) == 1 && len(players) == 1 && len(theirs) == 0:
		p.addSeats(players, scores) // each opponent has a row of their own
		p.addSeats(opponents, nil)
	default:
		p.refuse(ColumnsSetting, "there are %d columns of names and %d of scores, which do not pair up", len(everyone), len(scores)+len(theirs))
		return
	}
	if winners := p.columns.unused().where((*column).aboutWinner).where((*column).holdsNames); len(winners) > 0 {
		p.winner = winners[0].position
		p.byOutcome = p.byOutcome || p.seats[0].part > 0 && scores[0].share(isHigherFirst) == scores[0].scoreLines
	}
	first := p.seats[0].title
	p.sideBySide = len(p.tracks) > 1 || first.hasNight() || first.table+first.division != "" || p.isInHalves(players)
	if p.layout = Matches; p.sideBySide {
		p.layout = List
	}
}

// isInHalves reports whether one list goes on beside itself: under the same heading, after an empty column or with places of its own.
func (p *plan) isInHalves(players table) bool {
	if len(players) < 2 || players[0].Heading != players[1].Heading {
		return false
	}
	between := p.columns[players[0].position:players[1].position]
	return len(between.where(func(c *column) bool { return c.Heading == "" && c.empty() || c.is(rankTopic) })) > 0
}

// pairByHeadings puts "Away score" with "Away", whatever their order. If the headings do not tell, the order does.
func pairByHeadings(players, scores table) table {
	const most = 8
	if len(players) > most {
		return scores
	}
	var paired table
	for _, player := range players {
		own := slices.DeleteFunc(words(player.Heading), func(word string) bool {
			return len(players.where(func(c *column) bool { return slices.Contains(words(c.Heading), word) })) > 1
		})
		found := scores.where(func(c *column) bool { return hasAny(words(c.Heading), own) })
		if len(found) != 1 || slices.Contains(paired, found[0]) {
			return scores
		}
		paired = append(paired, found[0])
	}
	return paired
}

// addSeats pairs names with scores. Either may be a single column that serves all the seats, or none.
func (p *plan) addSeats(names, scores table) {
	count := max(len(names), len(scores))
	firsts, statuses, ids := p.columns.with(FirstNameRole), p.columns.with(StatusRole), p.columns.with(IDRole)
	rounds, dates, tables, games := p.columns.with(RoundRole), p.columns.with(DateRole), p.columns.with(TableRole), p.columns.with(GameRole)
	for i := range count {
		s, group := &seat{firstName: -1}, ""
		if len(scores) > 0 {
			score := scores[min(i, len(scores)-1)]
			s.title, group = score.title, score.group
			if len(names) == 0 {
				s.person, s.title = cmp.Or(score.group, personIn(score.own)), occasion{}
			}
		}
		pick := func(columns table) int { return p.pick(columns, i, count, group) }
		s.name, s.score, s.status = pick(names), pick(scores), -1
		if s.name >= 0 && p.columns[s.name].Role != OpponentRole && p.columns[s.name].Role != FirstNameRole {
			s.firstName = p.pick(firsts, i, len(firsts), group)
		}
		if s.name >= 0 && !p.exported {
			names := p.columns[s.name]
			s.numbered = names.holdsNames() && names.share(listNumber.MatchString) == names.filled
		}
		if s.id = -1; len(names) <= 1 && len(ids) == 1 {
			s.id = ids[0].position
		}
		if len(statuses) == len(names) || len(statuses) == count {
			s.status = pick(statuses)
		}
		s.track = p.trackOf(track{round: pick(rounds), date: pick(dates), table: pick(tables), game: pick(games)})
		p.seats = append(p.seats, s)
	}
}

// pick returns the column of a role that serves one of so many seats: its own, its group's, or the only one.
func (p *plan) pick(columns table, seat, seats int, group string) int {
	switch len(columns) {
	case 0:
		return -1
	case seats:
		return columns[min(seat, seats-1)].position
	case 1:
		return columns[0].position
	}
	if own := slices.IndexFunc(columns, func(c *column) bool { return c.group == group }); own >= 0 && group != "" {
		return columns[own].position
	}
	p.refuse(ColumnsSetting, "the columns %s and %s mean the same", columns[0].label(), columns[1].label())
	return -1
}

func (p *plan) trackOf(wanted track) *track {
	if i := slices.IndexFunc(p.tracks, func(t *track) bool { return *t == wanted }); i >= 0 {
		return p.tracks[i]
	}
	p.tracks = append(p.tracks, &wanted)
	return &wanted
}

// nameIn is the name of a seat's player in a row.
func (s *seat) nameIn(row Row) string {
	first, name := row.At(s.firstName), cmp.Or(s.person, row.At(s.name))
	if s.numbered {
		name = name[len(listNumber.FindString(name)):]
	}
	switch {
	case first == "" || strings.HasPrefix(name, first+" "):
		return name
	case name == "" || strings.HasSuffix(first, " "+name):
		return first
	}
	return first + " " + name
}

// scoreIn is a seat's score in a row, as written.
func (s *seat) scoreIn(row Row) string {
	cell := row.At(s.score)
	if s.part > 0 {
		if match := scoreLine.FindStringSubmatch(cell); match != nil {
			return match[s.part]
		} else if isNumber(cell) {
			return cell + "-?"
		}
	}
	return cell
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
			p.refuse(ColumnsSetting, "two columns are the round %s", scores[i].Heading)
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

// isPlain reports whether ordinary headings gave the roles.
func (p *plan) isPlain() bool {
	const plainName = 2
	vague := p.columns.with(PlayerRole).where(func(c *column) bool { return c.ranks[playerTopic] > plainName })
	return len(p.byValues) == 0 && len(vague) == 0 && p.layout != NamesAcross && !p.byPosition
}
