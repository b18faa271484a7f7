package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// SaveOneTimeCode stores the hash of a code in the table passes, in place of any other for the same player.
func (s *Store) SaveOneTimeCode(ctx context.Context, hash []byte, player uuid.UUID, uses int, expires time.Time) error {
	return s.exec(ctx, `
		insert into passes (hash, player_id, uses_left, expires_at) values ($1, $2, $3, $4)
		on conflict (player_id) do update set (hash, uses_left, expires_at) = ($1, $3, $4)`, hash, orNull(player), uses, expires)
}

// UseOneTimeCode takes one use of a code, and returns its player.
func (s *Store) UseOneTimeCode(ctx context.Context, hash []byte, now time.Time) (uuid.UUID, error) {
	if err := requireTx(ctx); err != nil {
		return uuid.Nil, err
	}
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID],
		`update passes set uses_left = uses_left - 1 where hash = $1 and uses_left > 0 and expires_at > $2 returning player_id`, hash, now)
}
