package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/domain/quota"
)

// CountUse adds one to a count in the table guesses, which starts again once it has expired.
func (s *Store) CountUse(ctx context.Context, key []byte, now, expires time.Time) (quota.Count, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[quota.Count], `
		insert into guesses as g (key, count, expires_at) values ($1, 1, $3)
		on conflict (key) do update set
			count = case when g.expires_at > $2 then g.count + 1 else 1 end,
			expires_at = case when g.expires_at > $2 then g.expires_at else $3 end
		returning count, expires_at`, key, now, expires)
}

// UndoUses takes one back from each count, in the order given.
func (s *Store) UndoUses(ctx context.Context, keys [][]byte) error {
	batch := &pgx.Batch{}
	for _, key := range keys {
		batch.Queue(`update guesses set count = count - 1 where key = $1 and count > 0`, key)
	}
	return s.sendBatch(ctx, batch)
}
