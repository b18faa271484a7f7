package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/game"
)

// queueMembers updates game_members, and wakes the streams of the players who have left the game.
func (s *Store) queueMembers(ctx context.Context, batch *pgx.Batch, g *game.Game) {
	batch.Queue(`
		with kept as (
			insert into game_members as m (game_id, player_id, ongoing, invited, counted)
			select @game_id, player, @ongoing, invited, @counted and not invited
			from unnest(@members::uuid[]) player, coalesce(player = any(@invitees), false) invited
			on conflict (game_id, player_id) do update
				set (ongoing, invited, counted) = (excluded.ongoing, excluded.invited, excluded.counted)
				where (m.ongoing, m.invited) <> (excluded.ongoing, excluded.invited)
		)
		delete from game_members where game_id = @game_id and player_id <> all(@members) returning player_id`,
		namedArgs{
			"game_id": g.ID, "members": g.Members(), "invitees": g.Invitees(), "ongoing": !g.Over(),
			"counted": g.SeasonID == uuid.Nil, // a league's game does not count towards the limit of unfinished games
		},
	).Query(func(rows pgx.Rows) error {
		gone, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
		s.publish(ctx, gone)
		return err
	})
}

// GamesOf returns those of the given games to which a player belongs.
func (s *Store) GamesOf(ctx context.Context, player uuid.UUID, among []uuid.UUID) ([]uuid.UUID, error) {
	return queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
		select id from unnest($2::uuid[]) id where (select true from game_members where game_id = id and player_id = $1)`, player, among)
}
