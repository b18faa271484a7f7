package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/notice"
)

// SavePresence adds or renews some of a replica's watchers, and removes others.
func (s *Store) SavePresence(ctx context.Context, replica uuid.UUID, present, gone []notice.Watcher, expires time.Time) error {
	player := func(w *notice.Watcher) uuid.UUID { return w.Player }
	topic := func(w *notice.Watcher) uuid.UUID { return w.Topic }
	batch := &pgx.Batch{}
	batch.Queue(`
		insert into presence (player_id, topic, replica, expires_at) select *, $3::uuid, $4::timestamptz from unnest($1::uuid[], $2::uuid[])
		on conflict (player_id, topic, replica) do update set expires_at = $4`, column(present, player), column(present, topic), replica, expires)
	batch.Queue(`delete from presence where (player_id, topic, replica) in (select *, $3::uuid from unnest($1::uuid[], $2::uuid[]))`,
		column(gone, player), column(gone, topic), replica)
	return s.sendBatch(ctx, batch)
}

// IsWatching reports whether a player follows a game, or all their games, on any replica.
func (s *Store) IsWatching(ctx context.Context, player, gameID uuid.UUID, now time.Time) (bool, error) {
	return queryOne(ctx, s, pgx.RowTo[bool],
		`select exists (select from presence where player_id = $1 and topic in ($1, $2) and expires_at > $3)`, player, gameID, now)
}
