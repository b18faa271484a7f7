package account

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const (
	// carryWhileWaiting is how long a sign-in waits for a guest's things to move. FinishHandovers does the rest.
	carryWhileWaiting = 5 * time.Second
	// handoverSettles is when no request of the guest's can still be under way.
	handoverSettles = 30 * time.Second
)

// Handover gives what a guest has to the account that they signed in to.
type Handover struct {
	Guest, Player uuid.UUID
	At            time.Time
}

// Swap exchanges the two ids, and leaves any other.
func (h Handover) Swap(id uuid.UUID) uuid.UUID {
	if id == h.Player {
		return h.Guest
	}
	return h.Replace(id)
}

// Replace gives the account's id for the guest's, and leaves any other.
func (h Handover) Replace(id uuid.UUID) uuid.UUID {
	if id == h.Guest {
		return h.Player
	}
	return id
}

// HandoverStore keeps handovers.
type HandoverStore interface {
	InsertHandover(ctx context.Context, h Handover) error
	HandoverOf(ctx context.Context, guest uuid.UUID) (Handover, error)
	UnfinishedHandovers(ctx context.Context, begunBy time.Time) ([]Handover, error)
	FinishHandover(ctx context.Context, guest uuid.UUID) error
	// CarryAccountData moves what is in neither a game nor a league. Where the account has its own, that stays.
	CarryAccountData(ctx context.Context, h Handover) error
	// DeleteEntriesOf takes a player off the leaderboards of all challenges.
	DeleteEntriesOf(ctx context.Context, player uuid.UUID) error
}

var errNoGuest = fault.InvalidValue.At("guest_token", "this guest is no longer signed in, so their games cannot be brought along")

// carryingGuest runs a sign-in, and carries the caller's guest into its account. A bad guest token is refused first,
// so that the client never gives up a guest whose games did not move.
func (s *Service) carryingGuest(ctx context.Context, caller Caller, signIn func() (Grant, error)) (Grant, error) {
	guest, err := s.guestOf(ctx, caller.GuestToken)
	if err != nil {
		return Grant{}, err
	}
	grant, err := signIn()
	if err != nil || guest == uuid.Nil {
		return grant, err
	}
	h := Handover{Guest: guest, Player: grant.Player.ID, At: s.now()}
	if err := s.beginHandover(ctx, h); err != nil {
		return Grant{}, errors.Join(err, s.SignOut(ctx, grant.Session))
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), carryWhileWaiting)
	defer cancel()
	_ = s.carry(ctx, h) // the handover is stored, and FinishHandovers reports a failure that lasts
	return grant, nil
}

// guestOf also accepts a guest who has been carried already, since the answer to that may have been lost.
func (s *Service) guestOf(ctx context.Context, token string) (uuid.UUID, error) {
	if token == "" {
		return uuid.Nil, nil
	}
	v, err := s.verify(ctx, token, "")
	if errors.Is(err, ErrDeleted) {
		if _, err = s.store.HandoverOf(ctx, v.Player); errors.Is(err, fault.NotFound) {
			err = errNoGuest
		}
		return v.Player, err
	}
	switch {
	case errors.Is(err, ErrSessionEnded), errors.Is(err, errInvalidToken):
		return uuid.Nil, errNoGuest
	case errors.Is(err, errExpiredToken):
		return uuid.Nil, fault.TokenExpired.At("guest_token", "the guest's sign-in must be renewed: refresh their session and try again")
	case err != nil:
		return uuid.Nil, err
	}
	guest, err := s.Player(ctx, v.Player)
	if guest.Registered() {
		return uuid.Nil, fault.InvalidValue.At("guest_token", "only a guest's games can be brought into another account")
	}
	return guest.ID, err
}

// beginHandover closes the guest, who can then start nothing new.
func (s *Service) beginHandover(ctx context.Context, h Handover) error {
	defer s.InvalidateTokenCache()
	return s.store.InTx(ctx, func(ctx context.Context) error {
		guest, err := s.store.LockAccount(ctx, h.Guest)
		if err != nil {
			return err
		}
		earlier, err := s.store.HandoverOf(ctx, h.Guest)
		if err != nil && !errors.Is(err, fault.NotFound) {
			return err
		}
		if earlier.Player == h.Player {
			return nil // a repeat of the sign-in that began it
		}
		if guest.Registered() || guest.CheckActive() != nil {
			return errNoGuest
		}
		guest.Deleted = true
		if err := s.store.UpdateAccount(ctx, guest); err != nil {
			return err
		}
		if err := s.store.DeleteOtherSessions(ctx, Session{Player: h.Guest}); err != nil {
			return err
		}
		return s.store.InsertHandover(ctx, h)
	})
}

// carry moves the guest's things, and erases the guest. It can be cut off at any point, and run again.
func (s *Service) carry(ctx context.Context, h Handover) error {
	player, err := s.Player(ctx, h.Player)
	if err != nil {
		return err
	}
	if player.CheckActive() == nil {
		if err := s.move(ctx, h); err != nil {
			return err
		}
	}
	_, err = s.erase(ctx, h.Guest)
	return err
}

func (s *Service) move(ctx context.Context, h Handover) error {
	// One transaction, since a game that ends looks for its player in its league and its challenge.
	err := s.store.InTx(ctx, func(ctx context.Context) error {
		if err := s.games.CarryUnfinished(ctx, h); err != nil {
			return err
		}
		if err := s.leagues.Carry(ctx, h); err != nil {
			return err
		}
		return s.store.CarryAccountData(ctx, h)
	})
	if err != nil {
		return err
	}
	if err := s.games.CarryFinished(ctx, h); err != nil {
		return err
	}
	// An entry that is still the guest's is the same person's second attempt at its challenge.
	if err := s.games.LeaveAll(ctx, h.Guest); err != nil {
		return err
	}
	return s.store.DeleteEntriesOf(ctx, h.Guest)
}

// FinishHandovers carries each guest once more, for what a crash or a last request of theirs left behind.
func (s *Service) FinishHandovers(ctx context.Context) error {
	due, err := s.store.UnfinishedHandovers(ctx, s.now().Add(-handoverSettles))
	for _, h := range due {
		failure := s.carry(ctx, h)
		if failure == nil {
			failure = s.store.FinishHandover(ctx, h.Guest)
		}
		err = errors.Join(err, failure)
	}
	return err
}
