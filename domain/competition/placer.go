package competition

import (
	"slices"

	"github.com/google/uuid"
)

// Placer seats many members in one round with their results, as an import does, in constant time for each.
// Place each member at most once, and then call Done.
type Placer struct {
	draft   *Draft
	round   *Round
	byLabel map[string]*Table
	places  map[uuid.UUID]place
	changed map[uuid.UUID]bool // the members who have changed tables
	added   map[string]bool    // the labels of new tables
}

type place struct {
	table *Table
	index int
}

// Placer begins to change a round of the draft.
func (d *Draft) Placer(r *Round) *Placer {
	p := &Placer{
		draft: d, round: r,
		byLabel: map[string]*Table{}, places: map[uuid.UUID]place{}, changed: map[uuid.UUID]bool{}, added: map[string]bool{},
	}
	for _, t := range r.Tables {
		p.byLabel[TableKey(t.Label)] = t
		for i, seat := range t.Seats {
			p.places[seat.Member] = place{t, i}
		}
	}
	return p
}

// TableOf returns a member's table, or nil.
func (p *Placer) TableOf(member uuid.UUID) *Table { return p.places[member].table }

// SeatOf returns a member's seat, or the zero value.
func (p *Placer) SeatOf(member uuid.UUID) Seat {
	if at, seated := p.places[member]; seated {
		return at.table.Seats[at.index]
	}
	return Seat{}
}

// Table returns the table with a label, after adding it if need be.
func (p *Placer) Table(label string) *Table {
	key := TableKey(label)
	if p.byLabel[key] == nil {
		p.byLabel[key], p.added[label] = &Table{Label: label}, true
		p.round.Tables = append(p.round.Tables, p.byLabel[key])
	}
	return p.byLabel[key]
}

// Place gives a member a result at a table, or with no table takes them out of the round. A result that they had is logged.
func (p *Placer) Place(member uuid.UUID, to *Table, result Result, reason string) {
	from, old := p.TableOf(member), p.SeatOf(member)
	switch {
	case !old.HasResult() || from == to && result.Extends(old.Result):
	case to == nil:
		p.draft.record(Corrected, reason, p.round, from, old, result)
	case result == old.Result:
		p.draft.record(Moved, reason, p.round, to, old, result)
	default:
		p.draft.record(Corrected, reason, p.round, to, old, result)
	}
	if from != to {
		p.changed[member] = true
		delete(p.places, member)
	}
	if to == nil {
		return
	}
	if from != to {
		to.addSeat(member)
		p.places[member] = place{to, len(to.Seats) - 1}
	}
	seat := &to.Seats[p.places[member].index]
	seat.override(to, result)
	seat.Corrected = to.ScoredByGames()
}

// Done removes the seats and byes that members have left.
func (p *Placer) Done() {
	r := p.round
	for _, t := range r.Tables {
		t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool { return p.changed[s.Member] && p.TableOf(s.Member) != t })
		t.Seats = slices.Clone(t.Seats) // without the room that it had for those who came and those who left
	}
	r.removeTablesWithoutSeats()
	r.Byes = slices.DeleteFunc(r.Byes, func(member uuid.UUID) bool { return p.changed[member] })
	r.Vacancies = slices.DeleteFunc(r.Vacancies, func(v Vacancy) bool { return p.changed[v.Member] || p.added[v.Table] })
}
