package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/notice"
)

const selectLetters = `select id, player_id, kind, address, expires_at from letters `

// InsertLetter stores a letter, and puts a notice of it in the outbox.
func (s *Store) InsertLetter(ctx context.Context, l account.Letter, now time.Time) error {
	return s.exec(ctx, `
		with letter as (insert into letters (id, player_id, kind, address, expires_at) values (@id, @player, @kind, @address, @expires))
		insert into outbox (player_id, kind, version, at, letter_id) values (@player, @notice, 0, @now, @id)`,
		namedArgs{"id": l.ID, "player": l.Player, "kind": l.Kind, "address": l.Address, "expires": l.ExpiresAt, "notice": notice.Letter, "now": now})
}

// Letters lists a player's letters that have not expired, oldest first.
func (s *Store) Letters(ctx context.Context, player uuid.UUID, now time.Time) ([]account.Letter, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[account.Letter], selectLetters+`where player_id = $1 and expires_at > $2 order by id`, player, now)
}

// DeleteLetters deletes letters with their codes.
func (s *Store) DeleteLetters(ctx context.Context, ids []uuid.UUID) error {
	return s.exec(ctx, `delete from letters where id = any($1)`, ids)
}

// InsertLetterCode stores the hash of a letter's code.
func (s *Store) InsertLetterCode(ctx context.Context, letter uuid.UUID, hash []byte) error {
	return s.exec(ctx, `insert into letter_codes (hash, letter_id) values ($1, $2)`, hash, letter)
}

// LetterOfCode returns the letter that has a code, unless it has expired.
func (s *Store) LetterOfCode(ctx context.Context, hash []byte, now time.Time) (account.Letter, error) {
	return queryOne(ctx, s, pgx.RowToStructByPos[account.Letter],
		selectLetters+`where id = (select letter_id from letter_codes where hash = $1) and expires_at > $2`, hash, now)
}
