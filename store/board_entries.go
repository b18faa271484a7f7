package store

import (
	"context"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"valyum/domain/ranking"
)

const selectEntries = `select player_id, board, value, games, sum, game_id, public, listed from board_entries `

// Entries returns the entries with these keys, leaving out any that do not exist.
func (s *Store) Entries(ctx context.Context, keys []ranking.EntryKey) (ranking.Entries, error) {
	var wanted entryKeys
	for _, key := range keys {
		wanted.add(key)
	}
	// The lateral subquery forces an index lookup for each key. A plain join, planned while the table was small, could go on scanning it.
	return s.entries(ctx, `
		select e.* from unnest($1::uuid[], $2::text[]) k (player, name)
		cross join lateral (`+selectEntries+`where player_id = k.player and board = k.name limit 1) e`, wanted.players, wanted.boards)
}

// EntriesOf returns every entry of some players.
func (s *Store) EntriesOf(ctx context.Context, players []uuid.UUID) (ranking.Entries, error) {
	return s.entries(ctx, selectEntries+`where player_id = any($1)`, players)
}

func (s *Store) entries(ctx context.Context, sql string, args ...any) (ranking.Entries, error) {
	entries := ranking.Entries{}
	err := queryEach(ctx, s, func(row pgx.CollectableRow) error {
		var key ranking.EntryKey
		var e ranking.Entry
		err := row.Scan(&key.Player, &key.Board, &e.Value, &e.Games, &e.Sum, &e.GameID, &e.Public, &e.Listed)
		entries[key] = e
		return err
	}, sql, args...)
	return entries, err
}

// ReplaceEntries writes what differs between two sets of entries, and moves the counts per value to match.
func (s *Store) ReplaceEntries(ctx context.Context, before, after ranking.Entries) error {
	if err := requireTx(ctx); err != nil {
		return err
	}
	var gone entryKeys
	var changed entryColumns
	var counts countChanges
	for key, e := range before {
		if _, kept := after[key]; !kept {
			gone.add(key)
			counts.add(key, e, -1)
		}
	}
	for key, e := range after {
		if e != before[key] {
			changed.add(key, e)
			counts.add(key, before[key], -1)
			counts.add(key, e, +1)
		}
	}
	batch := &pgx.Batch{}
	if len(gone.players) > 0 {
		batch.Queue(`delete from board_entries where (player_id, board) in (select * from unnest($1::uuid[], $2::text[]))`,
			gone.players, gone.boards)
	}
	batch.Queue(`
		insert into board_entries (player_id, board, value, games, sum, game_id, public, listed)
		select * from unnest(@players::uuid[], @boards::text[], @values::integer[], @games::integer[], @sums::bigint[],
			@game_ids::uuid[], @public::boolean[], @listed::boolean[])
		on conflict (player_id, board) do update set (value, games, sum, game_id, public, listed) =
			(excluded.value, excluded.games, excluded.sum, excluded.game_id, excluded.public, excluded.listed)`,
		namedArgs{
			"players": changed.players, "boards": changed.boards, "values": changed.values, "games": changed.games, "sums": changed.sums,
			"game_ids": changed.gameIDs, "public": changed.public, "listed": changed.listed,
		})
	// Always in the same order, so that transactions cannot deadlock on these shared rows.
	batch.Queue(`
		insert into board_counts as c (board, value, players)
		select board, value, sum(delta) from unnest($1::text[], $2::integer[], $3::integer[]) d (board, value, delta)
		group by board, value having sum(delta) <> 0 order by board, value
		on conflict (board, value) do update set players = c.players + excluded.players`,
		counts.boards, counts.values, counts.deltas)
	return s.sendBatch(ctx, batch)
}

// RecountValues rebuilds board_counts from the entries. The table lock waits for transactions that have updated a count.
// Those that have changed only entries so far will update their counts afterwards, so no change is lost or counted twice.
func (s *Store) RecountValues(ctx context.Context) error {
	return s.InTx(ctx, func(ctx context.Context) error {
		batch := &pgx.Batch{}
		batch.Queue(`lock table board_counts in exclusive mode`)
		batch.Queue(`delete from board_counts`)
		batch.Queue(`insert into board_counts select board, value, count(*) from board_entries where listed group by board, value`)
		return s.sendBatch(ctx, batch)
	})
}

// These hold rows as columns, which is the shape that unnest takes.
type (
	entryKeys struct {
		players []uuid.UUID
		boards  []string
	}
	entryColumns struct {
		entryKeys
		values, games, sums []int
		gameIDs             []*uuid.UUID
		public, listed      []bool
	}
	countChanges struct {
		boards         []string
		values, deltas []int
	}
)

func (c *entryKeys) add(key ranking.EntryKey) {
	c.players, c.boards = append(c.players, key.Player), append(c.boards, key.Board)
}

func (c *entryColumns) add(key ranking.EntryKey, e ranking.Entry) {
	c.entryKeys.add(key)
	c.values, c.games, c.sums = append(c.values, e.Value), append(c.games, e.Games), append(c.sums, e.Sum)
	c.gameIDs, c.public, c.listed = append(c.gameIDs, orNull(e.GameID)), append(c.public, e.Public), append(c.listed, e.Listed)
}

func (c *countChanges) add(key ranking.EntryKey, e ranking.Entry, delta int) {
	if e.Listed {
		c.boards, c.values, c.deltas = append(c.boards, key.Board), append(c.values, e.Value), append(c.deltas, delta)
	}
}
