package store

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
)

// EnsureSigningKey stores a key if there is none. Of replicas that start together, the first one's candidate wins.
func (s *Store) EnsureSigningKey(ctx context.Context, candidate account.SigningKey) error {
	return s.exec(ctx, `insert into signing_key (id, secret) values ($1, $2) on conflict do nothing`, candidate.ID, candidate.Secret)
}

// CurrentSigningKey returns the key.
func (s *Store) CurrentSigningKey(ctx context.Context) (account.SigningKey, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[account.SigningKey], `select id, secret from signing_key`)
}

// ReplaceSigningKey overwrites the key.
func (s *Store) ReplaceSigningKey(ctx context.Context, key account.SigningKey) error {
	return s.exec(ctx, `update signing_key set (id, secret) = ($1, $2)`, key.ID, key.Secret)
}

// InsertSession stores a new session.
func (s *Store) InsertSession(ctx context.Context, session account.Session, userAgent string, now time.Time) error {
	return s.exec(ctx, `insert into sessions (id, player_id, user_agent, used_at) values ($1, $2, $3, $4)`,
		session.ID, session.Player, userAgent, now)
}

// KeyAndSession returns the signing key, and whether a session has not been ended.
func (s *Store) KeyAndSession(ctx context.Context, session uuid.UUID) (key account.SigningKey, live bool, err error) {
	err = queryEach(ctx, s, func(row pgx.CollectableRow) error { return row.Scan(&key.ID, &key.Secret, &live) },
		`select id, secret, exists (select from sessions where id = $1) from signing_key`, session)
	if err == nil && len(key.Secret) == 0 {
		err = errors.New("the database has no signing key")
	}
	return key, live, err
}

// EndedSessions returns those of the given sessions that have been ended.
func (s *Store) EndedSessions(ctx context.Context, among []uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID],
		`select asked from unnest($1::uuid[]) asked where not exists (select from sessions where id = asked)`, among)
}

// Devices lists a player's sessions, newest first.
func (s *Store) Devices(ctx context.Context, player, before uuid.UUID, limit int) ([]account.Device, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[account.Device],
		`select id, user_agent, used_at from sessions where player_id = $1 and id < $2 order by id desc limit $3`,
		player, cmp.Or(before, uuid.Max), limit)
}

// DeleteSession ends a session, and forgets the keys that could open another for its player.
func (s *Store) DeleteSession(ctx context.Context, session account.Session) error {
	return s.exec(ctx, `
		with ended as (delete from sessions where id = $1 and player_id = $2 returning player_id)
		delete from recent_requests where player_id = (select player_id from ended)`, session.ID, session.Player)
}

// DeleteOtherSessions ends all of a player's sessions but one.
func (s *Store) DeleteOtherSessions(ctx context.Context, keep account.Session) error {
	return s.exec(ctx, `delete from sessions where player_id = $1 and id <> $2`, keep.Player, keep.ID)
}

// InsertRefreshToken stores the hash of a new refresh token.
func (s *Store) InsertRefreshToken(ctx context.Context, session uuid.UUID, hash, parent []byte) error {
	return s.exec(ctx, `insert into refresh_tokens (hash, session_id, parent) values ($1, $2, $3)`, hash, session, parent)
}

// LockRefreshToken returns a refresh token, and locks its session.
func (s *Store) LockRefreshToken(ctx context.Context, hash []byte) (account.RefreshToken, error) {
	if err := requireTx(ctx); err != nil {
		return account.RefreshToken{}, err
	}
	scan := func(row pgx.CollectableRow) (t account.RefreshToken, err error) {
		err = row.Scan(&t.Session.ID, &t.Session.Player, &t.SessionUsedAt, &t.Parent, &t.RetiredAt)
		return t, err
	}
	return queryOne(ctx, s, scan, `
		select s.id, s.player_id, s.used_at, t.parent, t.retired_at
		from refresh_tokens t join sessions s on s.id = t.session_id
		where t.hash = $1 for no key update of s`, hash)
}

// UseRefreshToken retires a token's parent and marks its session as used.
func (s *Store) UseRefreshToken(ctx context.Context, token account.RefreshToken, userAgent string, now, deleteBefore time.Time) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	batch.Queue(`update sessions set used_at = $2, user_agent = $3 where id = $1`, token.Session.ID, now, userAgent)
	batch.Queue(`update refresh_tokens set retired_at = $2 where hash = $1 and retired_at is null`, token.Parent, now)
	batch.Queue(`delete from refresh_tokens where session_id = $1 and retired_at < $2`, token.Session.ID, deleteBefore)
	return s.sendBatch(ctx, batch)
}
