package league

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/names"
	"valyum/domain/series"
)

// Round is one sitting of a season. A member has at most one seat in it.
type Round struct {
	Number   int
	DrawID   uuid.UUID // shared by rounds that one request made
	Date     time.Time
	ClosesAt time.Time
	Closed   bool
	Held     bool // kept from the standings until it is complete
	Tables   []*Table
	Byes     []uuid.UUID
}

// Table is one match.
type Table struct {
	Label       string
	Seats       []*Seat   // if there is a game, in the order of its seats
	GameID      uuid.UUID // the first game, if the match is played or kept in the service
	ChallengeID uuid.UUID // if each member plays alone on the same dice
	Running     bool      // whether that match is online and not yet over
	Voided      bool
}

// Seat is one member's part in a match.
type Seat struct {
	Member uuid.UUID
	Result
	Corrected bool // by hand in the service, so that neither a game nor an unconfirmed import overwrites it
}

// Status is how a member's match ended.
type Status string

// The statuses.
const (
	Played     Status = ""
	NoShow     Status = "no_show"
	Left       Status = "left"
	Unfinished Status = "unfinished" // the others left
)

// Score is points, if they are known.
type Score struct {
	Points int
	Known  bool
}

// Result is what a member scored. The zero value is no result yet.
type Result struct {
	// Scores has the whole match at 0 or, in a series, its games at 1 to 3.
	Scores [1 + series.Length]Score
	Status Status
	LeftAt int // among leavers, higher for a later one
}

// Total adds the scores.
func (r Result) Total() (total int) {
	for _, score := range r.Scores {
		total += score.Points
	}
	return total
}

// Complete reports whether nothing is missing.
func (r Result) Complete() bool {
	return r.Status != Played || r.Scores[0].Known || !slices.Contains(r.Scores[1:], Score{})
}

// Complete reports whether the table has every result.
func (t *Table) Complete() bool {
	return !slices.ContainsFunc(t.Seats, func(s *Seat) bool { return !s.Complete() })
}

// inService reports whether the results come from games.
func (t *Table) inService() bool { return t.GameID != uuid.Nil || t.ChallengeID != uuid.Nil }

// begun reports whether there is anything at the table that moving people would lose.
func (t *Table) begun() bool {
	return t.inService() || slices.ContainsFunc(t.Seats, func(s *Seat) bool { return s.Result != Result{} })
}

func (t *Table) seatOf(member uuid.UUID) *Seat {
	if i := slices.IndexFunc(t.Seats, func(s *Seat) bool { return s.Member == member }); i >= 0 {
		return t.Seats[i]
	}
	return nil
}

// Complete reports whether every table has its result or is void.
func (r *Round) Complete() bool {
	return len(r.Tables) > 0 && !slices.ContainsFunc(r.Tables, func(t *Table) bool { return !t.Voided && !t.Complete() })
}

// HeldBack reports whether only organisers may see the round's results.
func (r *Round) HeldBack() bool { return r.Held && !r.Complete() }

func (r *Round) tableOf(member uuid.UUID) *Table {
	if i := slices.IndexFunc(r.Tables, func(t *Table) bool { return t.seatOf(member) != nil }); i >= 0 {
		return r.Tables[i]
	}
	return nil
}

func (r *Round) table(label string) (*Table, error) {
	if i := slices.IndexFunc(r.Tables, func(t *Table) bool { return tableKey(t.Label) == tableKey(label) }); i >= 0 {
		return r.Tables[i], nil
	}
	return nil, fault.NotFound.At("table", "round %d has no table %q", r.Number, label)
}

// vacate removes a member's seat unless they have played in it. An opponent left alone gets a bye.
func (r *Round) vacate(member uuid.UUID) bool {
	t := r.tableOf(member)
	if t == nil || t.GameID != uuid.Nil || t.seatOf(member).Result != (Result{}) {
		return false
	}
	t.Seats = slices.DeleteFunc(t.Seats, func(s *Seat) bool { return s.Member == member })
	if len(t.Seats) == 1 && !t.begun() {
		r.Byes, t.Seats = append(r.Byes, t.Seats[0].Member), nil
	}
	r.Tables = slices.DeleteFunc(r.Tables, func(t *Table) bool { return len(t.Seats) == 0 })
	return true
}

// dropCopy removes a seat whose result stands at the table under another name too.
func (t *Table) dropCopy(copied, original uuid.UUID) bool {
	if t.inService() || t.seatOf(original) == nil || t.seatOf(original).Result != t.seatOf(copied).Result {
		return false
	}
	t.Seats = slices.DeleteFunc(t.Seats, func(s *Seat) bool { return s.Member == copied })
	return true
}

// seat adds a table under the lowest free number.
func (r *Round) seat(members []uuid.UUID) *Table {
	t := &Table{}
	taken := map[string]bool{}
	for _, other := range r.Tables {
		taken[other.Label] = true
	}
	for n := 1; t.Label == "" || taken[t.Label]; n++ {
		t.Label = strconv.Itoa(n)
	}
	for _, member := range members {
		t.Seats = append(t.Seats, &Seat{Member: member})
	}
	r.Tables = append(r.Tables, t)
	return t
}

func tableKey(label string) string { return names.Key(strings.TrimSpace(label)) }
