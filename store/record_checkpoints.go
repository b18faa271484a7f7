package store

import (
	"context"
	"errors"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/fault"
	"valyum/domain/ranking"
	"valyum/store/codec"
)

// Checkpoint returns a player's records as of one of their results, or the zero value.
func (s *Store) Checkpoint(ctx context.Context, player uuid.UUID) (ranking.Checkpoint, error) {
	checkpoint, err := queryOne(ctx, s, func(row pgx.CollectableRow) (c ranking.Checkpoint, err error) {
		var records []codec.Record
		err = row.Scan(&c.LastSeq, &records)
		c.Stats = codec.DecodeRecords(records)
		return c, err
	}, `select last_seq, records from record_checkpoints where player_id = $1`, player)
	if errors.Is(err, fault.NotFound) {
		return ranking.Checkpoint{}, nil
	}
	return checkpoint, err
}

// SaveCheckpoint replaces a player's checkpoint.
func (s *Store) SaveCheckpoint(ctx context.Context, player uuid.UUID, c ranking.Checkpoint) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		insert into record_checkpoints (player_id, last_seq, records) values ($1, $2, $3)
		on conflict (player_id) do update set (last_seq, records) = ($2, $3)`, player, c.LastSeq, codec.EncodeRecords(c.Stats))
}

// DeleteCheckpoints has some players' records worked out from all their results again.
func (s *Store) DeleteCheckpoints(ctx context.Context, players []uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `delete from record_checkpoints where player_id = any($1)`, players)
}
