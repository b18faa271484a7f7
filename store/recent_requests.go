package store

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/fault"
)

// RememberRequest stores a request's hashed key, unless it is remembered already. It waits for a request that is in flight.
func (s *Store) RememberRequest(ctx context.Context, key uuid.UUID, r account.RecentRequest, now, expires time.Time) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	stored, err := s.execAffected(ctx, `
		insert into recent_requests as r (key, player_id, fingerprint, expires_at) values (@key, @player, @fingerprint, @expires)
		on conflict (key) do update set (player_id, fingerprint, expires_at) = (@player, @fingerprint, @expires) where r.expires_at <= @now`,
		namedArgs{"key": key, "player": r.Player, "fingerprint": r.Fingerprint, "expires": expires, "now": now})
	if err == nil && !stored {
		return account.ErrKeyRemembered
	}
	return err
}

// RecallRequest returns the request that has a key, or nil. It makes a write, for the same reason as FindRequest.
func (s *Store) RecallRequest(ctx context.Context, key uuid.UUID, now time.Time) (*account.RecentRequest, error) {
	recent, err := queryOne(ctx, s, pgx.RowToAddrOfStructByPos[account.RecentRequest],
		`update recent_requests set fingerprint = fingerprint where key = $1 and expires_at > $2 returning player_id, fingerprint`, key, now)
	if errors.Is(err, fault.NotFound) {
		return nil, nil
	}
	return recent, err
}

// ForgetRequests deletes the keys of a player's recent requests.
func (s *Store) ForgetRequests(ctx context.Context, player uuid.UUID) error {
	return s.exec(ctx, `delete from recent_requests where player_id = $1`, player)
}
