package account

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// Registration says who may create an account, guests included.
type Registration string

// The choices. The zero value is open.
const (
	ByInvitation Registration = "invitation"
	Closed       Registration = "closed"
)

const (
	resetLifetime  = 24 * time.Hour
	signupLifetime = 30 * 24 * time.Hour
)

// OneTimeCode is a code that an admin hands out. Only its hash is kept.
type OneTimeCode struct {
	Code      string
	Player    uuid.UUID // whose password it resets; uuid.Nil if it is for signing up
	ExpiresAt time.Time
}

// IssueSignupCode returns a code with which a number of people can create an account.
func (s *Service) IssueSignupCode(ctx context.Context, uses int) (OneTimeCode, error) {
	return s.issueCode(ctx, uuid.Nil, uses, signupLifetime)
}

// IssueReset lets whoever has the code set a player's password, once.
func (s *Service) IssueReset(ctx context.Context, player Player) (OneTimeCode, error) {
	if !player.Registered() {
		return OneTimeCode{}, fault.NotRegistered.New("a guest has no password")
	}
	return s.issueCode(ctx, player.ID, 1, resetLifetime)
}

func (s *Service) issueCode(ctx context.Context, player uuid.UUID, uses int, lifetime time.Duration) (OneTimeCode, error) {
	code := OneTimeCode{Code: ids.NewCode() + ids.NewCode(), Player: player, ExpiresAt: s.now().Add(lifetime)}
	return code, s.store.SaveOneTimeCode(ctx, hashToken(code.Code), player, uses, code.ExpiresAt)
}

func (s *Service) useCode(ctx context.Context, typed string) (uuid.UUID, error) {
	return s.store.UseOneTimeCode(ctx, hashToken(ids.NormaliseCode(typed)), s.now())
}

func (s *Service) checkRegistration(ctx context.Context, signupCode string) error {
	switch s.config.Registration {
	case Closed:
		return fault.RegistrationClosed.New("this server takes no new players")
	case ByInvitation:
		player, err := s.useCode(ctx, signupCode)
		if errors.Is(err, fault.NotFound) || player != uuid.Nil {
			return fault.RegistrationClosed.At("signup_code", "new players need an invitation that is neither used up nor expired")
		}
		return err
	}
	return nil
}

// ResetPassword sets a new password, ends every session of the account and opens a new one.
func (s *Service) ResetPassword(ctx context.Context, caller Caller, code, password string) (Grant, error) {
	// The code is part of the key's scope, so that a key need not be hard to guess.
	request := caller.attempt("reset password "+ids.NormaliseCode(code), uuid.Nil, password)
	return s.carryingGuest(ctx, caller, func() (Grant, error) {
		return s.signInOnce(ctx, request, func() (Grant, error) { return s.resetPassword(ctx, request, code, password) })
	})
}

func (s *Service) resetPassword(ctx context.Context, request attempt, code, password string) (grant Grant, err error) {
	hash, err := s.hasher.hashNew(ctx, "new_password", password)
	if err != nil {
		return Grant{}, err
	}
	defer s.InvalidateTokenCache()
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		id, err := s.useCode(ctx, code)
		if errors.Is(err, fault.NotFound) || err == nil && id == uuid.Nil {
			return fault.InvalidValue.At("code", "this link or code is wrong, used or expired: ask an admin for another")
		} else if err != nil {
			return err
		}
		player, err := s.update(ctx, id, func(ctx context.Context, a *Account) error {
			a.PasswordHash = hash
			if err := s.remember(ctx, request, id); err != nil {
				return err
			}
			return s.store.DeleteOtherSessions(ctx, Session{Player: id})
		})
		if err == nil {
			grant, err = s.openSession(ctx, request.caller, player)
		}
		return err
	})
	return grant, err
}
