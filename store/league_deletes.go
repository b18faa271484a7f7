package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/play"
)

// DeleteMembers deletes some of a league's members.
func (s *Store) DeleteMembers(ctx context.Context, league uuid.UUID, members []uuid.UUID) error {
	if err := requireTx(ctx); err != nil || len(members) == 0 {
		return err
	}
	return s.exec(ctx, `delete from league_members where league_id = $1 and id = any($2)`, league, members)
}

// DeleteSeason deletes a season with its rounds and its log. Its games stay, and are given an audience.
func (s *Store) DeleteSeason(ctx context.Context, league, season uuid.UUID, audience play.Audience) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	batch.Queue(`update fixtures set audience = $3, pending = pending or audience <> $3, round = null where league_id = $1 and season_id = $2`,
		league, season, audience)
	batch.Queue(`delete from corrections where season_id = $1`, season)
	batch.Queue(`delete from rounds where season_id = $1`, season)
	batch.Queue(`delete from seasons where id = $1`, season)
	return s.sendBatch(ctx, batch)
}

// DeleteLeague deletes a league that has no seasons, with its members.
func (s *Store) DeleteLeague(ctx context.Context, id uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	batch.Queue(`delete from league_members where league_id = $1`, id)
	batch.Queue(`delete from leagues where id = $1`, id)
	return s.sendBatch(ctx, batch)
}
