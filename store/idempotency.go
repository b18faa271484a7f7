package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/idempotency"
)

// ClaimKey assigns a request's key to id, or returns the id that an earlier request gave it.
// Even then it makes a write, for the same reason as FindRequest.
func (s *Store) ClaimKey(ctx context.Context, r idempotency.Request, id uuid.UUID) (owner uuid.UUID, fingerprint int64, err error) {
	if err := requireTx(ctx); err != nil {
		return uuid.Nil, 0, err
	}
	err = queryEach(ctx, s, func(row pgx.CollectableRow) error { return row.Scan(&owner, &fingerprint) }, `
		insert into creations as c (request_key, fingerprint, created_id) values ($1, $2, $3)
		on conflict (request_key) do update set fingerprint = c.fingerprint returning created_id, fingerprint`, r.Key, r.Fingerprint, id)
	return owner, fingerprint, err
}

// KeyClaimed reports whether a request with a key has succeeded. It makes a write, for the same reason as FindRequest.
func (s *Store) KeyClaimed(ctx context.Context, r idempotency.Request) (bool, error) {
	return s.execAffected(ctx, `update creations set fingerprint = fingerprint where request_key = $1`, r.Key)
}

// ReassignKey assigns a key that this transaction has claimed to another id.
func (s *Store) ReassignKey(ctx context.Context, r idempotency.Request, id uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `update creations set created_id = $2 where request_key = $1`, r.Key, id)
}
