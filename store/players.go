package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/names"
)

const (
	playerColumns = `p.id, coalesce(p.username, ''), p.name, p.created_at, p.deleted, p.admin, p.banned, p.invites_from_following, p.muted,
		coalesce(p.email, ''), coalesce(p.unsubscribe_key, ''), p.language, p.muted_mail`
	selectAccounts = `select ` + playerColumns + `, coalesce(p.password_hash, '') from players p `
)

func playerFields(p *account.Player, more ...any) []any {
	return append([]any{
		&p.ID, &p.Username, &p.Name, &p.CreatedAt, &p.Deleted, &p.Admin, &p.Banned, &p.InvitesFromFollowing, &p.Muted,
		&p.Email, &p.UnsubscribeKey, &p.Language, &p.MutedMail,
	}, more...)
}

func scanPlayer(row pgx.CollectableRow) (p account.Player, err error) {
	err = row.Scan(playerFields(&p)...)
	return p, err
}

func scanAccount(row pgx.CollectableRow) (a account.Account, err error) {
	err = row.Scan(playerFields(&a.Player, &a.PasswordHash)...)
	return a, err
}

// Account returns an account.
func (s *Store) Account(ctx context.Context, id uuid.UUID) (account.Account, error) {
	return queryOne(ctx, s, scanAccount, selectAccounts+`where id = $1`, id)
}

// AccountByUsername returns the account with a username, in any spelling of it.
func (s *Store) AccountByUsername(ctx context.Context, username string) (account.Account, error) {
	return queryOne(ctx, s, scanAccount, selectAccounts+`where username_key = $1`, names.Key(username))
}

// LockAccount returns an account that nothing else can change until the transaction ends.
func (s *Store) LockAccount(ctx context.Context, id uuid.UUID) (account.Account, error) {
	if err := requireTx(ctx); err != nil {
		return account.Account{}, err
	}
	return queryOne(ctx, s, scanAccount, selectAccounts+`where id = $1 for no key update`, id)
}

// HoldAccount returns an account. In a transaction, it cannot then be changed until the end.
func (s *Store) HoldAccount(ctx context.Context, id uuid.UUID) (account.Account, error) {
	if Tx(ctx) == nil {
		return s.Account(ctx, id)
	}
	return queryOne(ctx, s, scanAccount, selectAccounts+`where id = $1 for share`, id)
}

// LockAccounts locks several accounts, always in the same order. The lock still allows foreign keys to them.
func (s *Store) LockAccounts(ctx context.Context, ids []uuid.UUID) ([]account.Account, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	return queryAllWithGenericPlan(ctx, s, scanAccount, selectAccounts+`where id = any($1) order by id for no key update`, ids)
}

const (
	accountColumns = `username, username_key, name, password_hash, created_at, deleted, invites_from_following, muted, admin, banned,
		email, unsubscribe_key, language, muted_mail`
	accountArgs = `@username, @username_key, @name, @password_hash, @created_at, @deleted, @invites_from_following, @muted, @admin, @banned,
		@email, @unsubscribe_key, @language, @muted_mail`
)

// InsertAccount stores a new account.
func (s *Store) InsertAccount(ctx context.Context, a account.Account) error {
	return s.writeAccount(ctx, a, `
		insert into players (id, `+accountColumns+`)
		values (@id, `+accountArgs+`)`)
}

// UpdateAccount stores a changed account.
func (s *Store) UpdateAccount(ctx context.Context, a account.Account) error {
	return s.writeAccount(ctx, a, `
		update players set (`+accountColumns+`) = (`+accountArgs+`) where id = @id`)
}

func (s *Store) writeAccount(ctx context.Context, a account.Account, sql string) error {
	batch := &pgx.Batch{}
	batch.Queue(sql, namedArgs{
		"id": a.ID, "username": orNull(a.Username), "username_key": orNull(names.Key(a.Username)), "name": a.Name,
		"password_hash": orNull(a.PasswordHash), "created_at": a.CreatedAt, "deleted": a.Deleted,
		"invites_from_following": a.InvitesFromFollowing, "muted": a.Muted, "admin": a.Admin, "banned": a.Banned,
		"email": orNull(a.Email), "unsubscribe_key": orNull(a.UnsubscribeKey), "language": a.Language, "muted_mail": a.MutedMail,
	})
	batch.Queue(`delete from search_terms where player_id = $1`, a.ID)
	if a.Listed() {
		batch.Queue(`insert into search_terms (player_id, term) select $1, unnest($2::text[]) on conflict do nothing`,
			a.ID, names.SearchTerms(a.Username, a.Name))
	}
	err := s.sendBatch(ctx, batch)
	if violates(err, "players_by_username") {
		return fault.UsernameTaken.At("username", "the username %q is taken: choose another", a.Username)
	}
	return err
}

// EraseAccountData deletes all that is an account's outside its games and leagues, and its names in the audit log.
func (s *Store) EraseAccountData(ctx context.Context, id uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	batch.Queue(`delete from sessions where player_id = $1`, id)
	batch.Queue(`delete from ties where player_id = $1 or other_id = $1`, id)
	batch.Queue(`delete from identities where player_id = $1`, id)
	batch.Queue(`delete from messages where player_id = $1`, id)
	batch.Queue(`delete from chat_readers where player_id = $1`, id)
	batch.Queue(`delete from abuse_reports where player_id = $1`, id)
	batch.Queue(`update abuse_reports set (reporter_id, reason) = (null, '') where reporter_id = $1`, id)
	batch.Queue(`delete from letters where player_id = $1`, id)
	batch.Queue(`delete from passes where player_id = $1`, id)
	batch.Queue(`delete from recent_requests where player_id = $1`, id)
	batch.Queue(`delete from vacations where player_id = $1`, id)
	batch.Queue(`update audit_log set detail = '' where subject_id = $1 and action = 'renamed'`, id)
	return s.sendBatch(ctx, batch)
}

// CountPlayers counts the accounts.
func (s *Store) CountPlayers(ctx context.Context) (int, error) {
	return queryOne(ctx, s, pgx.RowTo[int], `select count(*) from players`)
}

// PlayersAfter walks through the accounts' ids.
func (s *Store) PlayersAfter(ctx context.Context, after uuid.UUID, limit int) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `select id from players where id > $1 order by id limit $2`, after, limit)
}

// LockPlayersByEmail returns the oldest players with an address, which cannot change until the transaction ends.
func (s *Store) LockPlayersByEmail(ctx context.Context, address string, limit int) ([]account.Player, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	return queryAll(ctx, s, scanPlayer, `
		select `+playerColumns+` from players p where email is not null and lower(email collate "C") = lower($1::text collate "C")
		order by id limit $2 for share`, address, limit)
}

// PlayerByUnsubscribeKey returns the player whose mail has a key.
func (s *Store) PlayerByUnsubscribeKey(ctx context.Context, key string) (uuid.UUID, error) {
	return queryOne(ctx, s, pgx.RowTo[uuid.UUID], `select id from players where unsubscribe_key = $1`, key)
}
