package layout

import (
	"cmp"
	"slices"
	"strings"
)

// seat is where one player's score stands in a row. A column that it lacks is -1.
type seat struct {
	firstName, name, score, status, id int

	person   string   // the name, if it is a heading
	numbered bool     // whether the names are written as a numbered list
	part     int      // 1 or 2 for one side of a result such as 212-187, and otherwise 0
	title    occasion // what the score's heading says
	track    *track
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

// addSeats pairs names with scores. Either may be a single column that serves all the seats, or none.
func (p *plan) addSeats(names, scores table) {
	count := max(len(names), len(scores))
	firsts, statuses, ids := p.columns.with(FirstNameRole), p.columns.with(StatusRole), p.columns.with(IDRole)
	rounds, dates, tables, games := p.columns.with(RoundRole), p.columns.with(DateRole), p.columns.with(TableRole), p.columns.with(GameRole)
	for i := range count {
		s, group := &seat{firstName: -1, status: -1, id: -1}, ""
		if len(scores) > 0 {
			score := scores[min(i, len(scores)-1)]
			s.title, group = score.title, score.group
			if len(names) == 0 {
				s.person, s.title = cmp.Or(score.group, personIn(score.own)), occasion{}
			}
		}
		pick := func(columns table) int { return p.pick(columns, i, count, group) }
		s.name, s.score = pick(names), pick(scores)
		if s.name >= 0 && p.columns[s.name].Role != OpponentRole && p.columns[s.name].Role != FirstNameRole {
			s.firstName = p.pick(firsts, i, len(firsts), group)
		}
		if s.name >= 0 && !p.exported {
			names := p.columns[s.name]
			s.numbered = names.holdsNames() && names.share(listNumber.MatchString) == names.filled
		}
		if len(names) <= 1 && len(ids) == 1 {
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
