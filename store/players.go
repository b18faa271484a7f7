package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/names"
)

const selectAccounts = `select id, coalesce(username, ''), name, created_at, coalesce(password_hash, '') from players `

func scanAccount(row pgx.CollectableRow) (a account.Account, err error) {
	err = row.Scan(&a.ID, &a.Username, &a.Name, &a.CreatedAt, &a.PasswordHash)
	return a, err
}

// Account returns an account.
func (s *Store) Account(ctx context.Context, id uuid.UUID) (account.Account, error) {
	return one(ctx, s, scanAccount, selectAccounts+`where id = $1`, id)
}

// AccountByUsername returns the account with a username, in any spelling of it.
func (s *Store) AccountByUsername(ctx context.Context, username string) (account.Account, error) {
	return one(ctx, s, scanAccount, selectAccounts+`where username_key = $1`, names.Key(username))
}

// LockAccount returns an account that nothing else can change until the transaction ends.
func (s *Store) LockAccount(ctx context.Context, id uuid.UUID) (account.Account, error) {
	return one(ctx, s, scanAccount, selectAccounts+`where id = $1 for no key update`, id)
}

// LockAccounts locks several accounts, always in the same order, and leaves others free to refer to them.
func (s *Store) LockAccounts(ctx context.Context, ids []uuid.UUID) ([]account.Account, error) {
	return all(ctx, s, scanAccount, selectAccounts+`where id = any($1) order by id for no key update`, ids)
}

// InsertAccount stores a new account.
func (s *Store) InsertAccount(ctx context.Context, a account.Account) error {
	return s.writeAccount(ctx, a, `
		insert into players (id, username, username_key, name, password_hash, created_at)
		values ($1, $2, $3, $4, $5, $6)`)
}

// UpdateAccount stores a changed account.
func (s *Store) UpdateAccount(ctx context.Context, a account.Account) error {
	return s.writeAccount(ctx, a, `
		update players set (username, username_key, name, password_hash, created_at) = ($2, $3, $4, $5, $6)
		where id = $1`)
}

func (s *Store) writeAccount(ctx context.Context, a account.Account, sql string) error {
	err := s.exec(ctx, sql, a.ID, orNull(a.Username), orNull(names.Key(a.Username)), a.Name, orNull(a.PasswordHash), a.CreatedAt)
	if violates(err, "players_by_username") {
		return fault.UsernameTaken.At("username", "%s is taken: choose another username", a.Username)
	}
	return err
}
