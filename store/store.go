// Package store keeps everything in PostgreSQL. It has a file of SQL for each subject. Rules belong in the domain.
package store

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"valyum/domain/game"
	"valyum/domain/ranking"
)

// Store is a pool of connections to one database.
type Store struct {
	pool          *pgxpool.Pool
	direct        *pgx.ConnConfig
	traits        traits // of the direct connection
	pendingTopics *pendingTopics
	breaker       circuitBreaker
	writes        writeHealth
	queuePool     *pgxpool.Pool
	moveWrites    batcher[encodedWrite, bool]
	topReads      batcher[ranking.WindowQuery, ranking.Window]
	windowReads   batcher[ranking.WindowQuery, ranking.Window]
	eventReads    batcher[eventQuery, []game.Event]
}

// Open connects to a database and brings its schema up to date.
func Open(ctx context.Context, address Address) (*Store, error) {
	config, direct, err := address.parse()
	if err != nil {
		return nil, err
	}
	s := &Store{direct: direct, pendingTopics: &pendingTopics{arrived: make(chan struct{}, 1)}}
	s.moveWrites.run, s.eventReads.run = s.saveGroup, s.readEvents
	s.topReads.run, s.windowReads.run = s.readWindows, s.readWindows
	s.windowReads.extraRunners = 2 // unlike the top, these cost PostgreSQL enough to want several cores
	if s.traits, err = inspect(ctx, direct); err != nil {
		return nil, fmt.Errorf("connecting to the database: %w", err)
	}
	if s.traits.pooled || address.DirectURL != "" {
		address.forPooler(config)
	}
	s.writes.watch(&config.ConnConfig.Config)
	forQueue := config.Copy()
	forQueue.MaxConns, forQueue.MinConns = queueConnections, 0
	if s.pool, err = s.newPool(ctx, config); err != nil {
		return nil, err
	}
	if s.queuePool, err = s.newPool(ctx, forQueue); err != nil {
		s.pool.Close()
		return nil, err
	}
	if err = s.pool.Ping(ctx); err != nil {
		err = fmt.Errorf("connecting to the database: %w", err)
	} else {
		err = Migrate(ctx, direct, LatestVersions())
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

// Ready returns an error unless the database answers and takes writes.
func (s *Store) Ready(ctx context.Context) error {
	last, err := s.LastHeartbeat(ctx)
	if err == nil && last.Halted {
		return errCannotWrite
	}
	return err
}

// QueuePool is for the job queue, so that deliveries never take a connection that a request needs.
func (s *Store) QueuePool() *pgxpool.Pool { return s.queuePool }

// Pool is for metrics and tests.
func (s *Store) Pool() *pgxpool.Pool { return s.pool }
