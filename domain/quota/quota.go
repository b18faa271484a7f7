// Package quota limits how often something is done. Its counts are in the database, so all replicas share them.
package quota

import (
	"context"
	"crypto/sha256"
	"strings"
	"time"

	"valyum/domain/fault"
)

// Count is the uses so far, and when they start again from none.
type Count struct {
	Uses      int
	ExpiresAt time.Time
}

// Store keeps the counts.
type Store interface {
	// CountUse adds one to a count, which starts again once it has expired.
	CountUse(ctx context.Context, key []byte, now, expires time.Time) (Count, error)
	// UndoUses takes one back from each count.
	UndoUses(ctx context.Context, keys [][]byte) error
}

// Limit allows so many uses within a window, which begins at the first.
type Limit struct {
	Uses   int
	Window time.Duration
}

// Key names a count. It is a hash, since its parts may be addresses, or a password typed as a username.
func Key(parts ...string) []byte {
	sum := sha256.Sum256([]byte(strings.Join(parts, "\n")))
	return sum[:]
}

// Take counts one use. If that is one too many, it returns how long to wait, and otherwise 0.
func (l Limit) Take(ctx context.Context, store Store, key []byte, now time.Time) (time.Duration, error) {
	count, err := store.CountUse(ctx, key, now, now.Add(l.Window))
	if err != nil || count.Uses <= l.Uses {
		return 0, err
	}
	return count.ExpiresAt.Sub(now), nil
}

// Check is Take for a request, which it refuses for a reason.
func (l Limit) Check(ctx context.Context, store Store, key []byte, now time.Time, reason fault.Message) error {
	wait, err := l.Take(ctx, store, key, now)
	if wait == 0 {
		return err
	}
	message := fault.Say("%s: try again in a minute", reason)
	if wait > time.Minute {
		message = fault.Say("%s: try again in %d minutes", reason, 1+int(wait.Minutes()))
	}
	refusal := fault.RateLimited.Refuse("", message)
	refusal.Wait = wait
	return refusal
}
