package competition

import (
	"slices"

	"github.com/google/uuid"
)

// Vacancy is a place in a round that a member can get back. A member has at most one, when:
//   - they have withdrawn from it;
//   - their last opponent has, and they are on a bye until one returns;
//   - they gave up a bye for a seat.
type Vacancy struct {
	Member   uuid.UUID
	Table    string // the label, which no new table takes meanwhile; empty for a bye
	Position int
	Voided   bool
}

// updateSeats takes a member who is not active out of the matches that they have not played, or gives an active one theirs back.
// A finished season stays as it is.
func (d rosterDraft) updateSeats(m *Member) {
	for season, r := range d.eachRound {
		if !m.Active() {
			r.removeReply(m.ID)
		}
		switch {
		case season.Finished():
			r.removeVacancy(m.ID) // a merge can have left one
		case m.Active():
			season.returnTo(r, m.ID)
		default:
			season.withdrawFrom(r, m.ID)
		}
	}
}

// withdrawFrom vacates a member's place. At a table that has begun they are a no-show instead, and a game or a report decides for itself.
func (d *Draft) withdrawFrom(r *Round, member uuid.UUID) {
	t := r.tableOf(member)
	switch {
	case r.InPlayoff(): // see settleAbsences
	case t == nil:
		// A bye in a round that has begun is history, unless it stands for a match that could still be played.
		if r.hasBye(member) && (!r.Begun() || r.vacancyOf(member) != nil) {
			r.vacate(member)
		}
	case !t.Begun():
		r.vacate(member)
	case t.GameID == uuid.Nil && t.Report == nil && !t.seatOf(member).HasResult():
		d.withdrawAsNoShow(r, t, member)
	}
}

func (d *Draft) withdrawAsNoShow(r *Round, t *Table, member uuid.UUID) {
	seat := t.seatOf(member)
	d.record(Withdrew, "", r, t, *seat, Result{Status: NoShow})
	seat.Status, seat.Withdrawn = NoShow, true
}

// makeNoShowsFinal keeps those who withdrew from getting their match back.
func (t *Table) makeNoShowsFinal() {
	for i := range t.Seats {
		t.Seats[i].Withdrawn = false
	}
}

// returnTo undoes withdrawFrom.
func (d *Draft) returnTo(r *Round, member uuid.UUID) {
	switch t := r.tableOf(member); {
	case r.InPlayoff(): // see settleAbsences
	case t == nil:
		r.reclaim(member)
	case t.seatOf(member).Withdrawn:
		d.clearAbsence(r, t, t.seatOf(member))
	}
}

func (d *Draft) clearAbsence(r *Round, t *Table, seat *Seat) {
	d.record(Returned, "", r, t, *seat, Result{})
	seat.Result, seat.Withdrawn, seat.Walkover = Result{}, false, false
}

// vacate turns a member's bye, or their seat at a table that has not begun, into a vacancy. An opponent left alone gets a bye.
func (r *Round) vacate(member uuid.UUID) {
	t := r.tableOf(member)
	if t == nil {
		r.removeBye(member)
		if r.vacancyOf(member) == nil {
			r.Vacancies = append(r.Vacancies, Vacancy{Member: member})
		}
		return
	}
	r.vacateSeat(t, member)
	if len(t.Seats) == 1 {
		alone := t.Seats[0].Member
		r.vacateSeat(t, alone)
		r.Byes = append(r.Byes, alone)
	}
	r.removeTablesWithoutSeats()
}

func (r *Round) vacateSeat(t *Table, member uuid.UUID) {
	r.removeVacancy(member)
	r.Vacancies = append(r.Vacancies, Vacancy{Member: member, Table: t.Label, Position: t.seatOf(member).Position, Voided: t.Voided})
	t.removeSeat(member)
}

// reclaim gives a member who has no place the one of their vacancy. They have missed a match that has begun without them.
// If their table is gone, it is set up again with an opponent who waits for it; until then, they have a bye.
func (r *Round) reclaim(member uuid.UUID) {
	if r.hasPlace(member) || r.vacancyOf(member) == nil {
		return
	}
	v := *r.vacancyOf(member)
	t := r.tableLabelled(v.Table)
	waiting := slices.IndexFunc(r.Vacancies, func(other Vacancy) bool { return other.Table == v.Table && r.hasBye(other.Member) })
	switch {
	case v.Table == "":
		r.removeVacancy(member)
		r.Byes = append(r.Byes, member)
	case t != nil && t.Begun():
		r.removeVacancy(member)
	case t != nil:
		r.fill(t, v)
	case waiting < 0:
		r.Byes = append(r.Byes, member)
	default:
		opponent := r.Vacancies[waiting]
		t = &Table{Label: v.Table, Voided: opponent.Voided}
		r.insertTable(t)
		r.removeBye(opponent.Member)
		r.fill(t, opponent)
		r.fill(t, v)
	}
}

func (r *Round) fill(t *Table, v Vacancy) {
	r.removeVacancy(v.Member)
	t.insertSeat(Seat{Member: v.Member, Position: v.Position})
}

func (r *Round) vacancyOf(member uuid.UUID) *Vacancy {
	if i := slices.IndexFunc(r.Vacancies, func(v Vacancy) bool { return v.Member == member }); i >= 0 {
		return &r.Vacancies[i]
	}
	return nil
}

func (r *Round) removeVacancy(member uuid.UUID) {
	r.Vacancies = slices.DeleteFunc(r.Vacancies, func(v Vacancy) bool { return v.Member == member })
}
