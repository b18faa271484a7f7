package competition

import (
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"
)

// Round is one night of a season. A member has at most one seat or bye in it.
type Round struct {
	Number int
	Stage  int       // 0 for a regular round; otherwise its place in the playoff, from 1
	DrawID uuid.UUID // shared by rounds that one request made
	Date   time.Time
	Meeting
	ClosesAt time.Time
	Closed   bool
	Held     bool // kept from the standings until it is complete
	Tables   []*Table
	Byes     []uuid.UUID
	Replies  []Reply

	// These remember what withdrawals and merges changed, so that they can be undone.
	Vacancies []Vacancy
	Merges    []Merge
}

// InPlayoff reports whether the round is one of a playoff's, which do not count in the standings.
func (r *Round) InPlayoff() bool { return r.Stage > 0 }

// Complete reports whether every table has its result or is void.
func (r *Round) Complete() bool {
	return len(r.Tables) > 0 && !slices.ContainsFunc(r.Tables, func(t *Table) bool { return !t.Voided && !t.Complete() })
}

// HeldBack reports whether only organisers may see the round's results.
func (r *Round) HeldBack() bool { return r.Held && !r.Complete() }

// PaperTables lists the tables that need a printed sheet: those at which someone is to play, and not online.
func (r *Round) PaperTables() (tables []*Table) {
	for _, t := range r.OccupiedTables() {
		if !t.Running && !t.Voided && len(t.Expected()) > 0 {
			tables = append(tables, t)
		}
	}
	return tables
}

// OccupiedTables leaves out any table at which merges have left only empty seats.
func (r *Round) OccupiedTables() []*Table {
	return slices.DeleteFunc(slices.Clone(r.Tables), func(t *Table) bool {
		return !slices.ContainsFunc(t.Seats, func(s Seat) bool { return !s.Empty() })
	})
}

// Begun reports whether any table has a game or a result.
func (r *Round) Begun() bool { return slices.ContainsFunc(r.Tables, (*Table).Begun) }

func (r *Round) clone() *Round {
	copied := *r
	copied.Byes, copied.Vacancies, copied.Merges = slices.Clone(r.Byes), slices.Clone(r.Vacancies), slices.Clone(r.Merges)
	copied.Replies, copied.Tables = slices.Clone(r.Replies), slices.Clone(r.Tables)
	for i, t := range r.Tables {
		copied.Tables[i] = new(*t)
		copied.Tables[i].Seats = slices.Clone(t.Seats)
	}
	return &copied
}

func (r *Round) equal(other *Round) bool {
	return r.Date.Equal(other.Date) && r.ClosesAt.Equal(other.ClosesAt) && r.Closed == other.Closed && r.Held == other.Held &&
		r.Stage == other.Stage && r.DrawID == other.DrawID && r.Meeting == other.Meeting && slices.Equal(r.Replies, other.Replies) &&
		slices.Equal(r.Byes, other.Byes) && slices.Equal(r.Vacancies, other.Vacancies) && slices.Equal(r.Merges, other.Merges) &&
		slices.EqualFunc(r.Tables, other.Tables, (*Table).Equal)
}

// findTable returns the first table that matches, or nil.
func (r *Round) findTable(matches func(*Table) bool) *Table {
	if i := slices.IndexFunc(r.Tables, matches); i >= 0 {
		return r.Tables[i]
	}
	return nil
}

func (r *Round) tableOf(member uuid.UUID) *Table {
	return r.findTable(func(t *Table) bool { return t.seatOf(member) != nil })
}

func (r *Round) tableLabelled(label string) *Table {
	return r.findTable(func(t *Table) bool { return t.Label == label })
}

func (r *Round) hasBye(member uuid.UUID) bool { return slices.Contains(r.Byes, member) }

func (r *Round) hasPlace(member uuid.UUID) bool { return r.tableOf(member) != nil || r.hasBye(member) }

func (r *Round) removeBye(member uuid.UUID) {
	r.Byes = slices.DeleteFunc(r.Byes, func(m uuid.UUID) bool { return m == member })
}

// addTables seats each group at a new table, under the lowest numbers that are neither in use nor kept for a member's return.
func (r *Round) addTables(groups [][]uuid.UUID) (added []*Table) {
	taken := map[string]bool{}
	for _, t := range r.Tables {
		taken[t.Label] = true
	}
	for _, v := range r.Vacancies {
		taken[v.Table] = true
	}
	number := 1
	for _, members := range groups {
		for taken[strconv.Itoa(number)] {
			number++
		}
		taken[strconv.Itoa(number)] = true
		added = append(added, r.addTable(strconv.Itoa(number), members))
	}
	return added
}

func (r *Round) addTable(label string, members []uuid.UUID) *Table {
	t := &Table{Label: label}
	for _, member := range members {
		t.addSeat(member)
	}
	r.insertTable(t)
	return t
}

// insertTable adds a table before those with higher numbers.
func (r *Round) insertTable(t *Table) {
	i := len(r.Tables)
	for i > 0 && numberOf(r.Tables[i-1]) > numberOf(t) {
		i--
	}
	r.Tables = slices.Insert(r.Tables, i, t)
}

// numberOf is 0 for a table whose label, from a file, is not a number.
func numberOf(t *Table) int {
	number, _ := strconv.Atoi(t.Label)
	return number
}

func (r *Round) removeTablesWithoutSeats() {
	r.Tables = slices.DeleteFunc(r.Tables, func(t *Table) bool { return len(t.Seats) == 0 })
}
