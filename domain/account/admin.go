package account

import (
	"cmp"
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/names"
)

// AdminEdit lists an admin's changes to an account. What is nil stays as it is.
type AdminEdit struct {
	Admin, Banned  *bool
	Username, Name *string
}

// Find returns a player by id or username.
func (s *Service) Find(ctx context.Context, text string) (Player, error) {
	a, err := s.store.Account(ctx, ids.Parse(text))
	if errors.Is(err, fault.NotFound) {
		a, err = s.store.AccountByUsername(ctx, text)
	}
	if errors.Is(err, fault.NotFound) || a.Deleted {
		return Player{}, fault.NotFound.At("player", "no player has this id or username")
	}
	return a.Player, err
}

// EditAsAdmin applies an edit, and returns the player before and after it. A ban ends their sessions.
func (s *Service) EditAsAdmin(ctx context.Context, id uuid.UUID, edit AdminEdit) (before, after Player, err error) {
	after, err = s.updateListing(ctx, id, func(ctx context.Context, a *Account) (err error) {
		before = a.Player
		a.Admin, a.Banned = *cmp.Or(edit.Admin, &a.Admin), *cmp.Or(edit.Banned, &a.Banned)
		if !a.Registered() && (a.Admin || edit.Username != nil) {
			return fault.NotRegistered.New("this player is a guest, and must register first")
		}
		if edit.Username != nil {
			if a.Username, err = names.Username(*edit.Username); err != nil {
				return err
			}
			if a.Name == before.Username {
				a.Name = a.Username
			}
		}
		if a.Name, err = nameOr(edit.Name, a.Name); err != nil {
			return err
		}
		if !a.Banned {
			return nil
		}
		return s.store.DeleteOtherSessions(ctx, Session{Player: id})
	})
	return before, after, err
}
