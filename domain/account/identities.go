package account

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const maxIdentities = 20

// Identity is a person at a provider, known by the issuer and the subject together.
type Identity struct {
	ID              uuid.UUID
	Player          uuid.UUID
	Issuer, Subject string
	Label           string
	LinkedAt        time.Time
}

// IdentityStore keeps identities.
type IdentityStore interface {
	// InsertIdentity only updates the label if its player has it already, and returns fault.IdentityTaken if another has.
	InsertIdentity(ctx context.Context, i Identity) error
	Identity(ctx context.Context, issuer, subject string) (Identity, error)
	Identities(ctx context.Context, player uuid.UUID) ([]Identity, error)
	DeleteIdentity(ctx context.Context, player, id uuid.UUID) error
}

// SignInOutside opens a session for the account that has a verified attempt's identity.
func (s *Service) SignInOutside(ctx context.Context, caller Caller, secret string) (Grant, error) {
	request := caller.retryableWithCode("sign in outside", secret)
	return s.carryingGuest(ctx, caller, func() (Grant, error) {
		return s.signInOnce(ctx, request, func() (grant Grant, err error) {
			err = s.store.InTx(ctx, func(ctx context.Context) error {
				grant, err = s.signInOutside(ctx, request, secret)
				return err
			})
			return grant, err
		})
	})
}

func (s *Service) signInOutside(ctx context.Context, request retryable, secret string) (Grant, error) {
	identity, err := s.takeIdentity(ctx, secret)
	if err == nil {
		identity, err = s.store.Identity(ctx, identity.Issuer, identity.Subject)
	}
	if errors.Is(err, fault.NotFound) {
		return Grant{}, fault.UnknownIdentity.New("no account is linked to this sign-in: register, or sign in another way and link it")
	} else if err != nil {
		return Grant{}, err
	}
	a, err := s.store.LockAccount(ctx, identity.Player)
	if err != nil {
		return Grant{}, err
	}
	if err := s.remember(ctx, request, a.ID); err != nil {
		return Grant{}, err
	}
	return s.openSession(ctx, request.caller, a.Player)
}

// RegisterOutside creates a player whose way to sign in is a verified attempt's identity.
func (s *Service) RegisterOutside(ctx context.Context, caller Caller, secret, username string, name *string, signupCode string) (Grant, error) {
	a, err := s.newAccount(username, name)
	if err != nil {
		return Grant{}, err
	}
	request := caller.retryableWithCode("register outside", secret, a.Username, a.Name, signupCode)
	return s.signInOnce(ctx, request, func() (grant Grant, err error) {
		err = s.store.InTx(ctx, func(ctx context.Context) error {
			identity, err := s.takeIdentity(ctx, secret)
			if err != nil {
				return err
			}
			if grant, err = s.create(ctx, request, a, signupCode); err != nil {
				return err
			}
			identity.Player = grant.Player.ID
			return s.store.InsertIdentity(ctx, identity)
		})
		return grant, err
	})
}

// NewLink is a verified attempt, with a guest's new username or else the account's password, if it has one.
type NewLink struct{ Secret, Username, Password string }

// Link gives a player another way to sign in. A guest registers by it.
func (s *Service) Link(ctx context.Context, caller Caller, id uuid.UUID, link NewLink) (Player, error) {
	request := caller.retryableWithCode("link to "+id.String(), link.Secret, link.Username)
	if _, err := s.once(ctx, request, func() error { return s.link(ctx, request, id, link) }); err != nil {
		return Player{}, err
	}
	return s.Player(ctx, id)
}

func (s *Service) link(ctx context.Context, request retryable, id uuid.UUID, link NewLink) error {
	checked, err := s.confirmOwner(ctx, request.caller, id, "password", link.Password)
	if err != nil && !errors.Is(err, fault.NotRegistered) {
		return err
	}
	_, err = s.updateListing(ctx, id, func(ctx context.Context, a *Account) error {
		if a.PasswordHash != checked.PasswordHash {
			return wrongPassword("password")
		}
		if !a.Registered() || link.Username != "" {
			if err := s.giveUsername(a, link.Username); err != nil {
				return err
			}
		}
		if err := s.addIdentity(ctx, id, link.Secret); err != nil {
			return err
		}
		return s.remember(ctx, request, id)
	})
	return err
}

func (s *Service) addIdentity(ctx context.Context, player uuid.UUID, secret string) error {
	linked, err := s.store.Identities(ctx, player)
	if err != nil {
		return err
	}
	if len(linked) >= maxIdentities {
		return fault.LimitReached.New("an account has at most %d outside sign-ins: remove one first", maxIdentities)
	}
	identity, err := s.takeIdentity(ctx, secret)
	if err != nil {
		return err
	}
	identity.Player = player
	return s.store.InsertIdentity(ctx, identity)
}

// SignInMethods returns whether a player has a password, and their identities.
func (s *Service) SignInMethods(ctx context.Context, id uuid.UUID) (password bool, identities []Identity, err error) {
	a, err := s.store.Account(ctx, id)
	if err != nil {
		return false, nil, err
	}
	identities, err = s.store.Identities(ctx, id)
	return a.PasswordHash != "", identities, err
}

// Unlink removes an identity, unless no other way to sign in would be left. One whose provider is no longer offered is no such way.
func (s *Service) Unlink(ctx context.Context, player, id uuid.UUID) error {
	_, err := s.update(ctx, player, func(ctx context.Context, a *Account) error {
		linked, err := s.store.Identities(ctx, player)
		if !slices.ContainsFunc(linked, func(i Identity) bool { return i.ID == id }) {
			return err
		}
		if a.PasswordHash == "" && !slices.ContainsFunc(linked, func(i Identity) bool { return i.ID != id && s.ProviderOf(i) != nil }) {
			return fault.LastSignInMethod.New("this is your only way to sign in: set a password, or link another, first")
		}
		return s.store.DeleteIdentity(ctx, player, id)
	})
	return err
}
