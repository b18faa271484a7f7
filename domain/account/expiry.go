package account

import (
	"context"
	"time"
)

// unusedGuestLifetime is how long a guest who has played nothing and joined nothing is kept after their last visit.
const unusedGuestLifetime = 30 * 24 * time.Hour

// Expiry has, for each kind of thing, the time before which it is of no more use.
type Expiry struct {
	Now, Sessions, RetiredTokens, UnusedGuests time.Time
}

// Tidy deletes what has expired. Replicas may do so together.
func (s *Service) Tidy(ctx context.Context) error {
	now := s.now()
	return s.store.DeleteExpired(ctx, Expiry{
		Now: now, Sessions: now.Add(-sessionLifetime), RetiredTokens: now.Add(-retiredMemory), UnusedGuests: now.Add(-unusedGuestLifetime),
	})
}
