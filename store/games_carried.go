package store

import (
	"context"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/account"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/store/codec"
)

// LockWithSeries locks some games and the others of their series, and returns each series' games together, in order.
func (s *Store) LockWithSeries(ctx context.Context, ids []uuid.UUID) ([]play.GameRecord, error) {
	if err := requireTx(ctx); err != nil {
		return nil, err
	}
	// A game may end while its lock is awaited, and its series go on to another. So lock until none is new.
	for count := -1; count != len(ids); {
		count = len(ids)
		if err := s.exec(ctx, `select from games where id = any($1) order by id for no key update`, ids); err != nil {
			return nil, err
		}
		var err error
		ids, err = queryAll(ctx, s, pgx.RowTo[uuid.UUID], `
			select unnest($1::uuid[]) union select id from games where series_id = any(array(select series_id from games where id = any($1)))`, ids)
		if err != nil {
			return nil, err
		}
	}
	return s.queryGames(ctx, `where g.id = any($1) order by coalesce(g.series_id, g.id), g.series_game`, ids)
}

// SaveCarried rewrites games that are locked, and moves the guest's results in them to the account.
func (s *Store) SaveCarried(ctx context.Context, h account.Handover, games []play.CarriedGame) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	batch := &pgx.Batch{}
	for i := range games {
		c, g := &games[i], &games[i].Game
		batch.Queue(`update games set (state, player_ids, mover_id, handovers) = ($2, $3, $4, handovers + 1) where id = $1`,
			g.ID, codec.EncodeGame(g), g.Players(), orNull(g.Mover()))
		for _, event := range c.Events {
			payload, err := codec.EncodeEvent(event)
			if err != nil {
				return err
			}
			batch.Queue(`update events set payload = $3 where (game_id, version) = ($1, $2)`, g.ID, event.Version, payload)
		}
		s.queueMembers(ctx, batch, play.Write{Change: &game.Change{Game: *g}, UnseenBy: c.UnseenBy})
		if c.Seated {
			batch.Queue(`update game_members set carried_at = $3 where (game_id, player_id) = ($1, $2)`, g.ID, h.Player, h.At)
		}
		batch.Queue(`update results set (player_id, carried, personal_best, previous_best) = ($3, true, false, 0) where (game_id, player_id) = ($1, $2)`,
			g.ID, h.Guest, h.Player)
		s.publish(ctx, topicsOf(g))
	}
	return s.sendBatch(ctx, batch)
}

// CarriedSeats says since when each player who took over a guest's seat in a game, or in its series, has had it.
func (s *Store) CarriedSeats(ctx context.Context, gameID, seriesID uuid.UUID) (map[uuid.UUID]time.Time, error) {
	since := map[uuid.UUID]time.Time{}
	err := queryEachWithGenericPlan(ctx, s, func(row pgx.CollectableRow) error {
		var player uuid.UUID
		var at time.Time
		err := row.Scan(&player, &at)
		since[player] = at
		return err
	}, `
		select player_id, carried_at from game_members
		where game_id = coalesce((select id from games where series_id = $2 and series_game = 1), $1) and carried_at is not null`,
		gameID, orNull(seriesID))
	return since, err
}
