package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/deadline"
)

// LastHeartbeat reads the last heartbeat of any replica, and the database's clock.
// It also updates what IsUnwritable reports: this read is how a replica learns that another has halted the heartbeat, or let it go on.
func (s *Store) LastHeartbeat(ctx context.Context) (deadline.LastHeartbeat, error) {
	scan := func(row pgx.CollectableRow) (last deadline.LastHeartbeat, err error) {
		err = row.Scan((*zeronull.Timestamptz)(&last.At), &last.Halted, &last.DatabaseTime)
		return last, err
	}
	last, err := queryOne(ctx, s, scan, `select beat_at, halted, clock_timestamp() from heartbeat`)
	if err == nil {
		s.writes.halted.Store(last.Halted)
	}
	last.Halted = s.IsUnwritable()
	return last, err
}

// LastServed is the time of the last heartbeat, in a database of any released schema. It is zero if none has been served.
func LastServed(ctx context.Context, conn *pgx.Conn) (at time.Time, err error) {
	err = conn.QueryRow(ctx, `select beat_at from heartbeat`).Scan((*zeronull.Timestamptz)(&at))
	return at, err
}

// SaveHeartbeat records that the service is up, and an outage if the last heartbeat is more than deadline.MaxGap old.
func (s *Store) SaveHeartbeat(ctx context.Context, now time.Time) error {
	return s.exec(ctx, `
		with last as (select beat_at from heartbeat where not halted and (beat_at is null or beat_at < @now) for update),
		beaten as (update heartbeat set beat_at = @now from last)
		insert into outages (starts_at, ends_at) select beat_at, @now from last where beat_at < @outage_before
		on conflict (ends_at) do update set starts_at = least(outages.starts_at, excluded.starts_at)`,
		namedArgs{"now": now, "outage_before": now.Add(-deadline.MaxGap)})
}

// SetBack brings the heartbeat and the outages back from the future, and makes every game that has a deadline due for a sweep.
func (s *Store) SetBack(ctx context.Context, now time.Time) error {
	batch := &pgx.Batch{} // a batch is one transaction
	// This also waits for the sweeps in progress, which LockIfDue relies on.
	batch.Queue(`update games set due_at = least(due_at, $1)
		where id = any(array(select id from games where due_at is not null order by id for no key update))`, now)
	batch.Queue(`update heartbeat set beat_at = $1`, now)
	batch.Queue(`with future as (delete from outages where ends_at >= $1 returning starts_at)
		insert into outages (starts_at, ends_at) select min(starts_at), $1 from future having min(starts_at) < $1`, now)
	return s.sendBatch(ctx, batch)
}
