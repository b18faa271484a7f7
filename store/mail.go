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

// QueueDigests puts a digest in the outbox for each player who is due one, and notes its time.
func (s *Store) QueueDigests(ctx context.Context, due notice.DigestRule, now time.Time) error {
	return s.exec(ctx, `
		with due as (
			select id from players p
			where email is not null and not banned and not coalesce(@digest = any(muted_mail), false)
				and (digest_at is null or digest_at <= @now::timestamptz - @interval::interval)
				and not exists (select from vacations where player_id = p.id and starts_at <= @now and ends_at > @now)
				and exists (
					select from game_members m join games g on g.id = m.game_id join events e on (e.game_id, e.version) = (g.id, g.version)
					where m.player_id = p.id and m.ongoing and g.mover_id = p.id and cardinality(g.player_ids) > 1
						and e.at + @wait::interval <= @now and e.at + @wait::interval > coalesce(p.digest_at, '-infinity'))
			for no key update skip locked
		), noted as (
			update players set digest_at = @now where id in (select id from due) returning id
		)
		insert into outbox (player_id, kind, version, at) select id, @digest, 0, @now from noted`,
		namedArgs{"digest": notice.Digest, "interval": due.Interval, "wait": due.Wait, "now": now})
}
