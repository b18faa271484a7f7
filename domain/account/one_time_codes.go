package account

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// Registration says who may make an account, as a guest too.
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

// Pass is a code that an admin hands out. Only its hash is kept.
type Pass struct {
	Code      string
	Player    uuid.UUID // whose password it resets; uuid.Nil if it is for signing up
	ExpiresAt time.Time
}

// IssueSignupCode lets so many people make an account.
func (s *Service) IssueSignupCode(ctx context.Context, uses int) (Pass, error) {
	return s.issuePass(ctx, uuid.Nil, uses, signupLifetime)
}

// IssueReset lets whoever has the code set a player's password, once.
func (s *Service) IssueReset(ctx context.Context, player Player) (Pass, error) {
	if !player.Registered() {
		return Pass{}, fault.NotRegistered.New("a guest has no password")
	}
	return s.issuePass(ctx, player.ID, 1, resetLifetime)
}

func (s *Service) issuePass(ctx context.Context, player uuid.UUID, uses int, lifetime time.Duration) (Pass, error) {
	pass := Pass{Code: ids.NewCode() + ids.NewCode(), Player: player, ExpiresAt: s.now().Add(lifetime)}
	return pass, s.store.SavePass(ctx, hashToken(pass.Code), player, uses, pass.ExpiresAt)
}

func (s *Service) usePass(ctx context.Context, typed string) (uuid.UUID, error) {
	return s.store.UsePass(ctx, hashToken(ids.TidyCode(typed)), s.now())
}

func (s *Service) admit(ctx context.Context, signupCode string) error {
	switch s.config.Registration {
	case Closed:
		return fault.RegistrationClosed.New("this server takes no new players")
	case ByInvitation:
		player, err := s.usePass(ctx, signupCode)
		if errors.Is(err, fault.NotFound) || player != uuid.Nil {
			return fault.RegistrationClosed.At("signup_code", "new players need a code from an admin that is neither used up nor expired")
		}
		return err
	}
	return nil
}

// ResetPassword sets a new password, ends every session of the account and opens a new one.
func (s *Service) ResetPassword(ctx context.Context, code, password string) (grant Grant, err error) {
	hash, err := s.hasher.hashNew(ctx, "new_password", password)
	if err != nil {
		return Grant{}, err
	}
	defer s.Forget()
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		id, err := s.usePass(ctx, code)
		if errors.Is(err, fault.NotFound) || err == nil && id == uuid.Nil {
			return fault.InvalidValue.At("code", "this code is wrong, used or expired: ask an admin for another")
		} else if err != nil {
			return err
		}
		player, err := s.update(ctx, id, func(ctx context.Context, a *Account) error {
			a.PasswordHash = hash
			return s.store.DeleteOtherSessions(ctx, Session{Player: id})
		})
		if err == nil {
			grant, err = s.openSession(ctx, player)
		}
		return err
	})
	return grant, err
}
