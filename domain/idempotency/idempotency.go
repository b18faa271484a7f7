// Package idempotency makes a retried request take effect only once, by its Idempotency-Key.
package idempotency

import (
	"context"
	"crypto/sha256"
	"encoding/binary"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// Request identifies a request that carried an idempotency key. The zero value is one that did not.
type Request struct {
	Key         uuid.UUID
	Fingerprint int64
}

// NewRequest scopes a key to its player and path, and fingerprints the body.
func NewRequest(player uuid.UUID, path, key string, body []byte) Request {
	name := sha256.Sum256([]byte(player.String() + "\n" + path + "\n" + key))
	sum := sha256.Sum256(body)
	return Request{Key: uuid.UUID(name[:16]), Fingerprint: int64(binary.BigEndian.Uint64(sum[:]) >> 1)}
}

// HasKey reports whether the request carried a key.
func (r Request) HasKey() bool { return r.Key != uuid.Nil }

// CheckSameBody refuses a request whose key was first used with another body.
func (r Request) CheckSameBody(firstFingerprint int64) error {
	if r.Fingerprint != firstFingerprint {
		return fault.IdempotencyKeyReused.At("Idempotency-Key",
			`this "Idempotency-Key" was used here with another body: send a new key for a new request`)
	}
	return nil
}

// Store records what each request with a key created.
type Store interface {
	InTx(ctx context.Context, do func(ctx context.Context) error) error
	// ClaimKey assigns the key to id, unless an earlier request has it. It waits for one that is in flight.
	ClaimKey(ctx context.Context, r Request, id uuid.UUID) (owner uuid.UUID, fingerprint int64, err error)
	KeyClaimed(ctx context.Context, r Request) (bool, error)
	ReassignKey(ctx context.Context, r Request, id uuid.UUID) error
}

// FindOrCreateFunc creates something with the fresh id, or finds an existing one to use. It returns that thing's id.
type FindOrCreateFunc func(ctx context.Context, fresh uuid.UUID) (uuid.UUID, error)

// FindOrCreate runs a function in a transaction, unless the request has succeeded before.
// It returns the id that the first success gave. A failure is rolled back with its key.
func FindOrCreate(ctx context.Context, store Store, r Request, findOrCreate FindOrCreateFunc) (id uuid.UUID, replayed bool, err error) {
	fresh := ids.New()
	err = store.InTx(ctx, func(ctx context.Context) (err error) {
		if !r.HasKey() {
			id, err = findOrCreate(ctx, fresh)
			return err
		}
		var fingerprint int64
		if id, fingerprint, err = store.ClaimKey(ctx, r, fresh); err != nil {
			return err
		}
		replayed = id != fresh
		if replayed {
			return r.CheckSameBody(fingerprint)
		}
		if id, err = findOrCreate(ctx, fresh); err != nil || id == fresh {
			return err
		}
		return store.ReassignKey(ctx, r, id)
	})
	return id, replayed, err
}

// Create is FindOrCreate for a request that always makes something new.
func Create(ctx context.Context, store Store, r Request, create func(ctx context.Context, id uuid.UUID) error) (id uuid.UUID, replayed bool, err error) {
	return FindOrCreate(ctx, store, r, func(ctx context.Context, fresh uuid.UUID) (uuid.UUID, error) { return fresh, create(ctx, fresh) })
}
