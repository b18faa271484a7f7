package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// Events returns up to limit events of a game that follow a version.
func (s *Store) Events(ctx context.Context, gameID uuid.UUID, after, limit int) ([]game.Event, error) {
	return all(ctx, s, scanEvent,
		`select version, at, payload from events where game_id = $1 and version > $2 order by version limit $3`, gameID, after, limit)
}

func scanEvent(row pgx.CollectableRow) (game.Event, error) {
	var version int
	var at time.Time
	var payload []byte
	if err := row.Scan(&version, &at, &payload); err != nil {
		return game.Event{}, err
	}
	return codec.DecodeEvent(version, at, payload)
}

// Receipt finds the request with a key among those that changed a game. A commit whose client has gone becomes
// visible without waiting for a synchronous standby, so this writes: its own commit then waits for both.
func (s *Store) Receipt(ctx context.Context, gameID, key uuid.UUID) (play.Receipt, error) {
	return one(ctx, s, pgx.RowToStructByPos[play.Receipt],
		`update events set fingerprint = fingerprint where game_id = $1 and request_key = $2 returning fingerprint, version`, gameID, key)
}
