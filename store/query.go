package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
)

type querier interface {
	Exec(ctx context.Context, sql string, args ...any) (pgconn.CommandTag, error)
	Query(ctx context.Context, sql string, args ...any) (pgx.Rows, error)
	SendBatch(ctx context.Context, batch *pgx.Batch) pgx.BatchResults
}

func (s *Store) db(ctx context.Context) querier {
	if tx := Tx(ctx); tx != nil {
		return tx
	}
	return s.pool
}

func (s *Store) exec(ctx context.Context, sql string, args ...any) error {
	_, err := s.db(ctx).Exec(ctx, sql, args...)
	return translate(err)
}

// execAffected reports whether a statement touched any row.
func (s *Store) execAffected(ctx context.Context, sql string, args ...any) (bool, error) {
	tag, err := s.db(ctx).Exec(ctx, sql, args...)
	return tag.RowsAffected() > 0, translate(err)
}

// sendBatch runs several statements in one round trip.
func (s *Store) sendBatch(ctx context.Context, batch *pgx.Batch) error {
	if batch.Len() == 0 {
		return nil
	}
	return translate(s.db(ctx).SendBatch(ctx, batch).Close())
}

// queryOne returns a query's only row, or fault.NotFound.
func queryOne[T any](ctx context.Context, s *Store, scan pgx.RowToFunc[T], sql string, args ...any) (T, error) {
	rows, _ := s.db(ctx).Query(ctx, sql, args...) // the error comes back from the rows
	value, err := pgx.CollectOneRow(rows, scan)
	return value, translate(err)
}

func queryAll[T any](ctx context.Context, s *Store, scan pgx.RowToFunc[T], sql string, args ...any) ([]T, error) {
	rows, _ := s.db(ctx).Query(ctx, sql, args...) // the error comes back from the rows
	values, err := pgx.CollectRows(rows, scan)
	return values, translate(err)
}

// queryEach visits a query's rows without keeping them.
func queryEach(ctx context.Context, s *Store, visit func(row pgx.CollectableRow) error, sql string, args ...any) error {
	_, err := queryAll(ctx, s, func(row pgx.CollectableRow) (struct{}, error) { return struct{}{}, visit(row) }, sql, args...)
	return err
}

// orNull stores a zero value as NULL.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return new(value)
}

func nullableID(id uuid.UUID) pgtype.UUID { return pgtype.UUID{Bytes: id, Valid: id != uuid.Nil} }

func nullableTime(t time.Time) pgtype.Timestamptz {
	return pgtype.Timestamptz{Time: t, Valid: !t.IsZero()}
}

// column takes one value from each row. pgx encodes a FlatArray without reflection.
func column[Row, T any](rows []Row, value func(*Row) T) pgtype.FlatArray[T] {
	values := make(pgtype.FlatArray[T], len(rows))
	for i := range rows {
		values[i] = value(&rows[i])
	}
	return values
}
