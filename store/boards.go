package store

import (
	"context"
	"slices"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/ranking"
)

// rowColumns reads an entry e and its player p.
const rowColumns = `e.value, e.player_id, p.username, p.name, e.games, e.game_id, e.public`

func scanRow(row pgx.CollectableRow, more ...any) (r ranking.Row, err error) {
	err = row.Scan(append([]any{&r.Value, &r.Player, &r.Username, &r.Name, &r.Games, &r.GameID, &r.Public}, more...)...)
	return r, err
}

// FollowingRows returns the rows of the reader and of the players they follow.
func (s *Store) FollowingRows(ctx context.Context, board string, reader uuid.UUID) ([]ranking.Row, error) {
	return queryAll(ctx, s, func(row pgx.CollectableRow) (ranking.Row, error) { return scanRow(row) }, `
		select `+rowColumns+`
		from (select other_id as id from ties where player_id = $2 and kind = 'follows' union all select $2) circle
		cross join lateral (select * from board_entries where player_id = circle.id and board = $1 limit 1) e
		join players p on p.id = e.player_id
		where e.listed order by e.value desc, e.player_id`, board, reader)
}

// Window reads neighbouring rows of a board. Concurrent reads of a board's top share a query.
func (s *Store) Window(ctx context.Context, q ranking.WindowQuery) (ranking.Window, error) {
	if q.RowsBefore > 0 || Tx(ctx) != nil {
		return s.readWindow(ctx, q)
	}
	window, err := s.topReads.do(ctx, q)
	window.Rows = slices.Clone(window.Rows)
	return window, err
}

func (s *Store) readWindows(ctx context.Context, queries []ranking.WindowQuery) (windows []ranking.Window, err error) {
	windows = make([]ranking.Window, len(queries))
	for i, q := range queries {
		if first := slices.Index(queries, q); first < i {
			windows[i] = windows[first]
		} else if windows[i], err = s.readWindow(ctx, q); err != nil {
			return nil, err
		}
	}
	return windows, nil
}

// readWindow is one statement, so that rows and counts agree.
func (s *Store) readWindow(ctx context.Context, q ranking.WindowQuery) (window ranking.Window, err error) {
	scan := func(row pgx.CollectableRow) (ranking.Row, error) {
		return scanRow(row, &window.Total, &window.Above, &window.Tied)
	}
	window.Rows, err = queryAllWithGenericPlan(ctx, s, scan, `
		with anchor as (
			select case when @at_player
				then (select -value from board_entries where player_id = @anchor_player and board = @board and listed)
				else -greatest(@anchor_value::integer, 0) end as key
		), neighbours as (
			(select * from board_entries where board = @board and listed
					and (-value, player_id) < ((select key from anchor), @anchor_player)
			 order by -value desc, player_id desc limit @before)
			union all
			(select * from board_entries where board = @board and listed
					and (-value, player_id) >= ((select key from anchor), @anchor_player)
			 order by -value, player_id limit @from)
		), first as (
			select max(value) as value from neighbours
		), counts as materialized (
			select sum(players) as total,
				coalesce(sum(players) filter (where value > (select value from first)), 0) as above,
				sum(players) filter (where value = (select value from first)) as tied
			from board_counts where board = @board
		)
		select `+rowColumns+`, c.total, c.above, c.tied
		from neighbours e cross join counts c cross join lateral (select username, name from players where id = e.player_id limit 1) p
		order by e.value desc, e.player_id`,
		namedArgs{
			"board": q.Board, "anchor_value": q.Anchor.Value, "anchor_player": q.Anchor.Player,
			"at_player": q.AtPlayer, "before": q.RowsBefore, "from": q.RowsFromAnchor,
		})
	return window, err
}
