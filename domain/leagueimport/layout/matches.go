package layout

import (
	"fmt"
	"slices"
	"strings"
)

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
		p.refuse(ColumnsSetting, "the columns of names (%d) and of scores (%d) do not pair up", len(everyone), len(scores)+len(theirs))
		return
	}
	if winners := p.columns.unused().where((*column).aboutWinner).where((*column).holdsNames); len(winners) > 0 {
		p.winner = winners[0].position
		p.byOutcome = p.byOutcome || p.seats[0].part > 0 && scores[0].share(isHigherFirst) == scores[0].scoreLines
	}
	if scores[0].group == "" && (len(players) == 1 || players[0].Heading != players[1].Heading) {
		for _, s := range p.seats {
			s.title = occasion{} // beside "P1" and "P2", "S1" is no week
		}
	}
	first := p.seats[0].title
	p.sideBySide = len(p.tracks) > 1 || first.hasNight() || first.table+first.division != "" || p.isInHalves(players)
	p.layout = Matches
	if p.sideBySide {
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

// match is a row that has a whole table.
type match struct {
	night
	game   int
	scores string
}

// noteMatch marks a row's lines as one table, and returns how many to keep: none if the match was given from the other side before.
func (b *blockReader) noteMatch(row Row, lines []*Line) int {
	var seated []int32
	var scores []string
	for _, line := range lines {
		seated, scores = append(seated, line.person), append(scores, fmt.Sprint(line.person, line.Score))
	}
	for _, s := range b.seats {
		if name := s.nameIn(row); s.score < 0 && name != "" && !isBye(name) {
			seated = append(seated, b.find(name).person)
		}
	}
	if len(lines) == 0 {
		return 0
	}
	slices.Sort(seated)
	table := fmt.Sprint(seated)
	if b.matches[table] == 0 {
		b.matches[table] = len(b.matches) + 1
	}
	for _, line := range lines {
		line.Match = b.matches[table]
	}
	if len(lines) < 2 || b.layout != Matches {
		return len(lines)
	}
	slices.Sort(scores)
	key := match{lines[0].night(), lines[0].Game, strings.Join(scores, "")}
	if earlier := b.firstSides[key]; earlier != nil && earlier.person != lines[0].person {
		b.skip(row, "this is the match of row %d, from the other side", earlier.Row)
		return 0
	}
	b.firstSides[key] = lines[0]
	return len(lines)
}

// checkWinner gives the winner's score to the winner, where the scores are headed so, and otherwise warns if the two disagree.
func (b *blockReader) checkWinner(row Row, lines []*Line) {
	if len(lines) != 2 || row.At(b.winner) == "" {
		return
	}
	winner, loser := lines[0], lines[1]
	if sameHeading(loser.Name, row.At(b.winner)) {
		winner, loser = loser, winner
	}
	switch {
	case !sameHeading(winner.Name, row.At(b.winner)) || winner.Score.Points >= loser.Score.Points:
	case b.byOutcome:
		winner.Score, loser.Score = loser.Score, winner.Score
	default:
		b.Warnings.Add(winner.Place, "%s is named as the winner, but is given %d against %d, and so loses",
			winner.Name, winner.Score.Points, loser.Score.Points)
	}
}
