package moderation

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/quota"
)

// AbuseKind is what a player can report.
type AbuseKind string

// The kinds.
const (
	OfName    AbuseKind = "name"
	OfMessage AbuseKind = "message"
	OfLeague  AbuseKind = "league"
)

// Outcome is an admin's word on a report.
type Outcome string

// The outcomes.
const (
	Upheld    Outcome = "upheld"
	Dismissed Outcome = "dismissed"
)

var reportsByPlayer = quota.Limit{Uses: 20, Window: 24 * time.Hour}

// AbuseReport asks the admins to look at something.
type AbuseReport struct {
	ID           uuid.UUID
	Kind         AbuseKind
	Subject      uuid.UUID
	Text         string // the subject's, when it was reported
	Reason       string
	Reporter     uuid.UUID
	ReporterName string
	Player       uuid.UUID // whose name or message it is
	PlayerName   string
	At           time.Time
	Outcome      Outcome
	ClosedAt     *time.Time
}

// AbuseStore keeps reports.
type AbuseStore interface {
	quota.Store
	// InsertAbuseReport reports false if the reporter has an open one on the subject, or either account is deleted.
	InsertAbuseReport(ctx context.Context, r AbuseReport) (bool, error)
	AbuseReport(ctx context.Context, id uuid.UUID) (AbuseReport, error)
	// AbuseReports lists the open ones from the oldest, or the closed ones from the newest.
	AbuseReports(ctx context.Context, closed bool, after uuid.UUID, limit int) ([]AbuseReport, error)
	AbuseReportsBy(ctx context.Context, reporter uuid.UUID) ([]AbuseReport, error)
	// CloseAbuseReports closes an open report with the others on its subject, and reports whether it was open.
	CloseAbuseReports(ctx context.Context, id uuid.UUID, outcome Outcome, at time.Time) (bool, error)
}

// Report puts something that the reporter can see in the admins' queue.
func (s *Service) Report(ctx context.Context, reporter uuid.UUID, kind AbuseKind, subject uuid.UUID, reason string) error {
	r := AbuseReport{ID: ids.New(), Kind: kind, Subject: subject, Reason: strings.TrimSpace(reason), Reporter: reporter, At: s.Now()}
	switch err := s.describe(ctx, &r); {
	case errors.Is(err, fault.NotFound), errors.Is(err, fault.Forbidden):
		return fault.NotFound.At("subject_id", "what you are reporting is gone, or you cannot see it")
	case err != nil:
		return err
	case r.Player == reporter:
		return fault.InvalidValue.At("subject_id", "you cannot report yourself")
	}
	return s.Store.InTx(ctx, func(ctx context.Context) error {
		if isNew, err := s.Store.InsertAbuseReport(ctx, r); !isNew || err != nil {
			return err
		}
		return reportsByPlayer.Check(ctx, s.Store, quota.Key("abuse reports", reporter.String()), r.At, fault.Say("you have made many reports today"))
	})
}

// describe fills in a report's text, and whose it is.
func (s *Service) describe(ctx context.Context, r *AbuseReport) error {
	switch r.Kind {
	case OfMessage:
		m, err := s.Chat.Message(ctx, r.Reporter, r.Subject)
		r.Text, r.Player = m.Words().String(), m.Player
		return err
	case OfLeague:
		l, err := s.Leagues.League(ctx, r.Reporter, r.Subject)
		r.Text = l.Name
		return err
	default:
		p, err := s.Accounts.Find(ctx, r.Subject.String())
		r.Text, r.Player = p.Name, p.ID
		if p.Registered() && p.Username != p.Name {
			r.Text += " (" + p.Username + ")"
		}
		return err
	}
}

// ReportsBy lists a player's own reports.
func (s *Service) ReportsBy(ctx context.Context, player uuid.UUID) ([]AbuseReport, error) {
	return s.Store.AbuseReportsBy(ctx, player)
}

// AbuseReports lists the queue from its oldest report, or the closed ones from the newest.
func (m Moderator) AbuseReports(ctx context.Context, closed bool, after uuid.UUID, limit int) ([]AbuseReport, error) {
	return m.service.Store.AbuseReports(ctx, closed, after, limit)
}

// CloseReport closes a report with the others on its subject. The audit log does not quote it, so that its text can go with its author's account.
func (m Moderator) CloseReport(ctx context.Context, id uuid.UUID, outcome Outcome) error {
	return m.audited(ctx, func(ctx context.Context) ([]AuditEntry, error) {
		r, err := m.service.Store.AbuseReport(ctx, id)
		if err != nil {
			return nil, err
		}
		if r.ClosedAt != nil && r.Outcome != outcome {
			return nil, fault.InvalidValue.At("outcome", "this report has already been closed, with the other outcome")
		}
		if wasOpen, err := m.service.Store.CloseAbuseReports(ctx, id, outcome, m.service.Now()); !wasOpen || err != nil {
			return nil, err
		}
		entry := AuditEntry{Action: ReportDismissed, Subject: cmp.Or(r.Player, r.Subject), Detail: string(r.Kind)}
		if outcome == Upheld {
			entry.Action = ReportUpheld
		}
		return []AuditEntry{entry}, nil
	})
}
