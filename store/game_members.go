package store

import (
	"context"

	"valyum/domain/play"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
)

// queueMembers updates game_members, and wakes the streams of the players who have left the game.
func (s *Store) queueMembers(ctx context.Context, batch *pgx.Batch, w play.Write) {
	g := &w.Game
	batch.Queue(`
		with kept as (
			insert into game_members as m (game_id, player_id, ongoing, invited, counted, ended_at, unseen)
			select @game_id, player, @ongoing, invited, @counted and not invited, @ended_at, coalesce(player = any(@unseen_by), false)
			from unnest(@members::uuid[]) player, coalesce(player = any(@invitees), false) invited
			on conflict (game_id, player_id) do update
				set (ongoing, invited, counted, ended_at, unseen) =
					(excluded.ongoing, excluded.invited, excluded.counted, excluded.ended_at, excluded.unseen)
				where (m.ongoing, m.invited, m.ended_at) is distinct from (excluded.ongoing, excluded.invited, excluded.ended_at)
		)
		delete from game_members where game_id = @game_id and player_id <> all(@members) returning player_id`,
		namedArgs{
			"game_id": g.ID, "members": g.Members(), "invitees": g.Invitees(), "ongoing": !g.Over(),
			"ended_at": nullableTime(g.EndedAt), "unseen_by": w.UnseenBy,
			"counted": g.SeasonID == uuid.Nil, // a league's game does not count towards the limit of unfinished games
		},
	).Query(func(rows pgx.Rows) error {
		gone, err := pgx.CollectRows(rows, pgx.RowTo[uuid.UUID])
		s.publish(ctx, gone)
		return err
	})
	if g.Over() && g.SeriesGame > 1 {
		// This result shows the earlier ones. Those rows may be locked by a correction, which is not worth a deadlock.
		batch.Queue(`
			update game_members set unseen = false where (game_id, player_id) in (
				select m.game_id, m.player_id from games g join game_members m on m.game_id = g.id
				where g.series_id = $1 and g.series_game < $2 and m.unseen for no key update of m skip locked)`, g.SeriesID, g.SeriesGame)
	}
}

// GamesOf returns those of the given games to which a player belongs.
func (s *Store) GamesOf(ctx context.Context, player uuid.UUID, among []uuid.UUID) ([]uuid.UUID, error) {
	return queryAllWithGenericPlan(ctx, s, pgx.RowTo[uuid.UUID],
		`select game_id from game_members where player_id = $1 and game_id = any($2)`, player, among)
}

// MarkSeen notes that a player has looked at a game that is over.
func (s *Store) MarkSeen(ctx context.Context, gameID, player uuid.UUID) error {
	return s.exec(ctx, `update game_members set unseen = false where (game_id, player_id) = ($1, $2) and unseen`, gameID, player)
}
