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
		select id, 'valyum/simple/game/best/all', 120 + 60 * (random() + random() + random()), 5, 0, gen_random_uuid(), false, true from players`,
		`insert into board_counts select board, value, count(*) from board_entries group by board, value`, `vacuum analyze`, `checkpoint`)
}

// timeToRanks starts a server, and asks for a rank that is checked by counting.
func (b *bench) timeToRanks(ctx context.Context) (float64, error) {
	id, rank := boardPlayer(rand.IntN(b.Players)), int64(0)
	countAbove := `select 1 + count(*) from board_entries where value > (select value from board_entries where player_id = '` + id + `')`
	if err := b.queryRow(ctx, "boards", countAbove, &rank); err != nil {
		return 0, err
	}
	began := time.Now()
	s, err := b.serve(ctx, "boards")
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

func (*server) readTop(c *connection) error { return readList(c, "", boardPath+"?limit=100", 100) }

func (s *server) readAround(c *connection) error {
	return readList(c, "", boardPath+"?limit=11&around="+boardPlayer(rand.IntN(s.Players)), 11)
}

func benchBoards(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "boards")
	if err != nil {
		return err
	}
	defer s.stop()
	if err := s.fillBoard(ctx); err != nil {
		return err
	}
	top, around := s.readTop, s.readAround
	var tops, arounds comparison
	var starts []float64
	for round := range b.Rounds {
		start, startErr := b.timeToRanks(ctx)
		topRate, topErr := s.rate(ctx, top)
		baseline, baselineErr := b.baseline(ctx)
		aroundRate, aroundErr := s.rate(ctx, around)
		if err := cmp.Or(startErr, topErr, baselineErr, aroundErr); err != nil {
			return err
		}
		tops.add(topRate, baseline)
		arounds.add(aroundRate, baseline)
		starts = append(starts, start)
		b.logf("Boards, round %d of %d: top %.0f, around %.0f a second against %.0f", round+1, b.Rounds, topRate, aroundRate, baseline)
	}
	b.record(fmt.Sprintf("top 100 of %d players", b.Players), "%s", tops)
	b.record("11 rows around a random one", "%s", arounds)
	b.record("start to correct ranks", "%.2f s", median(starts))
	w, err := s.newWorkload(ctx)
	if err == nil {
		_, _, err = w.play(ctx)
	}
	b.record("peak memory, after those reads and a round of moves", "%s", s.peakMemory())
	return cmp.Or(err,
		s.profile(ctx, "top", func() error { _, err := s.rate(ctx, top); return err }),
		s.profile(ctx, "around", func() error { _, err := s.rate(ctx, around); return err }))
}
