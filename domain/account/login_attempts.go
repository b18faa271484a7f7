package account

import (
	"context"
	"errors"
	"time"

	"valyum/domain/fault"
	"valyum/domain/names"
	"valyum/domain/quota"
)

const loginAttemptWindow = 15 * time.Minute

// checkPassword checks a password, within limits on attempts that all replicas share: for the address and username together,
// then the address, then the username. Counting stops at the first limit reached, so that one address cannot lock a player out everywhere.
// An attempt is counted first and undone if it was right, so that parallel attempts cannot exceed a limit.
func (s *Service) checkPassword(ctx context.Context, address, username, password, hash string) (bool, error) {
	if !s.config.RateLimit {
		return s.hasher.matches(ctx, password, hash)
	}
	var counted [][]byte
	username = names.Key(username)
	for _, attempts := range []struct {
		key  []byte
		most int
	}{{quota.Key(address, username), 10}, {quota.Key(address, ""), 300}, {quota.Key("", username), 100}} {
		limit := quota.Limit{Uses: attempts.most, Window: loginAttemptWindow}
		if err := limit.Check(ctx, s.store, attempts.key, s.now(), fault.Say("too many wrong passwords")); err != nil {
			return false, err
		}
		counted = append(counted, attempts.key)
	}
	correct, err := s.hasher.matches(ctx, password, hash)
	if correct || err != nil {
		err = errors.Join(err, s.store.UndoUses(ctx, counted))
	}
	return correct, err
}
