package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// refusalMemory is how long one refused write counts, so that a disk with room for only some writes stays an outage.
const refusalMemory = 3 * time.Second

// writeHealth notices that the database answers but cannot write. The heartbeat alone would not: it fits in the space that it has.
type writeHealth struct {
	lastRefusal atomic.Pointer[refusedWrite] // on this replica
	halted      atomic.Bool                  // as last read from the heartbeat, which any replica may halt
	needsTrial  atomic.Bool                  // until this replica's own trial write, so that each one logs the end of an outage
}

type refusedWrite struct {
	at    time.Time
	cause error
}

// watch has every connection that is made with these settings report its refused writes.
func (w *writeHealth) watch(config *pgconn.Config) {
	keepsConnection := config.OnPgError
	config.OnPgError = func(conn *pgconn.PgConn, err *pgconn.PgError) bool {
		if refusesWrites(err.Code) {
			w.lastRefusal.Store(&refusedWrite{at: time.Now(), cause: err})
		}
		return keepsConnection(conn, err)
	}
}

func (w *writeHealth) recentRefusal() error {
	if last := w.lastRefusal.Load(); last != nil && time.Since(last.at) < refusalMemory {
		return last.cause
	}
	return nil
}

// IsUnwritable reports whether the database has lately refused a write of any replica, and has not been seen to recover.
func (s *Store) IsUnwritable() bool { return s.writes.halted.Load() || s.writes.recentRefusal() != nil }

// CheckWrites halts every replica's heartbeat after a refused write, and lets it go on once there is room again.
func (s *Store) CheckWrites(ctx context.Context, log *slog.Logger) error {
	if s.IsUnwritable() {
		s.writes.needsTrial.Store(true)
	}
	if cause := s.writes.recentRefusal(); cause != nil {
		// If this fails too, so does every heartbeat.
		_ = s.exec(ctx, `update heartbeat set halted = true where not halted`)
		return fmt.Errorf("the database refuses writes, so the turn clocks are stopped: %w", cause)
	}
	if !s.writes.needsTrial.Load() {
		return nil
	}
	// A new table cannot use space that the database already has.
	err := s.exec(ctx, fmt.Sprintf(`
		create unlogged table write_probe_%[1]s as select repeat('x', 1000) from generate_series(1, 1000);
		drop table write_probe_%[1]s;
		update heartbeat set halted = false`, rand.Text()))
	if err != nil {
		return err
	}
	s.writes.halted.Store(false)
	s.writes.needsTrial.Store(false)
	log.Info("the database takes writes again, and the turn clocks go on")
	return nil
}
