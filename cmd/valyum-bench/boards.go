package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tidwall/gjson"
)

const boardPath = "/v1/leaderboards/valyum/simple/best"

// boardPlayer is the id that fillBoard gives to a player.
func boardPlayer(n int) string {
	return fmt.Sprintf("%08x-0000-4000-8000-%012x", uint32(n*2654435761), n)
}

// fillBoard puts players on a board with bell-shaped scores.
func (s *server) fillBoard(ctx context.Context) error {
	s.logf("Putting %d players on a board", s.Players)
	return s.execute(ctx, s.database, fmt.Sprintf(`
		insert into players (id, username, username_key, name, created_at)
		select (lpad(to_hex(n * 2654435761 %% 4294967296), 8, '0') || '000040008000' || lpad(to_hex(n), 12, '0'))::uuid,
			'player' || n, 'player' || n, 'Player ' || n, now()
		from generate_series(0::bigint, %d) n`, s.Players-1), `
		insert into board_entries (player_id, board, value, games, sum, game_id, public, listed)
		select id, 'valyum/simple/game/best/all', 120 + 60 * (random() + random() + random()), 5, 0, gen_random_uuid(), false, true
		from players where username not like 'player-%'`, // the workload's players join it by playing
		`insert into board_counts select board, value, count(*) from board_entries group by board, value`, `vacuum analyze`, `checkpoint`)
}

// timeToRanks starts another server, and asks for a rank that is checked by counting.
func (w *workload) timeToRanks(ctx context.Context) (float64, error) {
	id, rank := boardPlayer(rand.IntN(w.Players)), int64(0)
	countAbove := `select 1 + count(*) from board_entries where value > (select value from board_entries where player_id = '` + id + `')`
	if err := w.queryRow(ctx, w.database, countAbove, &rank); err != nil {
		return 0, err
	}
	began := time.Now()
	s, err := w.serve(ctx, w.database)
	if err != nil {
		return 0, err
	}
	defer s.stop()
	c := &connection{address: s.address}
	defer c.close()
	page, err := c.call("", boardPath+"?limit=1&around="+id, "")
	if err == nil && gjson.Get(page, "items.0.rank").Int() != rank {
		err = fmt.Errorf("the rank should be %d: %s", rank, page)
	}
	return time.Since(began).Seconds(), err
}

func readList(c *connection, token, path string, rows int64) error {
	page, err := c.call(token, path, "")
	if err == nil && gjson.Get(page, "items.#").Int() != rows {
		err = fmt.Errorf("%s should have %d rows: %.300s", path, rows, page)
	}
	return err
}

func readTop(c *connection, token string) error {
	return readList(c, token, boardPath+"?limit=100", 100)
}

func (w *workload) readAround(c *connection, token string) error {
	return readList(c, token, boardPath+"?limit=11&around="+boardPlayer(rand.IntN(w.Players)), 11)
}

func benchBoards(ctx context.Context, b *bench, workloads []*workload) error {
	if err := forEach(workloads, func(w *workload) error { return w.fillBoard(ctx) }); err != nil {
		return err
	}
	for _, read := range []struct {
		name, profile string
		request       func(w *workload, c *connection) error
	}{
		{fmt.Sprintf("top 100 of %d players", b.Players), "top", func(_ *workload, c *connection) error { return readTop(c, "") }},
		{"top 100, signed in", "top-signed-in", func(w *workload, c *connection) error { return readTop(c, w.anyPlayer().token) }},
		{"11 rows around a random one", "around", func(w *workload, c *connection) error { return w.readAround(c, "") }},
		{"11 rows, signed in", "around-signed-in", func(w *workload, c *connection) error { return w.readAround(c, w.anyPlayer().token) }},
	} {
		run := repeating(read.request)
		if err := cmp.Or(b.alternate(ctx, workloads, read.name, run), workloads[0].profileLoad(ctx, read.profile, run)); err != nil {
			return err
		}
	}
	return forEach(workloads, func(w *workload) (err error) {
		starts := make([]float64, b.Rounds)
		for i := range starts {
			if starts[i], err = w.timeToRanks(ctx); err != nil {
				return err
			}
		}
		w.record("start to correct ranks", "%.2f s", median(starts))
		_, err = playMoves(ctx, w)
		w.record("peak memory, after those reads and a round of moves", "%s", w.peakMemory())
		return err
	})
}
