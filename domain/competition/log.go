package competition

import (
	"time"
	"unique"

	"github.com/google/uuid"
)

// Action is what a correction did.
type Action string

// The actions.
const (
	Corrected Action = "corrected"
	Moved     Action = "moved"
	Voided    Action = "voided"
	Restored  Action = "restored"
	Removed   Action = "removed" // with its seat
	Withdrew  Action = "withdrew"
	Returned  Action = "returned"
	Merged    Action = "merged"
	Unmerged  Action = "unmerged"
)

// Correction is one line of a season's log. It keeps names as they were.
type Correction struct {
	At     time.Time
	By     uuid.UUID
	Action Action
	Reason string
	Round  int
	Table  string
	Member uuid.UUID
	Name   string
	// Equal results share their memory, since one import may correct 200,000.
	Old, New unique.Handle[Result]
}

// record logs that a seat, as it is given, now has another result or none.
func (d *Draft) record(action Action, reason string, r *Round, t *Table, seat Seat, now Result) {
	if seat.Empty() {
		return
	}
	d.log = append(d.log, Correction{
		At: d.by.At, By: d.by.Player, Action: action, Reason: reason, Round: r.Number, Table: t.Label,
		Member: seat.Member, Name: d.Roster.Member(seat.Member).Name, Old: unique.Make(seat.Result), New: unique.Make(now),
	})
}

// recordRemoval logs the results of a table that is about to go.
func (d *Draft) recordRemoval(r *Round, t *Table) {
	for _, seat := range t.Seats {
		if seat.HasResult() {
			d.record(Removed, "", r, t, seat, Result{})
		}
	}
}
