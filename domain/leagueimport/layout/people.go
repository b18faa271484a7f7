package layout

import (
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

func (b *blockReader) readNames(row Row) {
	before := len(b.Names)
	for i, s := range b.seats {
		name := s.nameIn(row)
		again := i > 0 && s.name >= 0 && s.name == b.seats[i-1].name || s.person != "" && b.hasPlayed(name)
		if name != "" && !again && b.checkName(row, s) {
			b.Names = append(b.Names, b.newLine(row, name))
			b.noteID(row, s, b.Names[len(b.Names)-1])
			if s.name >= 0 && isProse(name) && !b.options.IsMember(name) && !b.writesProse(s.name) {
				b.Warnings.Add(b.place(row), "%q reads like a note, but is taken as a name", name)
			}
		}
	}
	if len(b.Names) == before && b.layout != NamesAcross {
		b.skip(row, "this row has no name")
		return
	}
	b.tallyRow(row)
}

// writesProse reports whether a column's names mostly read like notes, as the names of teams may.
func (b *blockReader) writesProse(column int) bool {
	c := b.columns[column]
	return c.mostly(c.prose)
}

func (b *blockReader) checkName(row Row, s *seat) bool {
	for _, cell := range []string{row.At(s.firstName), row.At(s.name), s.person} {
		switch {
		case isError(cell) && (!b.exported || !b.options.IsMember(cell)):
			b.Problems.Add(b.place(row), "the name is the error %s", cell)
		case strings.ContainsRune(cell, '\ufffd'):
			b.Problems.Suggest(CharsetSetting, b.place(row), "the name %q cannot be read in this encoding", cell)
		case s.name >= 0 && row.kind(s.name) == Uncomputed:
			b.checkFormulas(row)
		default:
			continue
		}
		return false
	}
	return true
}
