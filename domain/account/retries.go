package account

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/idempotency"
)

const (
	// minProofLength is how long a key must be to stand in for a token. A UUID has that many digits.
	minProofLength = 32
	retryWindow    = 10 * time.Minute
)

// Caller is who sends a request about an account, before or after they are signed in.
type Caller struct {
	Key       string // the Idempotency-Key, or empty
	Address   string // the sender's, for counting wrong passwords
	UserAgent string
	// GuestToken, in a sign-in, is the access token of a guest to carry into the account.
	GuestToken string
}

// RecentRequest is a request that succeeded a few minutes ago at most.
type RecentRequest struct {
	Player      uuid.UUID
	Fingerprint int64
}

// ErrKeyRemembered says that another request with the same key has succeeded.
var ErrKeyRemembered = errors.New("a request with this key has succeeded")

var errOtherPassword = fault.IdempotencyKeyReused.At("Idempotency-Key",
	"this request was first sent with another password, or the account has changed since: sign in")

// retryable is a request that leaves an account with a password, or a guest with none.
// The password is in no fingerprint, which is a fast hash: a repeat is checked against the account's slow one.
type retryable struct {
	idempotency.Request // zero without a key
	caller              Caller
	password            string
	hasCode             bool // the key's scope holds a secret, which is all the proof that a repeat needs
}

// retryable scopes the key to an action and a player, and fingerprints the request's other fields.
func (c Caller) retryable(action string, player uuid.UUID, password string, fields ...string) retryable {
	if c.Key == "" {
		return retryable{caller: c}
	}
	request := idempotency.NewRequest(player, action, c.Key, []byte(strings.Join(fields, "\n")))
	return retryable{Request: request, caller: c, password: password}
}

// retryableWithCode is for a request that uses up a secret code, and has no password.
func (c Caller) retryableWithCode(action, code string, fields ...string) retryable {
	request := c.retryable(action+" "+code, uuid.Nil, "", fields...)
	request.hasCode = true
	return request
}

// ifLong drops a key that is too short to be the only proof of who sent it.
func (c Caller) ifLong() Caller {
	if len(c.Key) < minProofLength {
		c.Key = ""
	}
	return c
}

// once runs do, unless the request has succeeded before: then it returns the account that it was about, and otherwise nil.
// Do must call remember in its transaction.
func (s *Service) once(ctx context.Context, request retryable, do func() error) (*Account, error) {
	if earlier, err := s.recall(ctx, request); earlier != nil || err != nil {
		return earlier, err
	}
	failure := do()
	if failure == nil {
		return nil, nil
	}
	// The first request may have been in flight until now.
	if earlier, err := s.recall(ctx, request); earlier != nil || err != nil {
		return earlier, err
	}
	return nil, failure
}

func (s *Service) remember(ctx context.Context, request retryable, player uuid.UUID) error {
	if !request.HasKey() {
		return nil
	}
	now := s.now()
	return s.store.RememberRequest(ctx, request.Key, RecentRequest{Player: player, Fingerprint: request.Fingerprint}, now, now.Add(retryWindow))
}

func (s *Service) recall(ctx context.Context, request retryable) (*Account, error) {
	if !request.HasKey() {
		return nil, nil
	}
	recent, err := s.store.RecallRequest(ctx, request.Key, s.now())
	if recent == nil || err != nil {
		return nil, err
	}
	if err := request.CheckSameBody(recent.Fingerprint); err != nil {
		return nil, err
	}
	found, err := s.store.Account(ctx, recent.Player)
	if err != nil {
		return nil, err
	}
	same := request.hasCode || request.password == "" && !found.Registered()
	if found.Registered() && request.password != "" {
		if same, err = s.checkPassword(ctx, request.caller.Address, found.Username, request.password, found.PasswordHash); err != nil {
			return nil, err
		}
	}
	if !same {
		return nil, errOtherPassword
	}
	return &found, nil
}

// signInOnce is once for a request that signs in. Its tokens were not kept, so a repeat opens another session.
func (s *Service) signInOnce(ctx context.Context, request retryable, do func() (Grant, error)) (grant Grant, err error) {
	earlier, err := s.once(ctx, request, func() (err error) {
		grant, err = do()
		return err
	})
	if earlier == nil {
		return grant, err
	}
	grant, err = s.openCheckedSession(ctx, request.caller, *earlier, errOtherPassword)
	grant.Replayed = true
	return grant, err
}
