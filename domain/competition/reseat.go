package competition

import (
	"fmt"
	"maps"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Reseat gives a round the tables listed. Each one that continues an existing table keeps its label, its results
// and the order of its seats, so that printed sheets still match. A wholly new seating is taken in the order listed.
func (s *Season) Reseat(by Actor, number int, groups [][]uuid.UUID) (*Change, error) {
	return s.editRound(by, number, func(d *Draft, r *Round) error {
		if r.InPlayoff() {
			return errPlayoffRound(r)
		}
		plan, err := d.newReseating(r, groups)
		if err != nil {
			return err
		}
		if err := plan.matchBegunTables(d); err != nil {
			return err
		}
		if plan.isWhollyNew() {
			plan.matchInOrder()
		} else {
			plan.matchOtherTables()
		}
		plan.apply()
		return nil
	})
}

// reseating pairs the listed groups of members with the tables that they continue.
type reseating struct {
	round   *Round
	groups  [][]uuid.UUID
	groupOf map[uuid.UUID]int
	tableOf map[uuid.UUID]*Table // before the reseating
	tables  []*Table             // for each group, the table that it continues, or nil
	kept    map[*Table]bool
}

func (d *Draft) newReseating(r *Round, groups [][]uuid.UUID) (*reseating, error) {
	listed := slices.Concat(groups...)
	if err := d.Roster.checkListed("tables", listed); err != nil {
		return nil, err
	}
	p := &reseating{
		round: r, groups: groups, tables: make([]*Table, len(groups)),
		groupOf: map[uuid.UUID]int{}, tableOf: map[uuid.UUID]*Table{}, kept: map[*Table]bool{},
	}
	for _, t := range r.Tables {
		for _, seat := range t.Occupied() {
			p.tableOf[seat.Member] = t
		}
	}
	for i, members := range groups {
		for _, member := range members {
			p.groupOf[member] = i
		}
		alreadyAlone := len(members) == 1 && p.tableOf[members[0]] != nil && len(p.tableOf[members[0]].Occupied()) == 1
		if len(members) < 2 && !alreadyAlone {
			return nil, fault.InvalidValue.At(fmt.Sprintf("tables[%d]", i), "a table seats at least two members")
		}
	}
	newcomers := slices.DeleteFunc(listed, func(member uuid.UUID) bool { return p.tableOf[member] != nil })
	return p, d.Roster.checkNotBanned(newcomers)
}

// fixedSeats lists the seats that cannot leave a table without losing a game, a result or a report.
func (t *Table) fixedSeats() []Seat {
	return slices.DeleteFunc(t.Occupied(), func(s Seat) bool { return !t.ScoredByGames() && !s.HasResult() && s.Proposed == nil })
}

// groupsOf counts how many of the seats' members are in each group.
func (p *reseating) groupsOf(seats []Seat) map[int]int {
	counts := map[int]int{}
	for _, seat := range seats {
		if group, listed := p.groupOf[seat.Member]; listed {
			counts[group]++
		}
	}
	return counts
}

// match lets a group continue a table, unless either is taken.
func (p *reseating) match(group int, t *Table) {
	if p.tables[group] == nil && !p.kept[t] {
		p.tables[group], p.kept[t] = t, true
	}
}

// matchBegunTables keeps each table whose fixed seats are listed together. Any other is refused, unless it is void:
// then it stays if none of those is listed, and otherwise its results go to the log.
func (p *reseating) matchBegunTables(d *Draft) error {
	for _, voided := range []bool{false, true} {
		for _, t := range p.round.Tables {
			fixed := t.fixedSeats()
			if t.Voided != voided || len(fixed) == 0 {
				continue
			}
			groups := p.groupsOf(fixed)
			for group, count := range groups {
				if count == len(fixed) && (!t.ScoredByGames() || count == len(p.groups[group])) {
					p.match(group, t)
				}
			}
			switch {
			case p.kept[t]:
			case !t.Voided:
				return errBegun(t)
			case len(groups) == 0:
				p.kept[t] = true
			default:
				d.recordRemoval(p.round, t)
			}
		}
	}
	return nil
}

// isWhollyNew reports whether every table changes and none is dissolved, in a round that has not begun.
func (p *reseating) isWhollyNew() bool {
	return len(p.groups) >= len(p.round.Tables) && !slices.ContainsFunc(p.round.Tables, func(t *Table) bool {
		group, listed := p.groupOf[t.Seats[0].Member]
		unchanged := listed && len(p.groups[group]) == len(t.Seats) && p.groupsOf(t.Seats)[group] == len(t.Seats)
		return unchanged || t.Begun() || t.Voided
	})
}

func (p *reseating) matchInOrder() {
	for i, t := range p.round.Tables {
		t.Seats = nil
		p.match(i, t)
	}
}

// matchOtherTables gives each table to the group that has most of its members or, failing that, to the first that has any.
// A void table stays only with all its members, or if none is listed.
func (p *reseating) matchOtherTables() {
	open := slices.DeleteFunc(slices.Clone(p.round.Tables), func(t *Table) bool { return len(t.fixedSeats()) > 0 })
	for _, t := range open {
		seats := t.Occupied()
		groups := p.groupsOf(seats)
		for group, count := range groups {
			if count == len(seats) || 2*count > len(seats) && !t.Voided {
				p.match(group, t)
			}
		}
		if len(groups) == 0 && t.Voided {
			p.kept[t] = true
		}
	}
	for _, t := range slices.DeleteFunc(open, func(t *Table) bool { return t.Voided }) {
		for _, group := range slices.Sorted(maps.Keys(p.groupsOf(t.Seats))) {
			p.match(group, t)
		}
	}
}

func (p *reseating) apply() {
	r := p.round
	r.Tables = slices.DeleteFunc(r.Tables, func(t *Table) bool { return !p.kept[t] })
	for _, t := range r.Tables {
		t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool {
			group, listed := p.groupOf[s.Member]
			return listed && p.tables[group] != t
		})
	}
	var fresh [][]uuid.UUID
	for i, members := range p.groups {
		if p.tables[i] == nil {
			fresh = append(fresh, members)
		} else {
			p.tables[i].reseat(members)
		}
	}
	p.updateByes()
	r.addTables(fresh)
}

// updateByes takes the byes of those who now have a seat, and gives them back to those who have lost it again.
func (p *reseating) updateByes() {
	r := p.round
	listed := func(member uuid.UUID) bool { _, found := p.groupOf[member]; return found }
	r.Vacancies = slices.DeleteFunc(r.Vacancies, func(v Vacancy) bool { return listed(v.Member) && p.tableOf[v.Member] == nil })
	for _, member := range r.Byes {
		if listed(member) {
			r.Vacancies = append(r.Vacancies, Vacancy{Member: member})
		}
	}
	r.Byes = slices.DeleteFunc(r.Byes, listed)
	for _, v := range slices.Clone(r.Vacancies) {
		if p.tableOf[v.Member] != nil && !listed(v.Member) {
			r.reclaim(v.Member)
		}
	}
}

// reseat gives a table the members listed. Those who stay keep their order, and newcomers follow.
func (t *Table) reseat(members []uuid.UUID) {
	t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool { return !s.Empty() && !slices.Contains(members, s.Member) })
	for _, member := range members {
		if t.seatOf(member) == nil {
			t.addSeat(member)
		}
	}
}
