package competition

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// reportingOff is said to a player and to whoever holds a table's code, under different fault codes.
const reportingOff = "in this season the organisers enter the results: give them your table's totals"

var (
	errReportingOff = fault.Forbidden.New(reportingOff)
	errNotAtTable   = fault.Forbidden.New("only someone at this table may do that")
	errNoShow       = fault.Forbidden.New("you are a no-show at this table: if that is wrong, tell an organiser")
)

// SubmitReport takes a table's totals from a player who sits there. A seat that is left out keeps what was reported before.
// With seen, it replaces no other report that someone else made.
func (s *Season) SubmitReport(by Actor, ref TableRef, seen *uuid.UUID, typed []TypedResult, reason string) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		if err := d.checkTookPart(t, by.Player); err != nil {
			return err
		}
		if err := d.checkTakesReports(t); err != nil {
			return err
		}
		changed, err := d.propose(r, t, typed)
		switch earlier := t.Report; {
		case err != nil:
			return err
		case changed && earlier != nil && earlier.By != by.Player && seen != nil && *seen != earlier.ID:
			return errReportChanged
		case changed || earlier.By == uuid.Nil:
			d.replaceReport(r, t, reason)
		case earlier.By != by.Player: // two who typed the same totals agree
			return d.confirm(r, t, Party{Player: by.Player})
		}
		return nil
	})
}

// SubmitByCode takes a table's totals from whoever holds its printed sheet, for an organiser to confirm.
func (s *Season) SubmitByCode(by Actor, code TableCode, typed []TypedResult, reason string) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		r, t, err := d.TableOfCode(code)
		if err != nil {
			return err
		}
		if !t.TakesCodedReport() {
			return fault.LeagueConflict.New("a player has already reported the totals of table %s: if they are wrong, tell an organiser", t.Label)
		}
		changed, err := d.propose(r, t, typed)
		if err == nil && changed {
			d.replaceReport(r, t, reason)
		}
		return err
	})
}

// TakesCodedReport is false once a player has reported, or disputed: anyone could have seen the sheet.
func (t *Table) TakesCodedReport() bool {
	return t.Report == nil || t.Report.By == uuid.Nil && t.Report.Objector == uuid.Nil
}

func (s *Season) checkTakesReports(t *Table) error {
	switch {
	case s.Finished():
		return errFinished
	case !s.PlayersReport():
		return errReportingOff
	case t.Voided:
		return errVoid(t)
	case t.ScoredByGames():
		return fault.LeagueConflict.New("table %s has a game here, which gives its result", t.Label)
	case t.Complete() && t.Report == nil:
		return errSettled(t)
	}
	return nil
}

func errSettled(t *Table) error {
	return fault.LeagueConflict.New("the result of table %s is in: if it is wrong, tell an organiser", t.Label)
}

// propose gives each open seat the result that is reported for it. What an organiser or a withdrawal gave a seat stays.
func (d *Draft) propose(r *Round, t *Table, typed []TypedResult) (changed bool, err error) {
	if err := d.checkTyped(r, t, typed); err != nil {
		return false, err
	}
	for _, entry := range typed {
		seat := t.seatOf(entry.Member)
		result := entry.resultFor(seat)
		switch {
		case seat.Proposed != nil && *seat.Proposed == result:
		case seat.Proposed != nil || !seat.Complete() && result.Extends(seat.Result):
			seat.Proposed, changed = &result, true
		case result.HasResult() && result != seat.Result:
			return false, fault.LeagueConflict.New("%s already has a result, which only an organiser can change", d.Roster.Member(seat.Member).Name)
		}
	}
	if i := slices.IndexFunc(t.Seats, func(s Seat) bool { return !s.AsReported().Complete() }); i >= 0 {
		return false, errIncomplete(d.Roster.Member(t.Seats[i].Member), t.Seats[i].AsReported())
	}
	return changed, nil
}

func errIncomplete(m *Member, given Result) error {
	if given.HasResult() {
		return fault.InvalidValue.At("results", "a game is missing for %s: give all three, or the series' total", m.Name)
	}
	return fault.InvalidValue.At("results", "a report needs everyone's result, and there is none for %s", m.Name)
}

// AsReported is the result that the seat has if its table's report is right.
func (s Seat) AsReported() Result { return *cmp.Or(s.Proposed, &s.Result) }

// replaceReport makes the seats' proposed results a new report. Even in a trusted season it needs confirming,
// unless it is the first from a player, or changes their own while that counts.
func (d *Draft) replaceReport(r *Round, t *Table, reason string) {
	earlier, player := cmp.Or(t.Report, &Report{}), d.by.Player
	report := &Report{ID: ids.New(), Status: ReportWaiting, At: d.by.At, By: player, Objector: earlier.Objector, Escalated: earlier.Escalated}
	switch {
	case earlier.Objector == uuid.Nil || player == earlier.By:
	case player == earlier.Objector && earlier.By != uuid.Nil:
		report.Objector = earlier.By
	default:
		report.Escalated = true
	}
	uncontested := t.TakesCodedReport() || earlier.By == player && earlier.Status == ReportCounted
	t.Report = report
	d.recordProposed(Reported, reason, r, t)
	if d.SelfReporting == ReportingTrusted && player != uuid.Nil && uncontested {
		t.countReport()
	}
}

func (d *Draft) recordProposed(action Action, reason string, r *Round, t *Table) {
	for _, seat := range t.Seats {
		if seat.Proposed != nil {
			d.record(action, reason, r, t, seat, *seat.Proposed)
		}
	}
}

func (t *Table) countReport() {
	for i, seat := range t.Seats {
		t.Seats[i].Result = seat.AsReported()
	}
	t.Report = &Report{ID: t.Report.ID, Status: ReportCounted, At: t.Report.At, By: t.Report.By}
}
