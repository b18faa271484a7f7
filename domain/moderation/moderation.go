// Package moderation has players' reports of abuse, and the actions of admins and of the operator.
// Each action is written to the audit log in the same transaction.
package moderation

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/chat"
	"valyum/domain/fault"
	"valyum/domain/league"
	"valyum/domain/notice"
	"valyum/domain/play"
	"valyum/domain/ranking"
)

// Action is what an entry of the audit log records.
type Action string

// The actions.
const (
	AdminGranted       Action = "admin_granted"
	AdminRevoked       Action = "admin_revoked"
	Banned             Action = "banned"
	Unbanned           Action = "unbanned"
	Renamed            Action = "renamed"
	ResetIssued        Action = "reset_issued"
	SignupCodeIssued   Action = "signup_code_issued"
	GameVoided         Action = "game_voided"
	OrganiserAppointed Action = "organiser_appointed"
	KeyRotated         Action = "key_rotated"
	WebhooksResumed    Action = "webhooks_resumed"
	MessageRemoved     Action = "message_removed"
	LeagueEdited       Action = "league_edited"
	ReportUpheld       Action = "report_upheld"
	ReportDismissed    Action = "report_dismissed"
)

// AuditEntry is one line of the audit log.
type AuditEntry struct {
	Seq     int64
	At      time.Time
	Admin   uuid.UUID // uuid.Nil for the operator
	Action  Action
	Subject uuid.UUID // a player, a game or a league, if there is one
	Detail  string
	Reason  string

	AdminName, SubjectName string // as they are when the log is read
}

// Store keeps the audit log and the reports.
type Store interface {
	AbuseStore
	SearchStore
	// DeleteMessage returns its author, or fault.NotFound.
	DeleteMessage(ctx context.Context, id uuid.UUID) (uuid.UUID, error)
	InTx(ctx context.Context, do func(ctx context.Context) error) error
	InsertAuditEntry(ctx context.Context, e AuditEntry) error
	AuditLog(ctx context.Context, before int64, limit int) ([]AuditEntry, error)
}

// Service checks who may moderate, and returns a Moderator for them.
type Service struct {
	Store    Store
	Accounts *account.Service
	Games    *play.Service
	Ranking  *ranking.Service
	Chat     *chat.Service
	Leagues  *league.Service
	Notices  *notice.Service
	Now      func() time.Time
}

// Moderator is someone whose authority has been checked, with the reason for what they do.
type Moderator struct {
	service *Service
	admin   uuid.UUID
	reason  string
}

// AsOperator is for the command line, where access to the database is the authority.
func (s *Service) AsOperator() Moderator { return Moderator{service: s} }

// AsAdmin refuses a player who is not an admin at this instant.
func (s *Service) AsAdmin(ctx context.Context, id uuid.UUID) (Moderator, error) {
	player, err := s.Accounts.Player(ctx, id)
	if err != nil {
		return Moderator{}, err
	}
	if !player.Admin || player.Banned {
		return Moderator{}, fault.Forbidden.New("only an admin may do that")
	}
	return Moderator{service: s, admin: id}, nil
}

// WithReason returns a moderator whose actions are logged with a reason.
func (m Moderator) WithReason(reason string) Moderator {
	m.reason = reason
	return m
}

// audited runs an action and logs the entries that it returns, in one transaction.
func (m Moderator) audited(ctx context.Context, action func(ctx context.Context) ([]AuditEntry, error)) error {
	defer m.service.Accounts.InvalidateTokenCache()
	return m.service.Store.InTx(ctx, func(ctx context.Context) error {
		entries, err := action(ctx)
		if err != nil {
			return err
		}
		for _, e := range entries {
			e.At, e.Admin, e.Reason = m.service.Now(), m.admin, m.reason
			if err := m.service.Store.InsertAuditEntry(ctx, e); err != nil {
				return err
			}
		}
		return nil
	})
}

// AuditLog lists the audit log, newest first.
func (m Moderator) AuditLog(ctx context.Context, before int64, limit int) ([]AuditEntry, error) {
	return m.service.Store.AuditLog(ctx, before, limit)
}
