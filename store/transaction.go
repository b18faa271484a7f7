package store

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

type txKey struct{}

type transaction struct {
	pgx.Tx
	topics []uuid.UUID // to publish after the commit
	after  []func()
}

// InTx runs do in a transaction, which every store call with do's context joins. So does a nested InTx.
func (s *Store) InTx(ctx context.Context, do func(ctx context.Context) error) error {
	return s.transact(ctx, "begin", do)
}

// InSnapshot runs reads that all see the same instant.
func (s *Store) InSnapshot(ctx context.Context, do func(ctx context.Context) error) error {
	return s.transact(ctx, "begin isolation level repeatable read read only", do)
}

func (s *Store) transact(ctx context.Context, begin string, do func(ctx context.Context) error) error {
	if Tx(ctx) != nil {
		return do(ctx)
	}
	// The timeout frees the locks of a replica that is cut off midway. It is set here because a pooler drops session settings.
	options := pgx.TxOptions{BeginQuery: begin + "; set local idle_in_transaction_session_timeout = '10s'"}
	current := &transaction{}
	err := pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) error {
		current.Tx = tx
		return do(context.WithValue(ctx, txKey{}, current))
	})
	s.pendingTopics.add(current.topics) // even after an error, since the commit may have succeeded anyway
	for _, do := range current.after {
		do()
	}
	return translate(err)
}

// AfterTx runs something when ctx's transaction has ended, however it did, or at once if there is none.
func (s *Store) AfterTx(ctx context.Context, do func()) {
	if tx, ok := ctx.Value(txKey{}).(*transaction); ok {
		tx.after = append(tx.after, do)
		return
	}
	do()
}

// Tx returns the transaction that InTx has put in a context, or nil.
func Tx(ctx context.Context) pgx.Tx {
	if current, ok := ctx.Value(txKey{}).(*transaction); ok {
		return current.Tx
	}
	return nil
}

// ErrNoTransaction is a programming error: a method that needs a transaction was called outside one.
var ErrNoTransaction = errors.New("this store method must be called inside InTx")

// requireTx begins every method that takes a lock, or whose write makes sense only together with others.
// Outside a transaction, the lock would be gone as soon as it was taken.
func requireTx(ctx context.Context) error {
	if Tx(ctx) == nil {
		return ErrNoTransaction
	}
	return nil
}
