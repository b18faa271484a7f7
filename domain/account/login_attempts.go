package account

import (
	"context"
	"errors"
	"fmt"
	"time"

	"valyum/domain/fault"
	"valyum/domain/names"
)

const guessWindow = 15 * time.Minute

// GuessCount is how many guesses have been made, and when they are forgotten.
type GuessCount struct {
	Count     int
	ExpiresAt time.Time
}

// guess checks a password, within limits that all replicas share. The narrowest limit comes first and stops the counting,
// so that one address cannot lock a player out everywhere. A guess counts before it is checked, so parallel ones count too.
func (s *Service) guess(ctx context.Context, address, username, password, hash string) (bool, error) {
	if !s.config.LimitGuesses {
		return s.hasher.matches(ctx, password, hash)
	}
	var counted [][]byte
	username, now := names.Key(username), s.now()
	for _, limit := range []struct {
		address, username string
		most              int
	}{{address, username, 10}, {address, "", 300}, {"", username, 100}} {
		key := hashToken(limit.address + "\n" + limit.username) // people type passwords in the wrong field
		so, err := s.store.CountGuess(ctx, key, now, now.Add(guessWindow))
		if err != nil {
			return false, err
		}
		if wait := so.ExpiresAt.Sub(now); so.Count > limit.most {
			return false, &fault.Error{Code: fault.RateLimited, Wait: wait, Detail: fmt.Sprintf("too many wrong passwords: try again in %d minutes", 1+int(wait.Minutes()))}
		}
		counted = append(counted, key)
	}
	right, err := s.hasher.matches(ctx, password, hash)
	if right || err != nil {
		err = errors.Join(err, s.store.UncountGuesses(ctx, counted))
	}
	return right, err
}
