package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/health"
)

// Backups says how the scheduled backups have gone.
func (s *Store) Backups(ctx context.Context) (health.Backups, error) {
	scan := func(row pgx.CollectableRow) (b health.Backups, err error) {
		good := &b.LastGood
		err = row.Scan((*zeronull.Timestamptz)(&good.At), &good.Path, &good.Bytes, (*zeronull.Timestamptz)(&b.FailedAt), &b.Failure)
		return b, err
	}
	return queryOne(ctx, s, scan, `select good_at, path, bytes, failed_at, failure from backups`)
}

// BackupMark tells this database's backups from those of another.
func (s *Store) BackupMark(ctx context.Context) (string, error) {
	return queryOne(ctx, s, pgx.RowTo[string], `select mark from backups`)
}

// RecordBackup notes a good backup.
func (s *Store) RecordBackup(ctx context.Context, b health.Backup) error {
	return s.exec(ctx, `update backups set (good_at, path, bytes, failed_at, failure) = ($1, $2, $3, null, '')`, b.At, b.Path, b.Bytes)
}

// RecordFailedBackup notes an attempt that failed.
func (s *Store) RecordFailedBackup(ctx context.Context, at time.Time, cause error) error {
	return s.exec(ctx, `update backups set (failed_at, failure) = ($1, $2)`, at, cause.Error())
}

// WithBackupLock runs a job, with the settings for a connection of its own, unless another replica is running one.
// The lock is a transaction's, on a connection outside the pool, so it ends with its holder and works through a pooler.
func (s *Store) WithBackupLock(ctx context.Context, job func(direct *pgx.ConnConfig) error) error {
	conn, err := pgx.ConnectConfig(ctx, s.direct)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	// The keepalives free the lock of a replica whose machine has vanished.
	const begin = `begin; set local idle_in_transaction_session_timeout = 0; set local tcp_keepalives_idle = 60; set local tcp_keepalives_interval = 10`
	return pgx.BeginTxFunc(ctx, conn, pgx.TxOptions{BeginQuery: begin}, func(tx pgx.Tx) error {
		var locked bool
		if err := tx.QueryRow(ctx, `select pg_try_advisory_xact_lock(hashtextextended('backup', 0))`).Scan(&locked); !locked {
			return err
		}
		return job(s.direct)
	})
}
