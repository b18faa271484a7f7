package store

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/challenge"
	"valyum/domain/dice"
)

// selectChallenges takes the reader's id as $1.
var selectChallenges = `
	select c.id, c.kind, c.name, c.ruleset, c.variant, c.zero_only_when_forced, c.creator_id, c.season_id, coalesce(c.join_code, ''),
		c.secret, c.opens_at, c.closes_at, c.closed,
		(select coalesce(sum(entries), 0) from challenge_counts where challenge_id = c.id), mine.player_id is not null, mine.game_id,
		c.kind = 'private' and` + eitherBlocks(`$1`, `array[c.creator_id]`) + `,
		c.kind = 'league' and exists (select from league_tables where coalesce(game_id, challenge_id) = c.id and not voided),
		c.kind = 'league' and exists (
			select from seasons s join league_members m on m.league_id = s.league_id
			where s.id = c.season_id and m.player_id = $1 and not m.withdrawn),
		case when c.season_id is not null then (
			select json_build_object(` + leagueFields + `)
			from seasons s join leagues l on l.id = s.league_id
				left join lateral (select * from league_tables where coalesce(game_id, challenge_id) = c.id limit 1) t on true
			where s.id = c.season_id) else '{}' end
	from challenges c left join challenge_entries mine on mine.challenge_id = c.id and mine.player_id = $1 `

func scanChallenge(row pgx.CollectableRow) (v challenge.View, err error) {
	var secret []byte
	var league leagueContextJSON
	err = row.Scan(&v.ID, &v.Kind, &v.Name, &v.Ruleset, &v.Variant, &v.ZeroOnlyWhenForced, &v.Creator, &v.SeasonID, &v.JoinCode,
		&secret, &v.OpensAt, &v.ClosesAt, &v.Closed, &v.Finished, &v.Admitted, &v.MyGame, &v.Blocked,
		&v.TableStands, &v.ActiveMember, &league)
	if err == nil {
		v.Secret, v.League = dice.SecretOf([32]byte(secret)), league.decode()
	}
	return v, err
}

// InsertChallenge stores a challenge, unless it is a daily one that another request has just made.
func (s *Store) InsertChallenge(ctx context.Context, c *challenge.Challenge, admitted []uuid.UUID) error {
	return s.exec(ctx, `
		with made as (
			insert into challenges (
				id, kind, name, ruleset, variant, zero_only_when_forced, creator_id, season_id, join_code, secret, opens_at, closes_at)
			values (
				@id, @kind, @name, @ruleset, @variant, @zero_only_when_forced, @creator_id, @season_id, @join_code, @secret, @opens_at, @closes_at)
			on conflict (opens_at, ruleset) where kind = 'daily' do nothing returning id
		)
		insert into challenge_entries (challenge_id, player_id) select id, unnest(@admitted::uuid[]) from made`,
		namedArgs{
			"id": c.ID, "kind": c.Kind, "name": c.Name, "ruleset": c.Ruleset, "variant": c.Variant, "zero_only_when_forced": c.ZeroOnlyWhenForced,
			"creator_id": orNull(c.Creator), "season_id": orNull(c.SeasonID), "join_code": orNull(c.JoinCode),
			"secret": c.Secret.Bytes(), "opens_at": c.OpensAt, "closes_at": c.ClosesAt, "admitted": admitted,
		})
}

// Challenge returns a challenge.
func (s *Store) Challenge(ctx context.Context, reader, id uuid.UUID) (challenge.View, error) {
	return queryOne(ctx, s, scanChallenge, selectChallenges+`where c.id = $2`, reader, id)
}

// ChallengeByCode returns the challenge that has a join code.
func (s *Store) ChallengeByCode(ctx context.Context, reader uuid.UUID, code string) (challenge.View, error) {
	return queryOne(ctx, s, scanChallenge, selectChallenges+`where c.join_code = $2`, reader, code)
}

// DailyChallenges returns those of a day.
func (s *Store) DailyChallenges(ctx context.Context, reader uuid.UUID, day time.Time) ([]challenge.View, error) {
	return queryAll(ctx, s, scanChallenge, selectChallenges+`where c.kind = 'daily' and c.opens_at = $2`, reader, day)
}

// ChallengesOf lists the challenges that a player has made or is admitted to, newest first.
func (s *Store) ChallengesOf(ctx context.Context, player, before uuid.UUID, limit int) ([]challenge.View, error) {
	return queryAll(ctx, s, scanChallenge, selectChallenges+`where c.id = any(array(
		select id from challenges where creator_id = $1 and id < $2
		union select challenge_id from challenge_entries where player_id = $1 and challenge_id < $2 order by 1 desc limit $3))
		order by c.id desc`, player, cmp.Or(before, uuid.Max), limit)
}

// RoundsAwaiting lists the leagues' open challenges that a player is admitted to and has yet to begin, the first to close first.
// Most players have none, which the first, light statement finds.
func (s *Store) RoundsAwaiting(ctx context.Context, player uuid.UUID, now time.Time) ([]challenge.View, error) {
	open, err := queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		select challenge_id from challenge_entries e where player_id = $1 and game_id is null
			and (select not closed and closes_at > $2 from challenges where id = e.challenge_id)`, player, now)
	if len(open) == 0 {
		return nil, err
	}
	return queryAll(ctx, s, scanChallenge, selectChallenges+`where c.id = any($2) order by c.closes_at, c.id`, player, open)
}

// LockChallengeShared keeps a challenge as it is until the transaction ends. Many can hold it at once.
func (s *Store) LockChallengeShared(ctx context.Context, id uuid.UUID) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `select from challenges where id = $1 for share`, id)
}

// MoveClosingTime changes when an open challenge closes.
func (s *Store) MoveClosingTime(ctx context.Context, id uuid.UUID, to time.Time) (bool, error) {
	return s.execAffected(ctx, `update challenges set closes_at = $2 where id = $1 and not closed`, id, to)
}

// ChallengesToClose lists the open challenges whose time has come.
func (s *Store) ChallengesToClose(ctx context.Context, by time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `select id from challenges where closes_at <= $1 and not closed`, by)
}

// CloseChallenge closes a challenge that is due and has no entry in progress.
func (s *Store) CloseChallenge(ctx context.Context, id uuid.UUID, by time.Time) (closed bool, err error) {
	batch := &pgx.Batch{}
	// The lock is a statement of its own, so that the update's snapshot includes any entry that the lock had to wait for.
	batch.Queue(`select from challenges where id = $1 for no key update`, id)
	batch.Queue(`
		update challenges set closed = closed or closes_at <= $2 and not exists (`+unfinishedEntries+`)
		where id = $1 returning closed`, id, by,
	).QueryRow(func(row pgx.Row) error { return row.Scan(&closed) })
	err = s.sendBatch(ctx, batch)
	return closed, err
}
