package view

import (
	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/domain/account"
	"valyum/domain/moderation"
)

// ModeratedPlayer shows a player to an admin.
func ModeratedPlayer(p account.Player) oapi.ModeratedPlayer {
	return oapi.ModeratedPlayer{Player: Player(&p), Admin: p.Admin, Banned: p.Banned, CreatedAt: p.CreatedAt}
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
		At:        e.At,
		AdminID:   ID(e.Admin),
		Action:    oapi.AuditEntryAction(e.Action),
		SubjectID: ID(e.Subject),
		Detail:    e.Detail,
		Reason:    e.Reason,
	}
}
