package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/once"
)

// ClaimKey ties a request's key to id, or returns what an earlier request tied it to.
func (s *Store) ClaimKey(ctx context.Context, r once.Request, id uuid.UUID) (owner uuid.UUID, fingerprint int64, err error) {
	batch := &pgx.Batch{}
	batch.Queue(`insert into creations (request_key, fingerprint, created_id) values ($1, $2, $3) on conflict do nothing`,
		r.Key, r.Fingerprint, id)
	// A statement of its own sees the row of a request that the insert had to wait for.
	batch.Queue(`select created_id, fingerprint from creations where request_key = $1`, r.Key).
		QueryRow(func(row pgx.Row) error { return row.Scan(&owner, &fingerprint) })
	err = s.send(ctx, batch)
	return owner, fingerprint, err
}

// RepointKey ties a key that this transaction has claimed to another id.
func (s *Store) RepointKey(ctx context.Context, r once.Request, id uuid.UUID) error {
	return s.exec(ctx, `update creations set created_id = $2 where request_key = $1`, r.Key, id)
}
