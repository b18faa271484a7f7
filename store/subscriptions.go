package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/notice"
)

const selectSubscriptions = `select id, channel, session_id, endpoint, public_key, auth_secret, language from push_subscriptions `

// SaveSubscription stores a subscription, in place of any with the same endpoint, and returns its id.
func (s *Store) SaveSubscription(ctx context.Context, sub notice.Subscription, session account.Session, keep int) (id uuid.UUID, err error) {
	batch := &pgx.Batch{}
	batch.Queue(`
		insert into push_subscriptions (id, player_id, session_id, channel, endpoint, public_key, auth_secret, language)
		select @id, player_id, id, @channel, @endpoint, @public_key, @auth_secret, @language from sessions where id = @session
		on conflict (endpoint) do update set (player_id, session_id, public_key, auth_secret, language) =
			(excluded.player_id, @session, @public_key, @auth_secret, @language)
		returning id`,
		namedArgs{
			"id": sub.ID, "session": session.ID, "channel": sub.Channel, "endpoint": sub.Endpoint,
			"public_key": sub.PublicKey, "auth_secret": sub.AuthSecret, "language": sub.Language,
		}).
		QueryRow(func(row pgx.Row) error { return row.Scan(&id) })
	batch.Queue(`delete from push_subscriptions where id in (
		select id from push_subscriptions where player_id = $1 order by endpoint = $2 desc, id desc offset $3)`,
		session.Player, sub.Endpoint, keep)
	err = s.sendBatch(ctx, batch)
	return id, err
}

// Subscription returns one of a player's subscriptions.
func (s *Store) Subscription(ctx context.Context, player, id uuid.UUID) (notice.Subscription, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[notice.Subscription], selectSubscriptions+`where player_id = $1 and id = $2`, player, id)
}

// Subscriptions lists a player's subscriptions.
func (s *Store) Subscriptions(ctx context.Context, player uuid.UUID) ([]notice.Subscription, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[notice.Subscription], selectSubscriptions+`where player_id = $1 order by id`, player)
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
