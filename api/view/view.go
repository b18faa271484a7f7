// Package view converts the domain's values to the API's, field by field, so that nothing is exposed by accident.
package view

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/account"
	"valyum/domain/notice"
)

// ID shows uuid.Nil as null.
func ID(id uuid.UUID) *string {
	if id == uuid.Nil {
		return nil
	}
	return new(id.String())
}

// Map converts each item of a list. It never returns nil, so that an empty list is [] in JSON rather than null.
func Map[From, To any](list []From, show func(From) To) []To {
	shown := make([]To, len(list))
	for i, item := range list {
		shown[i] = show(item)
	}
	return shown
}

// Account shows a player to themselves.
func Account(p account.Player) oapi.Account {
	wants := func(kind notice.Kind) bool { return !slices.Contains(p.Muted, kind.Setting()) }
	shown := oapi.Account{
		ID: p.ID.String(), Username: optional.Of(p.Username), Name: p.Name, Guest: !p.Registered(), Admin: p.Admin, CreatedAt: p.CreatedAt,
		InvitationsFrom: oapi.InvitationsFromAnyone,
		Email:           optional.Of(p.Email),
		Mail:            Mailings(p),
		Language:        cmp.Or(oapi.Language(p.Language), oapi.LanguageEn),
		Notifications: oapi.Notifications{
			YourTurn:       wants(notice.YourTurn),
			Reminder:       wants(notice.Reminder),
			Invitation:     wants(notice.Invitation),
			GameOver:       wants(notice.GameOver),
			Seated:         wants(notice.Seated),
			Report:         wants(notice.ReportWaiting),
			SeasonFinished: wants(notice.SeasonFinished),
		},
	}
	if p.InvitesFromFollowing {
		shown.InvitationsFrom = oapi.InvitationsFromFollowing
	}
	return shown
}

// Mailings shows which mail a player wants.
func Mailings(p account.Player) oapi.Mailings {
	wants := func(mailing string) bool { return !slices.Contains(p.MutedMail, mailing) }
	return oapi.Mailings{
		Invitation: wants(notice.InvitationMail),
		Reminder:   wants(notice.ReminderMail),
		League:     wants(notice.LeagueMail),
		Digest:     wants(notice.DigestMail),
	}
}

// Player shows a player to others.
func Player(p *account.Player) oapi.Player {
	return oapi.Player{ID: p.ID.String(), Username: optional.Of(p.Username), Name: p.Name}
}
