// Package store keeps everything in PostgreSQL: a file of SQL for each noun, and a few for connections, transactions and batches.
package store

import (
	"context"
	"fmt"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/ranking"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// Store is a pool of connections to one database.
type Store struct {
	pool          *pgxpool.Pool
	direct        *pgx.ConnConfig
	pendingTopics *pendingTopics
	breaker       circuitBreaker
	queuePool     *pgxpool.Pool
	moveWrites    batcher[play.Write, bool]
	topReads      batcher[ranking.WindowQuery, ranking.Window]
	eventReads    batcher[eventQuery, []game.Event]
}

// Open connects to a database and brings its schema up to date.
func Open(ctx context.Context, address Address) (*Store, error) {
	config, direct, err := address.parse()
	if err != nil {
		return nil, err
	}
	s := &Store{direct: direct, pendingTopics: &pendingTopics{arrived: make(chan struct{}, 1)}}
	s.moveWrites.run, s.topReads.run, s.eventReads.run = s.saveBatch, s.readWindows, s.readEvents
	forQueue, settings := config.Copy(), planOnce
	if forQueue.MaxConns, forQueue.MinConns = queueConnections, 0; address.DirectURL != "" {
		settings = "" // a pooler would hand them on to others
	}
	if s.pool, err = s.newPool(ctx, config, settings); err != nil {
		return nil, err
	}
	if s.queuePool, err = s.newPool(ctx, forQueue, ""); err != nil {
		s.pool.Close()
		return nil, err
	}
	if err = s.pool.Ping(ctx); err != nil {
		err = fmt.Errorf("connecting to the database: %w", err)
	} else {
		err = Migrate(direct, LatestVersions())
	}
	if err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Close waits for the queries in flight and disconnects.
func (s *Store) Close() {
	s.pool.Close()
	s.queuePool.Close()
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error { return translate(s.pool.Ping(ctx)) }

// QueuePool is for the job queue, whose SQL is not written to be planned once.
func (s *Store) QueuePool() *pgxpool.Pool { return s.queuePool }

// Pool is for metrics and tests.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }

type txKey struct{}

type transaction struct {
	pgx.Tx
	topics []uuid.UUID // to announce after the commit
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
	// A replica that is cut off in the middle must not keep its locks. This is set here because a pooler drops session settings.
	options := pgx.TxOptions{BeginQuery: begin + "; set local idle_in_transaction_session_timeout = '10s'"}
	current := &transaction{}
	err := pgx.BeginTxFunc(ctx, s.pool, options, func(tx pgx.Tx) error {
		current.Tx = tx
		return do(context.WithValue(ctx, txKey{}, current))
	})
	s.pendingTopics.add(current.topics) // also after an error, which a commit can get through
	return translate(err)
}

// Tx returns the transaction that InTx has put in a context, or nil.
func Tx(ctx context.Context) pgx.Tx {
	if current, ok := ctx.Value(txKey{}).(*transaction); ok {
		return current.Tx
	}
	return nil
}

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
	return &value
}
