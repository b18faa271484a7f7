package store

import (
	"context"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/challenge"
	"valyum/domain/play"
)

const unfinishedEntries = `select game_id from challenge_entries where challenge_id = $1 and game_id is not null and total is null`

// InsertEntry gives a player their game in a challenge, unless they have one.
func (s *Store) InsertEntry(ctx context.Context, id, player, gameID uuid.UUID) (bool, error) {
	if err := requireTx(ctx); err != nil {
		return false, err
	}
	return s.execAffected(ctx, `
		insert into challenge_entries as e (challenge_id, player_id, game_id) values ($1, $2, $3)
		on conflict (challenge_id, player_id) do update set game_id = $3 where e.game_id is null`, id, player, gameID)
}

// FinishEntry notes how an entry ended.
func (s *Store) FinishEntry(ctx context.Context, id, player uuid.UUID, total int, complete bool) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	return s.exec(ctx, `
		with finished as (
			update challenge_entries set total = $3, complete = $4 where challenge_id = $1 and player_id = $2 and total is null
			returning challenge_id, complete, total
		)
		insert into challenge_counts as c (challenge_id, complete, total, entries) select *, 1 from finished
		on conflict (challenge_id, complete, total) do update set entries = c.entries + 1`,
		id, player, total, complete)
}

// HasOtherEntry reports whether a player has been admitted to a challenge, or has entered it, other than with a game.
func (s *Store) HasOtherEntry(ctx context.Context, id, player, gameID uuid.UUID) (bool, error) {
	return queryOne(ctx, s, pgx.RowTo[bool],
		`select exists (select from challenge_entries where (challenge_id, player_id) = ($1, $2) and game_id is distinct from $3)`, id, player, gameID)
}

// DeleteEntriesOf deletes a player's entries to all challenges.
func (s *Store) DeleteEntriesOf(ctx context.Context, player uuid.UUID) error {
	return s.exec(ctx, `
		with gone as (delete from challenge_entries where player_id = $1 returning challenge_id, complete, total)
		update challenge_counts c set entries = entries - 1 where (challenge_id, complete, total) in (select * from gone)`, player)
}

// UnfinishedEntries lists a challenge's games in progress.
func (s *Store) UnfinishedEntries(ctx context.Context, id uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], unfinishedEntries, id)
}

// FinishedEntries lists a challenge's leaderboard after a position.
func (s *Store) FinishedEntries(ctx context.Context, id uuid.UUID, after *challenge.Position, limit int) ([]challenge.Entry, error) {
	if after == nil {
		after = &challenge.Position{Complete: true, Total: math.MaxInt32}
	}
	return queryAllWithGenericPlan(ctx, s, pgx.RowToStructByPos[challenge.Entry], `
		with ranks as materialized (
			select complete, total, 1 + sum(entries) over (order by not complete, -total) - entries as rank
			from challenge_counts where challenge_id = @id
		), page as materialized (
			select e.*, coalesce(p.username, '') as username, p.name
			from (
				select * from challenge_entries where challenge_id = @id and total is not null
					and (not complete, -total, player_id) > (not @complete, -@total::bigint, @player)
				order by not complete, -total, player_id limit @limit
			) e cross join lateral (select username, name from players where id = e.player_id limit 1) p
		)
		select complete, total, player_id, rank, username, name, game_id
		from page join ranks using (complete, total) order by rank, player_id`,
		namedArgs{"id": id, "complete": after.Complete, "total": after.Total, "player": after.Player, "limit": limit})
}

// ChallengeRole says what a player is in a challenge.
func (s *Store) ChallengeRole(ctx context.Context, id, player uuid.UUID) (play.ChallengeRole, error) {
	scan := func(row pgx.CollectableRow) (r play.ChallengeRole, err error) {
		err = row.Scan(&r.Daily, &r.Closed, &r.Creator, &r.Admitted, &r.FilledSheet)
		return r, err
	}
	return queryOne(ctx, s, scan, `
		select c.kind = 'daily', c.closed, coalesce(c.creator_id = $2, false), mine.player_id is not null, coalesce(mine.complete, false)
		from challenges c left join challenge_entries mine on mine.challenge_id = c.id and mine.player_id = $2 where c.id = $1`, id, player)
}
