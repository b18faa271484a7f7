package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
)

const selectHandovers = `select guest_id, player_id, at from handovers `

func handoverArgs(h account.Handover) namedArgs {
	return namedArgs{"guest": h.Guest, "player": h.Player}
}

// InsertHandover notes that a guest's things are to move to an account.
func (s *Store) InsertHandover(ctx context.Context, h account.Handover) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `insert into handovers (guest_id, player_id, at) values ($1, $2, $3)`, h.Guest, h.Player, h.At)
}

// HandoverOf returns the handover of a guest.
func (s *Store) HandoverOf(ctx context.Context, guest uuid.UUID) (account.Handover, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[account.Handover], selectHandovers+`where guest_id = $1`, guest)
}

// UnfinishedHandovers lists some of those that began by a time, oldest first.
func (s *Store) UnfinishedHandovers(ctx context.Context, begunBy time.Time) ([]account.Handover, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[account.Handover], selectHandovers+`where not done and at <= $1 order by at limit 100`, begunBy)
}

// FinishHandover notes that a guest has nothing left to move.
func (s *Store) FinishHandover(ctx context.Context, guest uuid.UUID) error {
	return s.exec(ctx, `update handovers set done = true where guest_id = $1`, guest)
}

// CarryAccountData gives an account a guest's challenges, entries, relationships, messages, reports and lines in seasons' logs.
func (s *Store) CarryAccountData(ctx context.Context, h account.Handover) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	for _, sql := range []string{
		`update challenges set creator_id = @player where creator_id = @guest`,
		`update challenge_entries e set player_id = @player where player_id = @guest
			and not exists (select from challenge_entries where challenge_id = e.challenge_id and player_id = @player)`,
		`insert into ties (player_id, kind, other_id)
			select @player::uuid, kind, other_id from ties where player_id = @guest and other_id <> @player
			union select player_id, kind, @player from ties where other_id = @guest and player_id <> @player
			on conflict do nothing`,
		`update messages set player_id = @player where player_id = @guest`,
		`update chat_readers r set player_id = @player where player_id = @guest
			and not exists (select from chat_readers where player_id = @player and chat_id = r.chat_id)`,
		`update abuse_reports set player_id = @player where player_id = @guest`,
		`update abuse_reports r set reporter_id = @player where reporter_id = @guest
			and not exists (select from abuse_reports where subject_id = r.subject_id and reporter_id = @player)`,
		`update corrections set player_id = @player where player_id = @guest`,
	} {
		batch.Queue(sql, handoverArgs(h))
	}
	return s.sendBatch(ctx, batch)
}
