package account

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/quota"
)

// LetterKind is what a letter is for.
type LetterKind string

// The kinds.
const (
	ConfirmAddress LetterKind = "confirm_address"
	ResetLink      LetterKind = "reset_link"
	AddressGone    LetterKind = "address_gone" // tells an address that it has been replaced or removed
)

var letterLifetimes = map[LetterKind]time.Duration{ConfirmAddress: 24 * time.Hour, ResetLink: time.Hour, AddressGone: 3 * 24 * time.Hour}

// Letter is a mail about an account. One with a link is kept until that is used or expires.
type Letter struct {
	ID        uuid.UUID
	Player    uuid.UUID
	Kind      LetterKind
	Address   string
	ExpiresAt time.Time
}

// LetterStore keeps letters. It finds none that has expired.
type LetterStore interface {
	// InsertLetter also puts a notice of it in the outbox.
	InsertLetter(ctx context.Context, l Letter, now time.Time) error
	// Letters lists a player's, oldest first.
	Letters(ctx context.Context, player uuid.UUID, now time.Time) ([]Letter, error)
	DeleteLetters(ctx context.Context, ids []uuid.UUID) error
	InsertLetterCode(ctx context.Context, letter uuid.UUID, hash []byte) error
	LetterOfCode(ctx context.Context, hash []byte, now time.Time) (Letter, error)
}

var (
	errMailOff = fault.FeatureOff.New("this server sends no e-mail")
	errBadLink = fault.InvalidValue.At("code", "this link or code is wrong, used or expired: ask for another")
)

func (s *Service) post(ctx context.Context, player uuid.UUID, kind LetterKind, address string) error {
	now := s.now()
	return s.store.InsertLetter(ctx, Letter{ID: ids.New(), Player: player, Kind: kind, Address: address, ExpiresAt: now.Add(letterLifetimes[kind])}, now)
}

// claimMailKey uses up the key of a request that mails an address, and reports whether an earlier request had done so.
// Call it in the request's transaction.
func (s *Service) claimMailKey(ctx context.Context, caller Caller, kind LetterKind, player uuid.UUID, address string) (repeat bool, err error) {
	if caller.Key == "" {
		return false, nil
	}
	key := quota.Key(string(kind), player.String(), strings.ToLower(address), caller.Key)
	wait, err := quota.Limit{Uses: 1, Window: retryWindow}.Take(ctx, s.store, key, s.now())
	return wait > 0, err
}

// cancelLetters makes the links of some of a player's letters useless.
func (s *Service) cancelLetters(ctx context.Context, player uuid.UUID, matches func(Letter) bool) error {
	letters, err := s.store.Letters(ctx, player, s.now())
	var cancelled []uuid.UUID
	for _, l := range letters {
		if matches(l) {
			cancelled = append(cancelled, l.ID)
		}
	}
	if err != nil || len(cancelled) == 0 {
		return err
	}
	return s.store.DeleteLetters(ctx, cancelled)
}

func hasLink(l Letter) bool { return l.Kind != AddressGone }

// lockLetter returns the letter of a code, with its account locked, so that of two requests with one code only the first succeeds.
func (s *Service) lockLetter(ctx context.Context, kind LetterKind, code string) (Letter, error) {
	hash := hashToken(ids.NormaliseCode(code))
	letter, err := s.store.LetterOfCode(ctx, hash, s.now())
	if err == nil {
		_, err = s.store.LockAccount(ctx, letter.Player)
	}
	if err == nil {
		letter, err = s.store.LetterOfCode(ctx, hash, s.now())
	}
	if errors.Is(err, fault.NotFound) || err == nil && letter.Kind != kind {
		return Letter{}, errBadLink
	}
	return letter, err
}

// SendLetter calls send with a letter and a new code for it, unless it has been cancelled or has expired.
func (s *Service) SendLetter(ctx context.Context, player, id uuid.UUID, send func(l Letter, code string) error) error {
	letters, err := s.store.Letters(ctx, player, s.now())
	i := slices.IndexFunc(letters, func(l Letter) bool { return l.ID == id })
	if i < 0 {
		return err
	}
	if !hasLink(letters[i]) {
		if err := send(letters[i], ""); err != nil {
			return err
		}
		return s.store.DeleteLetters(ctx, []uuid.UUID{id})
	}
	code := newLongCode()
	if err := s.store.InsertLetterCode(ctx, id, hashToken(code)); err != nil {
		return err
	}
	return send(letters[i], code)
}
