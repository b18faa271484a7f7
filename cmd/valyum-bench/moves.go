package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// population is large enough that no two players meet ten times, after which their games would not be rated.
const population = 2000

// hall has a table for each client, where games go on from one round to the next.
type hall struct {
	*server
	players []player
	tables  [clients][]*match // the last is in progress
}

func (s *server) newHall(ctx context.Context) (*hall, error) {
	players, err := s.register(ctx, population)
	return &hall{server: s, players: players}, err
}

func (h *hall) renewTokens(ctx context.Context) error {
	return h.each(ctx, len(h.players), func(c *connection, i int) error {
		grant, err := c.call("", "/v1/sessions/refresh", `{"refresh_token":"`+h.players[i].refreshToken+`"}`)
		h.players[i] = playerOf(grant)
		return err
	})
}

// play returns the moves a second of one round, and how many milliseconds each took.
func (h *hall) play(ctx context.Context) (rate float64, times []float64, err error) {
	var taken [clients][]float64
	began := time.Now()
	err = h.together(ctx, func(c *connection, client int) (bool, error) {
		played := h.tables[client]
		if len(played) == 0 || played[len(played)-1].over() {
			m, err := begin(c, h.players)
			h.tables[client] = append(played, m)
			return true, err
		}
		sent := time.Now()
		err := played[len(played)-1].move(c)
		taken[client] = append(taken[client], millisecondsSince(sent))
		return time.Since(began) < h.round(), err
	})
	times = slices.Concat(taken[:]...)
	return float64(len(times)) / time.Since(began).Seconds(), times, err
}

// check compares what was acknowledged with the database, game by game.
func (h *hall) check(ctx context.Context) error {
	matches := slices.Concat(h.tables[:]...)
	rows, moves := make([]string, len(matches)), 0
	for i, m := range matches {
		rows[i], moves = fmt.Sprintf("('%s'::uuid, %d, %d, %t)", m.id, m.version, m.moves, m.over()), moves+m.moves
	}
	var right int
	err := h.ask(ctx, h.database, `
		select count(*) from (values `+strings.Join(rows, ",")+`) told (id, version, moves, over) join games g using (id, version)
		where (select (count(*), count(*) filter (where payload->>'type' in ('rolled', 'scored'))) = (g.version, moves) from events where game_id = id)
			and (select count(mu) from results where game_id = id) = 2 * over::integer`, &right)
	if err == nil && right != len(matches) {
		return fmt.Errorf("only %d of %d games are stored as they were acknowledged, and rated", right, len(matches))
	}
	h.say("Checked %d moves in %d games against the database", moves, right)
	return err
}

func benchMoves(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "moves")
	if err != nil {
		return err
	}
	defer s.stop()
	h, err := s.newHall(ctx)
	if err != nil {
		return err
	}
	var moves comparison
	var p99 []float64
	for round := range b.Rounds {
		baseline, baselineErr := b.baseline(ctx)
		rate, times, err := h.play(ctx)
		if err = cmp.Or(baselineErr, err); err != nil {
			return err
		}
		moves.add(rate, baseline)
		p99 = append(p99, quantile(times, 0.99))
		b.say("Moves, round %d of %d: %.0f a second against %.0f; median %.1f ms, p99 %.1f ms", round+1, b.Rounds, rate, baseline, median(times), p99[round])
	}
	b.record("moves a second", "%s", moves)
	b.record("p99 of a move", "%.1f ms", median(p99))
	if err := cmp.Or(s.profile(ctx, "moves", func() error { _, _, err := h.play(ctx); return err }), h.check(ctx)); err != nil {
		return err
	}
	return h.weigh(ctx)
}

// weigh finishes the games in progress, and measures them all.
func (h *hall) weigh(ctx context.Context) error {
	if err := h.each(ctx, clients, func(c *connection, i int) error { return h.tables[i][len(h.tables[i])-1].finish(c) }); err != nil {
		return err
	}
	var bytes, events int
	err := h.ask(ctx, h.database, `
		select (select sum(pg_total_relation_size(name)) from unnest(array['games', 'events', 'game_members', 'results', 'creations']) name)::bigint / count(*),
			sum(version) / count(*) from games`, &bytes, &events)
	h.record("a finished game on disk, with indexes", "%d bytes, for %d events", bytes, events)
	return err
}
