package store

import (
	"context"
	"math"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/challenge"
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
	return s.exec(ctx, `update challenge_entries set total = $3, complete = $4 where challenge_id = $1 and player_id = $2`,
		id, player, total, complete)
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
	return queryAll(ctx, s, pgx.RowToStructByPos[challenge.Entry], `
		select e.complete, e.total, e.player_id, e.rank, coalesce(p.username, ''), p.name, e.game_id
		from (
			select * from (
				select *, rank() over (order by not complete, -total) from challenge_entries where challenge_id = $1 and total is not null
			) ranked
			where (not complete, -total, player_id) > (not $2, -$3::bigint, $4) order by not complete, -total, player_id limit $5
		) e join players p on p.id = e.player_id order by e.rank, e.player_id`, id, after.Complete, after.Total, after.Player, limit)
}

// MaySeeEntries reports whether a player has finished their own entry, or the challenge has closed and was open to them.
func (s *Store) MaySeeEntries(ctx context.Context, id, player uuid.UUID) (bool, error) {
	return queryOne(ctx, s, pgx.RowTo[bool], `
		select coalesce(mine.total is not null or c.closed and (c.kind = 'daily' or c.creator_id = $2 or mine.player_id is not null), false)
		from challenges c left join challenge_entries mine on mine.challenge_id = c.id and mine.player_id = $2 where c.id = $1`, id, player)
}
