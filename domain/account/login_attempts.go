package account

import (
	"context"
	"errors"
	"fmt"
	"time"

	"valyum/domain/fault"
	"valyum/domain/names"
)

const loginAttemptWindow = 15 * time.Minute

// LoginAttempts is how many guesses have been made, and when they are forgotten.
type LoginAttempts struct {
	Count     int
	ExpiresAt time.Time
}

// checkPassword checks a password, within limits that all replicas share. The narrowest limit comes first and stops the counting,
// so that one address cannot lock a player out everywhere. A guess counts before it is checked, so parallel ones count too.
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
		key := hashToken(limit.address + "\n" + limit.username) // people type passwords in the wrong field
		attempts, err := s.store.CountLoginAttempt(ctx, key, now, now.Add(loginAttemptWindow))
		if err != nil {
			return false, err
		}
		if wait := attempts.ExpiresAt.Sub(now); attempts.Count > limit.maxAttempts {
			return false, &fault.Error{
				Code:   fault.RateLimited,
				Wait:   wait,
				Detail: fmt.Sprintf("too many wrong passwords: try again in %d minutes", 1+int(wait.Minutes())),
			}
		}
		counted = append(counted, key)
	}
	correct, err := s.hasher.matches(ctx, password, hash)
	if correct || err != nil {
		err = errors.Join(err, s.store.UndoLoginAttempts(ctx, counted))
	}
	return correct, err
}
