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
	code := OneTimeCode{Code: newLongCode(), Player: player, ExpiresAt: s.now().Add(lifetime)}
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

// newLongCode has 100 random bits.
func newLongCode() string { return ids.NewCode() + ids.NewCode() }
