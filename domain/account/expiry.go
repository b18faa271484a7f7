package account

import (
	"context"
	"time"
)

// unusedGuestLifetime is how long a guest who has played nothing and joined nothing is kept after their last visit.
const unusedGuestLifetime = 30 * 24 * time.Hour

// ExpiryCutoffs has, for each kind of row, the time before which it is deleted.
type ExpiryCutoffs struct {
	Now, Sessions, RetiredTokens, UnusedGuests time.Time
}

// DeleteExpired deletes what has expired. Replicas may do so together.
func (s *Service) DeleteExpired(ctx context.Context) error {
	now := s.now()
	return s.store.DeleteExpired(ctx, ExpiryCutoffs{
		Now:           now,
		Sessions:      now.Add(-sessionLifetime),
		RetiredTokens: now.Add(-retiredTokenRetention),
		UnusedGuests:  now.Add(-unusedGuestLifetime),
	})
}
