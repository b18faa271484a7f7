package account

import (
	"cmp"
	"context"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/ids"
	"valyum/domain/names"
)

// GuestName is the name of a guest who gave none.
const GuestName = "Guest"

// Register creates a player and signs them in. The name defaults to the username.
func (s *Service) Register(ctx context.Context, caller Caller, username, password string, name *string, signupCode string) (Grant, error) {
	a, err := s.newAccount(username, name)
	if err != nil {
		return Grant{}, err
	}
	request := caller.ifLong().retryable("register", uuid.Nil, password, a.Username, a.Name, signupCode)
	return s.signInOnce(ctx, request, func() (_ Grant, err error) {
		if a.PasswordHash, err = s.hasher.hashNew(ctx, "password", password); err != nil {
			return Grant{}, err
		}
		return s.create(ctx, request, a, signupCode)
	})
}

// CreateGuest creates a player without a username or a password, and signs them in.
func (s *Service) CreateGuest(ctx context.Context, caller Caller, name *string, signupCode string) (Grant, error) {
	display, err := s.newName(name, GuestName)
	if err != nil {
		return Grant{}, err
	}
	request := caller.ifLong().retryable("create guest", uuid.Nil, "", display, signupCode)
	return s.signInOnce(ctx, request, func() (Grant, error) {
		return s.create(ctx, request, Account{Player: Player{Name: display}}, signupCode)
	})
}

func (s *Service) create(ctx context.Context, request retryable, a Account, signupCode string) (grant Grant, err error) {
	a.ID, a.CreatedAt = ids.New(), s.now()
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		if err := s.checkRegistration(ctx, signupCode); err != nil {
			return err
		}
		if err := s.store.InsertAccount(ctx, a); err != nil {
			return err
		}
		if err := s.remember(ctx, request, a.ID); err != nil {
			return err
		}
		grant, err = s.openSession(ctx, request.caller, a.Player)
		return err
	})
	return grant, err
}

// RegisterGuest gives a guest a username and a password. They keep their id, and so their history.
func (s *Service) RegisterGuest(ctx context.Context, id uuid.UUID, username, password string) (Player, error) {
	hash, err := s.hasher.hashNew(ctx, "password", password)
	if err != nil {
		return Player{}, err
	}
	return s.updateListing(ctx, id, func(_ context.Context, a *Account) error {
		a.PasswordHash = hash
		return s.giveUsername(a, username)
	})
}

// Player returns a player.
func (s *Service) Player(ctx context.Context, id uuid.UUID) (Player, error) {
	a, err := s.store.Account(ctx, id)
	return a.Player, err
}

// Edit lists changes to an account. What is nil stays as it is.
type Edit struct {
	Name                 *string
	InvitesFromFollowing *bool
	Notices              map[string]*bool // by kind, whether it is wanted
	Mailings             map[string]*bool // likewise
	Language             *string
}

// Edit changes what a player may choose about their account.
func (s *Service) Edit(ctx context.Context, id uuid.UUID, edit Edit) (Player, error) {
	return s.update(ctx, id, func(_ context.Context, a *Account) (err error) {
		if edit.InvitesFromFollowing != nil {
			a.InvitesFromFollowing = *edit.InvitesFromFollowing
		}
		a.Muted, a.MutedMail = muting(a.Muted, edit.Notices), muting(a.MutedMail, edit.Mailings)
		a.Language = *cmp.Or(edit.Language, &a.Language)
		a.Name, err = s.newName(edit.Name, a.Name)
		return err
	})
}

func muting(muted []string, choices map[string]*bool) []string {
	muted = slices.DeleteFunc(muted, func(kind string) bool { return choices[kind] != nil })
	for kind, wanted := range choices {
		if wanted != nil && !*wanted {
			muted = append(muted, kind)
		}
	}
	return muted
}

// updateListing is for an edit that changes whether the player is listed on the boards.
func (s *Service) updateListing(ctx context.Context, id uuid.UUID, edit func(context.Context, *Account) error) (player Player, err error) {
	err = s.store.InTx(ctx, func(ctx context.Context) error {
		if player, err = s.update(ctx, id, edit); err != nil {
			return err
		}
		return s.boards.Recount(ctx, id)
	})
	return player, err
}

func (s *Service) update(ctx context.Context, id uuid.UUID, edit func(context.Context, *Account) error) (Player, error) {
	var a Account
	err := s.store.InTx(ctx, func(ctx context.Context) (err error) {
		if a, err = s.store.LockAccount(ctx, id); err != nil {
			return err
		}
		if a.Deleted {
			return a.CheckActive()
		}
		if err := edit(ctx, &a); err != nil {
			return err
		}
		return s.store.UpdateAccount(ctx, a)
	})
	return a.Player, err
}

// RegisteredAs reports whether a player has these credentials. It is how a retried registration is recognised:
// the usual idempotency fingerprint would be a fast hash of the password, so it is not stored.
func (s *Service) RegisteredAs(ctx context.Context, id uuid.UUID, address, username, password string) (Player, bool) {
	a, err := s.store.Account(ctx, id)
	if err != nil || names.Key(a.Username) != names.Key(username) {
		return Player{}, false
	}
	ok, _ := s.checkPassword(ctx, address, username, password, a.PasswordHash)
	return a.Player, ok
}
