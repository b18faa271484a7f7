package layout

import (
	"fmt"
	"slices"
	"strings"

	"valyum/domain/names"
)

// people remembers who has appeared in a file.
type people struct {
	bySpelling map[string]spelling
	byKey      map[string]int32
	// ids has the first id of each person, and otherIDs a line at which they have another.
	ids      map[int32]string
	otherIDs map[int32]secondID
}

type spelling struct {
	name   string // a copy, so that a line does not keep its whole row in memory
	person int32
}

type secondID struct {
	line *Line
	id   string
}

func newPeople() people {
	return people{map[string]spelling{}, map[string]int32{}, map[int32]string{}, map[int32]secondID{}}
}

func (p people) find(name string) spelling {
	found, known := p.bySpelling[name]
	if !known {
		found.name = strings.Clone(name)
		key := names.PersonKey(found.name)
		if p.byKey[key] == 0 {
			p.byKey[key] = int32(len(p.byKey)) + 1
		}
		found.person = p.byKey[key]
		p.bySpelling[found.name] = found
	}
	return found
}

func (p people) hasPlayed(name string) bool { return p.byKey[names.PersonKey(name)] > 0 }

func (s *sheetReader) newLine(row Row, name string) *Line {
	found := s.find(name)
	return &Line{Place: s.place(row), Name: found.name, person: found.person}
}

func (p people) noteID(row Row, s *seat, line *Line) {
	id := row.At(s.id)
	if first := p.ids[line.person]; first == "" && id != "" {
		p.ids[line.person] = id
	} else if _, noted := p.otherIDs[line.person]; id != "" && id != first && !noted {
		p.otherIDs[line.person] = secondID{line, id}
	}
}

// noteNamesakes warns of a name with two ids. If most names have several, the column only numbers the rows or the seats.
func (p people) noteNamesakes(f *File) {
	if len(p.otherIDs) > 1 && 2*len(p.otherIDs) > len(p.ids) {
		return
	}
	for person, other := range p.otherIDs {
		f.Warnings.Add(other.line.Place, "%s has two ids, %s and %s, but is taken as one member: if they are two people, give them different names",
			other.line.Name, p.ids[person], other.id)
	}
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
		b.skip(row, "the match of row %d, from the other side", earlier.Row)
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
		b.Warnings.Add(winner.Place, "%s is named as the winner, but is given %d against %d, and so loses", winner.Name, winner.Score.Points, loser.Score.Points)
	}
}
