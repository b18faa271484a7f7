package account

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

func wrongPassword(field string) error {
	return fault.WrongPassword.At(field, "that is not your current password")
}

// confirmOwner returns a registered account, if the password is its own or it has none. It guards the ways to sign in against a stolen token.
func (s *Service) confirmOwner(ctx context.Context, caller Caller, id uuid.UUID, field, password string) (Account, error) {
	a, err := s.store.Account(ctx, id)
	switch {
	case err != nil:
		return a, err
	case !a.Registered():
		return a, fault.NotRegistered.New("a guest cannot do that: register first")
	case a.PasswordHash == "":
		return a, nil
	case password == "":
		return a, fault.InvalidValue.At(field, "give your current password")
	}
	correct, err := s.checkPassword(ctx, caller.Address, a.Username, password, a.PasswordHash)
	if err == nil && !correct {
		err = wrongPassword(field)
	}
	return a, err
}

// ChangePassword sets a new password and ends the player's other sessions.
func (s *Service) ChangePassword(ctx context.Context, caller Caller, session Session, current, next string) (replayed bool, err error) {
	request := caller.retryable("change password", session.Player, next)
	earlier, err := s.once(ctx, request, func() error { return s.changePassword(ctx, request, session, current, next) })
	return earlier != nil, err
}

func (s *Service) changePassword(ctx context.Context, request retryable, session Session, current, next string) error {
	checked, err := s.confirmOwner(ctx, request.caller, session.Player, "current_password", current)
	if err != nil {
		return err
	}
	hash, err := s.hasher.hashNew(ctx, "new_password", next)
	if err != nil {
		return err
	}
	defer s.InvalidateTokenCache()
	_, err = s.update(ctx, session.Player, func(ctx context.Context, a *Account) error {
		if a.PasswordHash != checked.PasswordHash {
			return wrongPassword("current_password")
		}
		return s.setPassword(ctx, request, a, hash, session)
	})
	return err
}

// setPassword also ends all sessions but one, and cancels the mailed links, which whoever knew the old password may have asked for.
func (s *Service) setPassword(ctx context.Context, request retryable, a *Account, hash string, keep Session) error {
	a.PasswordHash = hash
	if err := s.remember(ctx, request, a.ID); err != nil {
		return err
	}
	if err := s.cancelLetters(ctx, a.ID, hasLink); err != nil {
		return err
	}
	return s.store.DeleteOtherSessions(ctx, keep)
}

// ResetPassword sets a new password, ends every session of the account and opens a new one.
func (s *Service) ResetPassword(ctx context.Context, caller Caller, code, password string) (Grant, error) {
	// The code is part of the key's scope, so that a key need not be hard to guess.
	request := caller.retryable("reset password "+ids.NormaliseCode(code), uuid.Nil, password)
	return s.carryingGuest(ctx, caller, func() (Grant, error) {
		return s.signInOnce(ctx, request, func() (Grant, error) { return s.resetPassword(ctx, request, code, password) })
	})
}

func (s *Service) resetPassword(ctx context.Context, request retryable, code, password string) (grant Grant, err error) {
	hash, err := s.hasher.hashNew(ctx, "new_password", password)
	if err != nil {
		return Grant{}, err
	}
	defer s.InvalidateTokenCache()
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		id, err := s.playerOfResetCode(ctx, code)
		if err != nil {
			return err
		}
		player, err := s.update(ctx, id, func(ctx context.Context, a *Account) error {
			return s.setPassword(ctx, request, a, hash, Session{Player: id})
		})
		if err == nil {
			grant, err = s.openSession(ctx, request.caller, player)
		}
		return err
	})
	return grant, err
}

// playerOfResetCode takes a code from an admin or from a letter.
func (s *Service) playerOfResetCode(ctx context.Context, code string) (uuid.UUID, error) {
	id, err := s.useCode(ctx, code)
	if errors.Is(err, fault.NotFound) || err == nil && id == uuid.Nil {
		letter, err := s.lockLetter(ctx, ResetLink, code)
		return letter.Player, err
	}
	return id, err
}
