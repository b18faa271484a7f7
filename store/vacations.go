package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/deadline"
)

// VacationsAfter returns a player's vacations that end after an instant.
func (s *Store) VacationsAfter(ctx context.Context, player uuid.UUID, after time.Time) ([]deadline.Pause, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[deadline.Pause],
		`select player_id, starts_at, ends_at from vacations where player_id = $1 and ends_at > $2`, player, after)
}

// SaveVacation makes this the player's only vacation from now on, and makes their games due for a sweep.
func (s *Store) SaveVacation(ctx context.Context, v deadline.Pause, now time.Time) error {
	batch := &pgx.Batch{} // a batch is one transaction
	// An advisory lock rather than the player's row, since games must be locked before players.
	batch.Queue(`select pg_advisory_xact_lock(hashtextextended($1, 0))`, "vacation "+v.Player.String())
	batch.Queue(`update vacations set ends_at = greatest(starts_at, $2) where player_id = $1 and ends_at > $2`, v.Player, now)
	batch.Queue(`insert into vacations (player_id, starts_at, ends_at) values ($1, $2, $3)
		on conflict (player_id, starts_at) do update set ends_at = $3`, v.Player, v.From, v.Until)
	batch.Queue(`update games g set due_at = least(due_at, $2) from game_members m
		where m.player_id = $1 and m.ongoing and g.id = m.game_id and g.mover_id = $1 and g.clock_since is not null`, v.Player, now)
	return s.sendBatch(ctx, batch)
}
