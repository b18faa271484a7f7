package account

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/quota"
)

// Mailbox is where a player gets mail, and which.
type Mailbox struct {
	Email          string // confirmed; empty for none
	UnsubscribeKey string // lets whoever has a mail to the address stop others
	Language       string
	MutedMail      []string
}

// The limits on letters. Those by address protect other people's mailboxes, so they hold even without rate limits.
var (
	lettersToAddress      = quota.Limit{Uses: 5, Window: time.Hour}
	confirmationsByPlayer = quota.Limit{Uses: 5, Window: time.Hour}
	confirmationsBySender = quota.Limit{Uses: 100, Window: time.Hour} // enough for a club on one Wi-Fi
	resetsBySender        = quota.Limit{Uses: 20, Window: time.Hour}
)

// SetEmail mails a link to an address, which becomes the player's once that is used.
func (s *Service) SetEmail(ctx context.Context, caller Caller, id uuid.UUID, typed, password, language string) error {
	if !s.config.Mail {
		return errMailOff
	}
	address, err := parseAddress(typed)
	if err != nil {
		return err
	}
	checked, err := s.confirmOwner(ctx, caller, id, "password", password)
	if err != nil {
		return err
	}
	_, err = s.update(ctx, id, func(ctx context.Context, a *Account) error {
		if a.PasswordHash != checked.PasswordHash {
			return wrongPassword("password")
		}
		a.Language = language
		if repeat, err := s.claimMailKey(ctx, caller, ConfirmAddress, id, address); repeat || err != nil {
			return err
		}
		// The link to an address that was mistyped must not work for whoever got it.
		err := s.cancelLetters(ctx, id, func(l Letter) bool { return l.Kind == ConfirmAddress && l.Address != address })
		if err != nil || address == a.Email {
			return err
		}
		if err := s.limitConfirmations(ctx, caller, id, address); err != nil {
			return err
		}
		return s.post(ctx, id, ConfirmAddress, address)
	})
	return err
}

func (s *Service) limitConfirmations(ctx context.Context, caller Caller, id uuid.UUID, address string) error {
	check := func(limit quota.Limit, name, subject string) error {
		return limit.Check(ctx, s.store, quota.Key("confirmations", name, subject), s.now(), fault.Say("too many e-mails have been asked for"))
	}
	if err := check(lettersToAddress, "to", strings.ToLower(address)); err != nil || !s.config.RateLimit {
		return err
	}
	if err := check(confirmationsByPlayer, "by", id.String()); err != nil {
		return err
	}
	return check(confirmationsBySender, "from", caller.Address)
}

// PendingEmail returns the address whose link a player has yet to use, or "".
func (s *Service) PendingEmail(ctx context.Context, id uuid.UUID) (address string, err error) {
	letters, err := s.store.Letters(ctx, id, s.now())
	for _, l := range letters {
		if l.Kind == ConfirmAddress {
			address = l.Address
		}
	}
	return address, err
}

// VerifyEmail gives an account the address that a code was mailed to.
func (s *Service) VerifyEmail(ctx context.Context, caller Caller, code string) (replayed bool, err error) {
	request := caller.retryableWithCode("verify email", ids.NormaliseCode(code))
	earlier, err := s.once(ctx, request, func() error {
		return s.store.InTx(ctx, func(ctx context.Context) error {
			letter, err := s.lockLetter(ctx, ConfirmAddress, code)
			if err != nil {
				return err
			}
			if err := s.replaceAddress(ctx, letter.Player, letter.Address); err != nil {
				return err
			}
			return s.remember(ctx, request, letter.Player)
		})
	})
	return earlier != nil, err
}

// RemoveEmail leaves a player with no address.
func (s *Service) RemoveEmail(ctx context.Context, id uuid.UUID) error {
	return s.replaceAddress(ctx, id, "")
}

// replaceAddress cancels every link that is out, and tells the old address.
func (s *Service) replaceAddress(ctx context.Context, id uuid.UUID, address string) error {
	_, err := s.update(ctx, id, func(ctx context.Context, a *Account) error {
		old := a.Email
		a.Email, a.UnsubscribeKey = address, ""
		if address != "" {
			a.UnsubscribeKey = rand.Text()
		}
		if err := s.cancelLetters(ctx, id, hasLink); err != nil || old == "" || strings.EqualFold(old, address) {
			return err
		}
		return s.post(ctx, id, AddressGone, old)
	})
	return err
}

// RequestReset mails a link to each account with an address, since a family may share one.
// It succeeds alike for an unknown address and past a limit, and the mail is sent later, so nobody learns who has an account.
func (s *Service) RequestReset(ctx context.Context, caller Caller, typed string) error {
	if !s.config.Mail {
		return errMailOff
	}
	address, err := parseAddress(typed)
	if err != nil {
		return err
	}
	return s.store.InTx(ctx, func(ctx context.Context) error {
		if may, err := s.mayMailReset(ctx, caller, address); !may || err != nil {
			return err
		}
		const mostAccounts = 10
		players, err := s.store.LockPlayersByEmail(ctx, address, mostAccounts)
		if err != nil {
			return err
		}
		for _, player := range players {
			if player.Banned {
				continue
			}
			if err := s.post(ctx, player.ID, ResetLink, player.Email); err != nil {
				return err
			}
		}
		return nil
	})
}

// mayMailReset counts the sender first, so that one who is past their limit cannot use up an address's.
func (s *Service) mayMailReset(ctx context.Context, caller Caller, address string) (bool, error) {
	if repeat, err := s.claimMailKey(ctx, caller, ResetLink, uuid.Nil, address); repeat || err != nil {
		return false, err
	}
	if s.config.RateLimit {
		if wait, err := resetsBySender.Take(ctx, s.store, quota.Key("resets", "from", caller.Address), s.now()); wait > 0 || err != nil {
			return false, err
		}
	}
	wait, err := lettersToAddress.Take(ctx, s.store, quota.Key("resets", "to", strings.ToLower(address)), s.now())
	return wait == 0, err
}
