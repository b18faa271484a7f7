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

	Reported  Action = "reported"
	Confirmed Action = "confirmed"
	Disputed  Action = "disputed"
	Discarded Action = "discarded" // a report that had not been confirmed
	Settled   Action = "settled"   // by an organiser who typed the totals

	Adjusted   Action = "adjusted"
	Unadjusted Action = "unadjusted"
	Finished   Action = "finished"
	Reopened   Action = "reopened"
)

// Correction is one line of a season's log. It keeps names as they were. What it is not about is zero.
type Correction struct {
	At     time.Time
	By     uuid.UUID
	Action Action
	Reason string
	Round  int
	Table  string
	Member uuid.UUID
	Name   string
	Points float64 // of a penalty or a bonus
	// Equal results share their memory, since one import may correct 200,000.
	Old, New unique.Handle[Result]
}

// record logs that a seat, as it is given, now has another result or none.
func (d *Draft) record(action Action, reason string, r *Round, t *Table, seat Seat, now Result) {
	if seat.Empty() {
		return
	}
	d.write(Correction{Action: action, Reason: reason, Round: r.Number, Table: t.Label, Member: seat.Member}, seat.Result, now)
}

// note logs something that changes no result.
func (d *Draft) note(entry Correction) { d.write(entry, Result{}, Result{}) }

func (d *Draft) write(entry Correction, old, now Result) {
	entry.At, entry.By, entry.Old, entry.New = d.by.At, d.by.Player, unique.Make(old), unique.Make(now)
	if entry.Member != uuid.Nil {
		entry.Name = d.Roster.Member(entry.Member).Name
	}
	d.log = append(d.log, entry)
}

// recordRemoval logs the results of a table that is about to go.
func (d *Draft) recordRemoval(r *Round, t *Table) {
	for _, seat := range t.Seats {
		if seat.HasResult() {
			d.record(Removed, "", r, t, seat, Result{})
		}
	}
}
