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

// Window reads neighbouring rows of a board. Concurrent reads share a query, and those of the same rows share its work too.
func (s *Store) Window(ctx context.Context, q ranking.WindowQuery) (ranking.Window, error) {
	switch {
	case Tx(ctx) != nil:
		windows, err := s.readWindows(ctx, []ranking.WindowQuery{q})
		return windows[0], err
	case q.RowsBefore == 0:
		return s.topReads.do(ctx, q)
	}
	return s.windowReads.do(ctx, q)
}

// selectWindows is one statement, so that rows and counts agree. The entries' index is in the order of -value.
const selectWindows = `
	select ` + rowColumns + `, q.position, e.total, e.above, e.tied
	from unnest(@boards::text[], @values::integer[], @players::uuid[], @at_player::boolean[], @before::integer[], @from::integer[])
		with ordinality q (board, value, player, at_player, rows_before, rows_from, position)
	cross join lateral (
		with anchor as (
			select case when q.at_player
				then (select -value from board_entries where player_id = q.player and board = q.board and listed)
				else -greatest(q.value, 0) end as key
		), neighbours as (
			(select * from board_entries where board = q.board and listed
					and (-value, player_id) < ((select key from anchor), q.player)
			 order by -value desc, player_id desc limit q.rows_before)
			union all
			(select * from board_entries where board = q.board and listed
					and (-value, player_id) >= ((select key from anchor), q.player)
			 order by -value, player_id limit q.rows_from)
		), first as (
			select max(value) as value from neighbours
		), counts as materialized (
			select sum(players) as total,
				coalesce(sum(players) filter (where value > (select value from first)), 0) as above,
				sum(players) filter (where value = (select value from first)) as tied
			from board_counts where board = q.board
		)
		select * from neighbours, counts
	) e
	cross join lateral (select username, name from players where id = e.player_id limit 1) p
	order by q.position, e.value desc, e.player_id`

func (s *Store) readWindows(ctx context.Context, queries []ranking.WindowQuery) ([]ranking.Window, error) {
	var distinct []ranking.WindowQuery
	for _, q := range queries {
		if !slices.Contains(distinct, q) {
			distinct = append(distinct, q)
		}
	}
	found := make([]ranking.Window, len(distinct))
	err := queryEachWithGenericPlan(ctx, s, func(row pgx.CollectableRow) error {
		var position int
		var window ranking.Window
		r, err := scanRow(row, &position, &window.Total, &window.Above, &window.Tied)
		if err != nil {
			return err
		}
		window.Rows = found[position-1].Rows
		window.Rows = append(window.Rows, r)
		found[position-1] = window
		return nil
	}, selectWindows, namedArgs{
		"boards":    column(distinct, func(q *ranking.WindowQuery) string { return q.Board }),
		"values":    column(distinct, func(q *ranking.WindowQuery) int32 { return q.Anchor.Value }),
		"players":   column(distinct, func(q *ranking.WindowQuery) uuid.UUID { return q.Anchor.Player }),
		"at_player": column(distinct, func(q *ranking.WindowQuery) bool { return q.AtPlayer }),
		"before":    column(distinct, func(q *ranking.WindowQuery) int { return q.RowsBefore }),
		"from":      column(distinct, func(q *ranking.WindowQuery) int { return q.RowsFromAnchor }),
	})
	windows := make([]ranking.Window, len(queries))
	for i, q := range queries {
		windows[i] = found[slices.Index(distinct, q)]
		windows[i].Rows = slices.Clone(windows[i].Rows) // each reader ranks and hides in its own copy
	}
	return windows, err
}
