package competition

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"valyum/domain/names"
)

// Table is one match.
type Table struct {
	Label       string
	Seats       []Seat    // if there is a game, in the order of its seats
	GameID      uuid.UUID // the first game, if the match is played or kept in the service
	ChallengeID uuid.UUID // if each member plays alone on the same dice
	Running     bool      // whether that match is online and not yet over
	Voided      bool
	Report      *Report // nil if there is none. What it points to never changes.
}

// Seat is one member's part in a match.
type Seat struct {
	Member uuid.UUID
	Result
	Position  int       // orders the table's seats, from 1; a member who leaves keeps theirs for their return
	Corrected bool      // by hand in the service, so that neither a game nor an unconfirmed import overwrites it
	Withdrawn bool      // whether the result is a no-show that only their withdrawal caused
	Walkover  bool      // whether the result only says that, in a playoff, nobody came to play them
	Entrant   uuid.UUID // in a challenge, the player who was admitted for the member
	// Reported is the game's own result under a corrected one, or nil. What it points to never changes.
	Reported *Result
	// Proposed is the result that the table's report gives the seat, or nil. What it points to never changes.
	Proposed *Result
}

// override gives a seat a result by hand, and keeps any that its game has reported.
func (s *Seat) override(t *Table, result Result) {
	if t.ScoredByGames() && !s.Corrected && !s.Withdrawn && s.HasResult() {
		s.Reported = new(s.Result)
	}
	s.Result, s.Withdrawn, s.Walkover = result, false, false
}

// byWithdrawal reports whether a withdrawal, and not a match, gave the seat its result.
func (s Seat) byWithdrawal() bool { return s.Withdrawn || s.Walkover }

// Empty reports whether the seat's member was merged into one who sat elsewhere. It counts as nobody's no-show.
func (s Seat) Empty() bool { return s.Member == uuid.Nil }

func emptySeat(position int) Seat { return Seat{Position: position, Result: Result{Status: NoShow}} }

// TableKey is the same for all spellings of a table's label.
func TableKey(label string) string { return names.Key(strings.TrimSpace(label)) }

// Occupied lists the seats that are not empty.
func (t *Table) Occupied() []Seat { return slices.DeleteFunc(slices.Clone(t.Seats), Seat.Empty) }

// Expected lists the seats of those who are to play: not those who have withdrawn, nor one whom they left alone.
func (t *Table) Expected() []Seat {
	return slices.DeleteFunc(t.Occupied(), Seat.byWithdrawal)
}

// Complete reports whether the table has every result.
func (t *Table) Complete() bool {
	return !slices.ContainsFunc(t.Seats, func(s Seat) bool { return !s.Complete() })
}

// ScoredByGames reports whether the results come from games.
func (t *Table) ScoredByGames() bool { return t.GameID != uuid.Nil || t.ChallengeID != uuid.Nil }

// Begun reports whether the table has a game, a result or a report.
func (t *Table) Begun() bool {
	return t.ScoredByGames() || t.Report != nil || slices.ContainsFunc(t.Seats, Seat.HasResult)
}

// State says what a table waits for.
type State string

// The states.
const (
	TableMissing  State = "missing" // some results
	TablePlaying  State = "playing"
	TableWaiting  State = "waiting" // for its report to be confirmed
	TableDisputed State = "disputed"
	TableDone     State = "done"
	TableVoid     State = "void"
)

// State returns what the table waits for.
func (t *Table) State() State {
	switch {
	case t.Voided:
		return TableVoid
	case t.hasOpenReport() && t.Report.Status == ReportDisputed:
		return TableDisputed
	case t.hasOpenReport():
		return TableWaiting
	case t.Complete():
		return TableDone
	case t.ScoredByGames():
		return TablePlaying
	}
	return TableMissing
}

// Equal reports whether two tables are the same in everything.
func (t *Table) Equal(other *Table) bool {
	return t.Label == other.Label && t.GameID == other.GameID && t.ChallengeID == other.ChallengeID &&
		t.Running == other.Running && t.Voided == other.Voided && t.Report == other.Report && slices.Equal(t.Seats, other.Seats)
}

// seatOf returns a member's seat, or nil. The pointer is good until a seat is added or removed.
func (t *Table) seatOf(member uuid.UUID) *Seat {
	if i := slices.IndexFunc(t.Seats, func(s Seat) bool { return s.Member == member }); i >= 0 {
		return &t.Seats[i]
	}
	return nil
}

// addSeat seats a member after the others.
func (t *Table) addSeat(member uuid.UUID) {
	seat := Seat{Member: member, Position: 1}
	if len(t.Seats) > 0 {
		seat.Position += t.Seats[len(t.Seats)-1].Position
	}
	t.Seats = append(t.Seats, seat)
}

// insertSeat puts a seat back at its position. If another has taken it since, the later seats move up.
func (t *Table) insertSeat(seat Seat) {
	i := 0
	for i < len(t.Seats) && t.Seats[i].Position < seat.Position {
		i++
	}
	t.Seats = slices.Insert(t.Seats, i, seat)
	t.orderPositions()
}

// orderPositions raises any position that is not after the one before. Empty seats keep theirs, by which an unmerge finds them.
func (t *Table) orderPositions() {
	last := 0
	for i := range t.Seats {
		if seat := &t.Seats[i]; !seat.Empty() && seat.Position <= last {
			seat.Position = last + 1
		}
		last = max(last, t.Seats[i].Position)
	}
}

func (t *Table) removeSeat(member uuid.UUID) {
	t.Seats = slices.DeleteFunc(t.Seats, func(s Seat) bool { return s.Member == member })
}
