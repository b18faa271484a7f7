package store

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

const (
	probeEvery   = 250 * time.Millisecond
	probeTimeout = 1500 * time.Millisecond
)

// circuitBreaker makes requests fail at once while the database is down, instead of each waiting for its own timeout.
type circuitBreaker struct {
	open    atomic.Bool
	sockets sync.Map // of the pools' connections
}

// IsDown reports whether the circuit breaker is open.
func (s *Store) IsDown() bool { return s.breaker.open.Load() }

// MonitorDatabase probes the database on a connection of its own, until ctx ends.
// Two failures in a row open the circuit breaker, and one success closes it.
func (s *Store) MonitorDatabase(ctx context.Context, log *slog.Logger) {
	prober := prober{config: s.pool.Config().ConnConfig.Config}
	defer prober.close()
	defer s.breaker.open.Store(false)
	for {
		err := prober.probe(ctx)
		if err != nil {
			err = prober.probe(ctx)
		}
		if ctx.Err() != nil {
			return
		}
		wasDown := s.breaker.open.Swap(err != nil)
		switch {
		case err != nil && !wasDown:
			log.Error("the database is away: requests get 503 until it answers", "error", err)
			s.pool.Reset()
			s.queuePool.Reset()
			s.breaker.sockets.Range(func(_, socket any) bool { _ = socket.(net.Conn).Close(); return true })
		case err == nil && wasDown:
			log.Info("the database is back")
		}
		select {
		case <-ctx.Done():
		case <-time.After(probeEvery):
		}
	}
}

type prober struct {
	config pgconn.Config
	conn   *pgconn.PgConn
}

func (p *prober) probe(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	if p.conn == nil {
		if p.conn, err = pgconn.ConnectConfig(ctx, &p.config); err != nil {
			return err
		}
	}
	results, err := p.conn.Exec(ctx, "select where not pg_is_in_recovery()").ReadAll()
	if err == nil && results[0].CommandTag.RowsAffected() == 0 {
		err = errors.New("it is a standby")
	}
	if err != nil {
		p.close()
	}
	return err
}

func (p *prober) close() {
	if p.conn != nil {
		_ = p.conn.Conn().Close()
		p.conn = nil
	}
}
