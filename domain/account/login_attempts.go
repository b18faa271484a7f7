package account

import (
	"context"
	"errors"
	"time"

	"valyum/domain/fault"
	"valyum/domain/names"
)

const loginAttemptWindow = 15 * time.Minute

// LoginAttempts counts recent wrong passwords, and says when the count starts again.
type LoginAttempts struct {
	Count     int
	ExpiresAt time.Time
}

// checkPassword checks a password, within limits on attempts that all replicas share: for the address and username together,
// then the address, then the username. Counting stops at the first limit reached, so that one address cannot lock a player out everywhere.
// An attempt is counted first and undone if it was right, so that parallel attempts cannot exceed a limit.
func (s *Service) checkPassword(ctx context.Context, address, username, password, hash string) (bool, error) {
	if !s.config.LimitLoginAttempts {
		return s.hasher.matches(ctx, password, hash)
	}
	var counted [][]byte
	username, now := names.Key(username), s.now()
	for _, limit := range []struct {
		address, username string
		maxAttempts       int
	}{{address, username, 10}, {address, "", 300}, {"", username, 100}} {
		key := hashToken(limit.address + "\n" + limit.username) // hashed, since people type passwords as usernames
		attempts, err := s.store.CountLoginAttempt(ctx, key, now, now.Add(loginAttemptWindow))
		if err != nil {
			return false, err
		}
		if wait := attempts.ExpiresAt.Sub(now); attempts.Count > limit.maxAttempts {
			return false, tooManyAttempts(wait)
		}
		counted = append(counted, key)
	}
	correct, err := s.hasher.matches(ctx, password, hash)
	if correct || err != nil {
		err = errors.Join(err, s.store.UndoLoginAttempts(ctx, counted))
	}
	return correct, err
}

func tooManyAttempts(wait time.Duration) error {
	message := fault.Say("too many wrong passwords: try again in a minute")
	if wait >= time.Minute {
		message = fault.Say("too many wrong passwords: try again in %d minutes", 1+int(wait.Minutes()))
	}
	refusal := fault.RateLimited.Refuse("", message)
	refusal.Wait = wait
	return refusal
}
