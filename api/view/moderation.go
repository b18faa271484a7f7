package view

import (
	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/account"
	"valyum/domain/moderation"
)

// ModeratedPlayer shows a player to an admin.
func ModeratedPlayer(p account.Player) oapi.ModeratedPlayer {
	return oapi.ModeratedPlayer{Player: Player(&p), Admin: p.Admin, Banned: p.Banned, CreatedAt: p.CreatedAt}
}

// ModeratedLeague shows a league to an admin.
func ModeratedLeague(l *moderation.League) oapi.ModeratedLeague {
	return oapi.ModeratedLeague{
		ID: l.ID.String(), Name: l.Name, Visibility: visibility(l.Public), Members: l.Members,
		Organisers: Map(l.Organisers, func(p account.Player) oapi.Player { return Player(&p) }),
	}
}

// AbuseReport shows a report to an admin.
func AbuseReport(r *moderation.AbuseReport) oapi.AbuseReport {
	return oapi.AbuseReport{
		ID:           r.ID.String(),
		Kind:         oapi.AbuseKind(r.Kind),
		SubjectID:    r.Subject.String(),
		Text:         r.Text,
		Reason:       r.Reason,
		ReporterID:   ID(r.Reporter),
		ReporterName: optional.Of(r.ReporterName),
		PlayerID:     ID(r.Player),
		PlayerName:   optional.Of(r.PlayerName),
		CreatedAt:    r.At,
		ClosedAt:     r.ClosedAt,
		Outcome:      optional.Of(string(r.Outcome)),
	}
}

// OneTimeCode shows a new code. It goes in the link's fragment, which browsers never send, so it reaches no log.
func OneTimeCode(p account.OneTimeCode) oapi.Pass {
	page := "/#/reset/"
	if p.Player == uuid.Nil {
		page = "/#/signup/"
	}
	return oapi.Pass{Code: p.Code, URL: page + p.Code, ExpiresAt: p.ExpiresAt}
}

// AuditEntry shows a line of the audit log.
func AuditEntry(e *moderation.AuditEntry) oapi.AuditEntry {
	return oapi.AuditEntry{
		At:          e.At,
		AdminID:     ID(e.Admin),
		Action:      oapi.AuditEntryAction(e.Action),
		SubjectID:   ID(e.Subject),
		AdminName:   optional.Of(e.AdminName),
		SubjectName: optional.Of(e.SubjectName),
		Detail:      e.Detail,
		Reason:      e.Reason,
	}
}
