package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
)

// DeleteExpired deletes expired sessions, tokens and codes, and unused guests, unless another replica is doing so.
func (s *Store) DeleteExpired(ctx context.Context, before account.ExpiryCutoffs) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		if locked, err := queryOne(ctx, s, pgx.RowTo[bool], `select pg_try_advisory_xact_lock(hashtextextended('expiry', 0))`); !locked {
			return err
		}
		guests, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
			select id from players p where username is null and not deleted and created_at < $1
				and not exists (select from sessions where player_id = p.id and used_at >= $1)
				and not exists (select from game_members where player_id = p.id)
				and not exists (select from league_members where player_id = p.id)
				and not exists (select from corrections where player_id = p.id)
				and not exists (select from challenge_entries where player_id = p.id)
				and not exists (select from challenges where creator_id = p.id)
				and not exists (select from leagues where organisers @> array[p.id])
			limit 50000 for update skip locked`, before.UnusedGuests)
		if err != nil {
			return err
		}
		batch := &pgx.Batch{}
		batch.Queue(`delete from sessions where used_at < $1`, before.Sessions)
		batch.Queue(`delete from sessions where player_id = any($1)`, guests)
		batch.Queue(`delete from ties where player_id = any($1)`, guests)
		batch.Queue(`delete from ties where other_id = any($1)`, guests)
		batch.Queue(`delete from vacations where player_id = any($1)`, guests)
		batch.Queue(`delete from players where id = any($1)`, guests)
		batch.Queue(`delete from refresh_tokens where retired_at < $1`, before.RetiredTokens)
		batch.Queue(`delete from passes where expires_at < $1 or uses_left = 0`, before.Now)
		batch.Queue(`delete from recent_requests where expires_at < $1`, before.Now)
		batch.Queue(`delete from guesses where expires_at < $1`, before.Now)
		batch.Queue(`delete from letters where expires_at < $1`, before.Now)
		batch.Queue(`delete from outside_sign_ins where expires_at < $1`, before.Now)
		batch.Queue(`delete from presence where expires_at < $1`, before.Now)
		return s.sendBatch(ctx, batch)
	})
}
