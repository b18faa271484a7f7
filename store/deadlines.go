package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/deadline"
	"valyum/domain/play"
)

// DueGames lists the games outside leagues whose due_at has passed, the longest overdue first.
func (s *Store) DueGames(ctx context.Context, by time.Time, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID],
		`select id from games where due_at <= $1 and season_id is null order by due_at limit $2`, by, limit)
}

// DueFixtures lists the leagues' games whose due_at has passed, one from each season in turn.
func (s *Store) DueFixtures(ctx context.Context, by time.Time, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		select id from games where due_at <= $1 and season_id is not null
		order by row_number() over (partition by season_id order by due_at), due_at limit $2`, by, limit)
}

// LockIfDue locks a game that is still due, unless someone else is writing it or the clock has been set back since that instant.
// It also sets a short lock timeout for the rest of the transaction, since other games are waiting to be swept.
func (s *Store) LockIfDue(ctx context.Context, id uuid.UUID, by time.Time) (bool, error) {
	if err := requireTx(ctx); err != nil {
		return false, err
	}
	var locked, setBack bool
	batch := &pgx.Batch{}
	batch.Queue(`
		select exists (select from games where id = $1 and due_at <= $2 for no key update skip locked)
		from set_config('lock_timeout', '250ms', true)`, id, by,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&locked) })
	// A statement of its own, so that it sees all that was committed before the lock.
	batch.Queue(`select exists (select from heartbeat where beat_at < $1)`, by.Add(-deadline.MaxGap)).
		QueryRow(func(row pgx.Row) error { return row.Scan(&setBack) })
	err := s.sendBatch(ctx, batch)
	return locked && !setBack, err
}

// SetDue says when the sweeper must next look at a game; zero means never.
func (s *Store) SetDue(ctx context.Context, id uuid.UUID, at time.Time) error {
	return s.exec(ctx, `update games set due_at = $2 where id = $1`, id, orNull(at))
}

// Remind notes that a turn's reminder has gone out, and puts it in the outbox.
func (s *Store) Remind(ctx context.Context, id uuid.UUID, n play.OutboxNotice, at time.Time) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		with noted as (update games set reminded_of = clock_since where id = @id returning version)
		insert into outbox (game_id, version, at, player_id, kind, due_at)
		select @id, noted.version, @at, player, @kind, @due_at from noted, unnest(@players::uuid[]) player
		where @via_webhooks or exists (select from push_subscriptions where player_id = player)
			or @via_mail and (select email is not null from players where id = player)`,
		namedArgs{"id": id, "at": at, "players": n.Players, "kind": n.Kind, "due_at": n.DueAt, "via_webhooks": n.ViaWebhooks, "via_mail": n.ViaMail})
}
