package competition

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

var errNoReason = fault.InvalidValue.At("reason", "give a reason, for the season's log")

// TypedResult is a member's result as a person gives it. The zero result clears the one that is there.
type TypedResult struct {
	Member uuid.UUID
	Result
}

// resultFor completes the result for its seat. Nobody types the order of leaving,
// so a member who had already left keeps their place in it, and any other leaver counts as the first.
func (typed TypedResult) resultFor(seat *Seat) Result {
	result := typed.Result
	if result.Status == Left {
		result.LeftAt = cmp.Or(result.LeftAt, seat.LeftAt, 1)
	}
	return result
}

// Revision changes with what typed results could overwrite unseen: the table's members, their results, its game and its report.
func (t *Table) Revision() string {
	digest := fnv.New64a()
	fmt.Fprint(digest, t.GameID)
	for _, seat := range t.Seats {
		fmt.Fprint(digest, seat.Member, seat.Result)
	}
	if t.Report != nil {
		fmt.Fprint(digest, t.Report.ID)
	}
	return strconv.FormatUint(digest.Sum64(), 36)
}

// CheckRevision refuses results typed for a table that has changed since, unless they change nothing, as a repeat does.
func (s *Season) CheckRevision(ref TableRef, seen string, typed []TypedResult) error {
	_, t, err := s.Table(ref)
	if err != nil || t.Revision() == seen {
		return err
	}
	differs := func(entry TypedResult) bool {
		seat := t.seatOf(entry.Member)
		return seat == nil || seat.Result != entry.resultFor(seat)
	}
	if t.Report != nil || slices.ContainsFunc(typed, differs) {
		return fault.StaleVersion.At("revision", "table %s has changed since you read it: check it, and save again", t.Label)
	}
	return nil
}

// EnterResults writes results for some of a table's seats. Changing one that is there is a correction, and takes a reason.
func (s *Season) EnterResults(by Actor, ref TableRef, typed []TypedResult, reason string) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		if err := d.checkTyped(r, t, typed); err != nil {
			return err
		}
		for _, entry := range typed {
			seat := t.seatOf(entry.Member)
			if err := d.enter(r, t, seat, entry.resultFor(seat), reason); err != nil {
				return err
			}
		}
		if t.Complete() && len(typed) > 0 { // even the same totals settle a dispute
			d.settleReport(r, t, reason)
		}
		return nil
	})
}

func (s *Season) checkTyped(r *Round, t *Table, typed []TypedResult) error {
	judge, seen := s.In(r).Judge(), map[uuid.UUID]bool{}
	for i, entry := range typed {
		field := fmt.Sprintf("results[%d]", i)
		if entry.Member == uuid.Nil || t.seatOf(entry.Member) == nil || seen[entry.Member] {
			return fault.InvalidValue.At(field+".member_id", "only the members at table %s can have a result there, one each", t.Label)
		}
		seen[entry.Member] = true
		if objection, objects := judge.Objection(entry.Result); objects {
			return fault.ImpossiblePoints.Refuse(field, objection)
		}
	}
	return nil
}

func (d *Draft) enter(r *Round, t *Table, seat *Seat, result Result, reason string) error {
	if seat.Result == result {
		return nil
	}
	corrects := !result.Extends(seat.Result)
	if corrects && strings.TrimSpace(reason) == "" {
		return errNoReason
	}
	before := *seat
	if result.HasResult() {
		seat.override(t, result)
		seat.Corrected = seat.Corrected || corrects || t.ScoredByGames()
	} else { // a seat that is cleared is left to its game again
		seat.Result, seat.Reported = *cmp.Or(seat.Reported, &Result{}), nil
		seat.Corrected, seat.Withdrawn, seat.Walkover = false, false, false
	}
	if corrects {
		d.record(Corrected, reason, r, t, before, seat.Result)
	}
	return nil
}

// SetVoid takes a table out of the standings, or puts it back.
func (s *Season) SetVoid(by Actor, ref TableRef, voided bool, reason string) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error { return d.setVoid(r, t, voided, reason) })
}

func (d *Draft) setVoid(r *Round, t *Table, voided bool, reason string) error {
	if strings.TrimSpace(reason) == "" {
		return errNoReason
	}
	if t.Voided == voided {
		return nil
	}
	action := Restored
	if voided {
		action = Voided
	}
	for _, seat := range t.Seats {
		d.record(action, reason, r, t, seat, seat.Result)
	}
	t.Voided = voided
	return nil
}
