// Package view builds what the API shows of the domain, field by field, so that nothing shows by accident.
package view

import (
	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/account"
)

// ID shows uuid.Nil as null.
func ID(id uuid.UUID) *string {
	if id == uuid.Nil {
		return nil
	}
	return new(id.String())
}

// Each shows a list, and an empty one as [] rather than null.
func Each[From, To any](list []From, show func(From) To) []To {
	shown := make([]To, len(list))
	for i, item := range list {
		shown[i] = show(item)
	}
	return shown
}

// Account shows a player to themselves.
func Account(p account.Player) oapi.Account {
	return oapi.Account{ID: p.ID.String(), Username: optional.Of(p.Username), Name: p.Name, Guest: !p.Registered(), CreatedAt: p.CreatedAt}
}

// Player shows a player to others.
func Player(p *account.Player) oapi.Player {
	return oapi.Player{ID: p.ID.String(), Username: optional.Of(p.Username), Name: p.Name}
}
