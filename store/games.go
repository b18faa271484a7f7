package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/play"
)

// Game returns a game.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (play.GameRecord, error) {
	return s.queryGame(ctx, `where g.id = $1`, id)
}

// GamesByID returns some games, in any order.
func (s *Store) GamesByID(ctx context.Context, ids []uuid.UUID) ([]play.GameRecord, error) {
	return s.queryGames(ctx, `where g.id = any($1)`, ids)
}

// GameByJoinCode returns the game that has a join code.
func (s *Store) GameByJoinCode(ctx context.Context, code string) (play.GameRecord, error) {
	return s.queryGame(ctx, `where g.join_code = $1`, code)
}

// SeriesGames returns the games of some series.
func (s *Store) SeriesGames(ctx context.Context, ids ...uuid.UUID) ([]play.GameRecord, error) {
	return s.queryGames(ctx, `where g.series_id = any($1) order by g.series_id, g.series_game`, ids)
}

// GameSummaries returns a player's unfinished games, and those in "also".
func (s *Store) GameSummaries(ctx context.Context, player uuid.UUID, also []uuid.UUID) ([]play.GameSummary, error) {
	return queryAll(ctx, s, pgx.RowToStructByPos[play.GameSummary], `
		select g.id, g.version, g.status, coalesce(g.mover_id = $1, false), coalesce(m.invited, false), coalesce(m.ongoing, false)
		from games g left join lateral (select * from game_members where game_id = g.id and player_id = $1 limit 1) m on true
		where g.id = any(array(select game_id from game_members where player_id = $1 and ongoing) || $2::uuid[])
		order by g.id`, player, also)
}

// CountUnfinished counts a player's unfinished games, without invitations and leagues' games.
func (s *Store) CountUnfinished(ctx context.Context, player uuid.UUID) (int, error) {
	return queryOne(ctx, s, pgx.RowTo[int], `select count(*) from game_members where player_id = $1 and ongoing and counted`, player)
}
