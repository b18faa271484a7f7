package competition

import (
	"strings"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

var (
	errWithOrganiser = fault.LeagueConflict.New("this report is disputed, so an organiser must settle it")
	errReportChanged = fault.StaleVersion.At("report_id", "the report has changed since you read it: check the new totals")
)

// ConfirmReport makes a table's reported totals count. An organiser's word also settles them. With seen, it confirms no other report.
func (s *Season) ConfirmReport(by Actor, organiser bool, ref TableRef, seen *uuid.UUID) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		if err := d.checkTookPart(t, by.Player); err != nil && !organiser {
			return err
		}
		if t.Report == nil && t.Complete() { // a repeat
			return nil
		}
		if err := checkSeen(t, seen); err != nil {
			return err
		}
		return d.confirm(r, t, Party{Player: by.Player, Organiser: organiser})
	})
}

func (d *Draft) confirm(r *Round, t *Table, who Party) error {
	if !t.hasOpenReport() {
		return nil
	}
	if err := d.checkMayConfirm(t, who); err != nil {
		return err
	}
	d.recordProposed(Confirmed, "", r, t)
	t.countReport()
	if who.Organiser {
		t.dropReport()
	}
	return nil
}

func (s *Season) checkMayConfirm(t *Table, who Party) error {
	switch report, absent := t.Report, s.checkTookPart(t, who.Player); {
	case t.Voided:
		return errVoid(t)
	case who.Organiser:
		return nil
	case absent != nil:
		return absent
	case !s.PlayersReport():
		return errReportingOff
	case report.By == who.Player:
		return fault.Forbidden.New("you made this report: another player at the table, or an organiser, must confirm it")
	case report.Status == ReportDisputed || report.Escalated:
		return errWithOrganiser
	case report.By == uuid.Nil:
		return fault.Forbidden.New("these totals came with the sheet's code, so an organiser must confirm them")
	case report.Objector != uuid.Nil && report.Objector != who.Player:
		return fault.Forbidden.New("after a dispute, only the player who disagreed or an organiser can confirm")
	}
	return nil
}

func checkSeen(t *Table, seen *uuid.UUID) error {
	switch {
	case t.Report == nil && t.Complete():
		return errSettled(t)
	case t.Report == nil:
		return fault.LeagueConflict.New("table %s has no report", t.Label)
	case seen != nil && *seen != t.Report.ID:
		return errReportChanged
	}
	return nil
}

// DisputeReport sends a table's report to the organisers. Totals that count go on counting, so that a dispute cannot erase a loss.
func (s *Season) DisputeReport(by Actor, ref TableRef, seen *uuid.UUID, reason string) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		if err := d.checkTookPart(t, by.Player); err != nil {
			return err
		}
		if err := checkSeen(t, seen); err != nil {
			return err
		}
		if err := d.checkMayDispute(t, by.Player); err != nil {
			return err
		}
		report := *t.Report
		if report.Status == ReportDisputed && report.Objector == by.Player { // a repeat
			return nil
		}
		reason = strings.TrimSpace(reason)
		d.note(Correction{Action: Disputed, Reason: reason, Round: r.Number, Table: t.Label, Member: d.MemberAt(t, by.Player).ID})
		report.Escalated = report.Objector != uuid.Nil
		if report.Status != ReportDisputed {
			report.Status, report.Objector, report.Reason = ReportDisputed, by.Player, reason
		}
		t.Report = &report
		return nil
	})
}

func (s *Season) checkMayDispute(t *Table, player uuid.UUID) error {
	if err := s.checkTookPart(t, player); err != nil {
		return err
	}
	if t.Report.By == player {
		return fault.Forbidden.New("you made this report: to change it, report the right totals")
	}
	return s.checkTakesReports(t)
}

// DiscardReport removes a table's report, if it has one. Results that count stay.
func (s *Season) DiscardReport(by Actor, ref TableRef) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		d.closeReport(r, t)
		return nil
	})
}
