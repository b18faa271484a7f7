package competition

import (
	"slices"
	"time"

	"github.com/google/uuid"
)

// SelfReporting says whether players report their tables' totals.
type SelfReporting string

// The policies.
const (
	ReportingOff       SelfReporting = "off"
	ReportingConfirmed SelfReporting = "confirmed" // totals count once another player at the table, or an organiser, confirms them
	ReportingTrusted   SelfReporting = "trusted"   // they count at once
)

// PlayersReport reports whether the season takes reports.
func (s Settings) PlayersReport() bool {
	return s.SelfReporting == ReportingConfirmed || s.SelfReporting == ReportingTrusted
}

// ReportStatus is how far a report has come.
type ReportStatus string

// The statuses.
const (
	ReportWaiting  ReportStatus = "waiting"
	ReportDisputed ReportStatus = "disputed"
	ReportCounted  ReportStatus = "counted"
)

// Report is a table's own word on its totals, which are its seats' Proposed. It lasts until an organiser settles the result.
// It names players and not members, so that a merge cannot let someone confirm their own.
type Report struct {
	ID     uuid.UUID
	Status ReportStatus
	At     time.Time
	By     uuid.UUID // uuid.Nil if it came with a sheet's code
	// Objector disagreed with By. A changed report needs their word or an organiser's, so that two friends cannot outvote them.
	Objector uuid.UUID
	Reason   string // for the dispute
	// Escalated is set once a dispute has been made twice, or has drawn in a third player. Only an organiser can then confirm.
	Escalated bool
}

// Party is someone who acts on a report.
type Party struct {
	Player    uuid.UUID
	Organiser bool
}

func (t *Table) hasOpenReport() bool { return t.Report != nil && t.Report.Status != ReportCounted }

// checkTookPart refuses whoever cannot know a table's totals. One whom a report calls a no-show may still answer it.
func (s *Season) checkTookPart(t *Table, player uuid.UUID) error {
	if !s.PlaysAt(t, player) {
		return errNotAtTable
	}
	if seat := t.seatOf(s.MemberAt(t, player).ID); seat.Status == NoShow && seat.Proposed == nil {
		return errNoShow
	}
	return nil
}

// SeesReport is true for organisers and for those at the table, even while its round is held back.
func (s *Season) SeesReport(t *Table, who Party) bool {
	return who.Organiser || s.MemberAt(t, who.Player) != nil
}

// CanReport reports whether a player may report a table's totals now, or change them.
func (s *Season) CanReport(t *Table, player uuid.UUID) bool {
	return s.checkTookPart(t, player) == nil && s.checkTakesReports(t) == nil
}

// CanConfirm reports whether a table's report awaits someone's word.
func (s *Season) CanConfirm(t *Table, who Party) bool {
	return t.hasOpenReport() && s.checkMayConfirm(t, who) == nil
}

// Confirmers lists the members at a table who may confirm its report as players.
func (s *Season) Confirmers(t *Table) (members []*Member) {
	for _, seat := range t.Occupied() {
		if m := s.Roster.Member(seat.Member); s.CanConfirm(t, Party{Player: m.Player}) {
			members = append(members, m)
		}
	}
	return members
}

// CanDispute reports whether a player may dispute a table's report.
func (s *Season) CanDispute(t *Table, player uuid.UUID) bool {
	return t.Report != nil && t.Report.Status != ReportDisputed && s.checkMayDispute(t, player) == nil
}

// MemberAt returns a player's member if they have a seat at a table, or nil.
func (s *Season) MemberAt(t *Table, player uuid.UUID) *Member {
	for _, seat := range t.Seats {
		if m := s.Roster.Member(seat.Member); m != nil && m.Player == player && player != uuid.Nil {
			return m
		}
	}
	return nil
}

// closeStaleReports closes a report whose table has had its seats or results changed by other means.
func (d *Draft) closeStaleReports() {
	for _, r := range d.Rounds {
		before, err := d.original.Round(r.Number)
		if err != nil || before.equal(r) {
			continue
		}
		for _, t := range r.Tables {
			if t.Report == nil {
				continue
			}
			if was := before.tableLabelled(t.Label); was != nil && was.Report == t.Report && !slices.EqualFunc(was.Seats, t.Seats, sameResult) {
				d.closeReport(r, t)
			}
		}
	}
}

func sameResult(a, b Seat) bool {
	return a.Result == b.Result && a.Proposed == b.Proposed && a.Empty() == b.Empty()
}

// closeReport leaves a table's result to the organisers. The log has had the totals since they were reported.
func (d *Draft) closeReport(r *Round, t *Table) {
	if t.hasOpenReport() {
		d.note(Correction{Action: Discarded, Round: r.Number, Table: t.Label})
	}
	t.dropReport()
}

// settleReport ends a table's report with an organiser's totals, which go to the log beside those reported.
func (d *Draft) settleReport(r *Round, t *Table, reason string) {
	if t.hasOpenReport() {
		for _, seat := range t.Seats {
			d.record(Settled, reason, r, t, seat, seat.Result)
		}
	}
	t.dropReport()
}

func (t *Table) dropReport() {
	t.Report = nil
	for i := range t.Seats {
		t.Seats[i].Proposed = nil
	}
}
