package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype/zeronull"

	"valyum/domain/account"
	"valyum/domain/notice"
	"valyum/store/codec"
)

// InsertLeagueNotices adds notices to the outbox, in the caller's transaction.
func (s *Store) InsertLeagueNotices(ctx context.Context, notices []notice.Notice) error {
	if err := requireTx(ctx); err != nil || len(notices) == 0 {
		return err
	}
	columns := []string{"player_id", "kind", "version", "at", "league"}
	_, err := Tx(ctx).CopyFrom(ctx, pgx.Identifier{"outbox"}, columns, pgx.CopyFromSlice(len(notices), func(i int) ([]any, error) {
		n := notices[i]
		return []any{n.Player, n.Kind, 0, n.At, (*codec.LeagueSubject)(n.League)}, nil
	}))
	return translate(err)
}

// TakeNotices removes the oldest notices from the outbox, and returns them.
func (s *Store) TakeNotices(ctx context.Context, limit int) ([]notice.Pending, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	scan := func(row pgx.CollectableRow) (p notice.Pending, err error) {
		var league *codec.LeagueSubject
		err = row.Scan(&p.Kind, &p.Player, &p.GameID, &p.Version, &p.At, (*zeronull.Timestamptz)(&p.DueAt), &league, &p.Muted, &p.Subscriptions)
		p.League = (*notice.LeagueSubject)(league)
		return p, err
	}
	return queryAll(ctx, s, scan, `
		with taken as (
			delete from outbox where id = any(array(select id from outbox order by id limit $1 for update skip locked)) returning *
		)
		select n.kind, n.player_id, n.game_id, n.version, n.at, n.due_at, n.league, p.muted,
			array(select id from push_subscriptions where player_id = p.id)
		from taken n join players p on p.id = n.player_id and not p.deleted order by n.id`, limit)
}

// SaveSubscription stores a subscription, in place of any with the same endpoint, and returns its id.
func (s *Store) SaveSubscription(ctx context.Context, sub notice.Subscription, session account.Session, keep int) (id uuid.UUID, err error) {
	batch := &pgx.Batch{}
	batch.Queue(`
		insert into push_subscriptions (id, player_id, session_id, endpoint, public_key, auth_secret)
		select $1, player_id, id, $3, $4, $5 from sessions where id = $2
		on conflict (endpoint) do update set (player_id, session_id, public_key, auth_secret) = (excluded.player_id, $2, $4, $5)
		returning id`, sub.ID, session.ID, sub.Endpoint, sub.PublicKey, sub.AuthSecret).
		QueryRow(func(row pgx.Row) error { return row.Scan(&id) })
	batch.Queue(`delete from push_subscriptions where id in (
		select id from push_subscriptions where player_id = $1 order by endpoint = $2 desc, id desc offset $3)`,
		session.Player, sub.Endpoint, keep)
	err = s.sendBatch(ctx, batch)
	return id, err
}

// Subscription returns one of a player's subscriptions.
func (s *Store) Subscription(ctx context.Context, player, id uuid.UUID) (notice.Subscription, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[notice.Subscription],
		`select id, endpoint, public_key, auth_secret from push_subscriptions where player_id = $1 and id = $2`, player, id)
}

// DeleteSubscription removes one of a player's subscriptions.
func (s *Store) DeleteSubscription(ctx context.Context, player, id uuid.UUID) error {
	return s.exec(ctx, `delete from push_subscriptions where player_id = $1 and id = $2`, player, id)
}

// PushKey returns the server's key pair for Web Push. Of replicas that start together, the first one's candidate wins.
func (s *Store) PushKey(ctx context.Context, candidate notice.PushKey) (notice.PushKey, error) {
	err := s.exec(ctx, `insert into push_key (private_key, public_key) values ($1, $2) on conflict do nothing`,
		candidate.Private, candidate.Public)
	if err != nil {
		return notice.PushKey{}, err
	}
	return queryOne(ctx, s, pgx.RowToStructByPos[notice.PushKey], `select private_key, public_key from push_key`)
}
