package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"
)

// fullPopulation is large enough that no two players meet ten times, after which their games would not be rated.
const fullPopulation = 2000

// workload has each client play two-player games, which go on from one round to the next.
type workload struct {
	*server
	players []player
	games   [clients][]*game // the last is in progress
}

func (s *server) newWorkload(ctx context.Context) (*workload, error) {
	players, err := s.register(ctx, s.population)
	return &workload{server: s, players: players}, err
}

func (w *workload) renewTokens(ctx context.Context) error {
	return w.each(ctx, len(w.players), func(c *connection, i int) error {
		grant, err := c.call("", "/v1/sessions/refresh", `{"refresh_token":"`+w.players[i].refreshToken+`"}`)
		w.players[i] = playerOf(grant)
		return err
	})
}

// play returns the moves a second of one round, and how many milliseconds each took.
func (w *workload) play(ctx context.Context) (rate float64, times []float64, err error) {
	var taken [clients][]float64
	began := time.Now()
	err = w.runClients(ctx, func(c *connection, client int) (bool, error) {
		played := w.games[client]
		if len(played) == 0 || played[len(played)-1].over() {
			g, err := startGame(c, w.players)
			w.games[client] = append(played, g)
			return true, err
		}
		sent := time.Now()
		err := played[len(played)-1].move(c)
		taken[client] = append(taken[client], millisecondsSince(sent))
		return time.Since(began) < w.round(), err
	})
	times = slices.Concat(taken[:]...)
	return float64(len(times)) / time.Since(began).Seconds(), times, err
}

// check compares what was acknowledged with the database, game by game.
func (w *workload) check(ctx context.Context) error {
	games := slices.Concat(w.games[:]...)
	rows, moves := make([]string, len(games)), 0
	for i, g := range games {
		rows[i], moves = fmt.Sprintf("('%s'::uuid, %d, %d, %t)", g.id, g.version, g.moves, g.over()), moves+g.moves
	}
	var right int
	err := w.queryRow(ctx, w.database, `
		select count(*) from (values `+strings.Join(rows, ",")+`) told (id, version, moves, over) join games g using (id, version)
		where (select (count(*), count(*) filter (where payload->>'type' in ('rolled', 'scored'))) = (g.version, moves) from events where game_id = id)
			and (select count(mu) from results where game_id = id) = 2 * over::integer`, &right)
	if err == nil && right != len(games) {
		return fmt.Errorf("only %d of %d games are stored as they were acknowledged, and rated", right, len(games))
	}
	w.logf("Checked %d moves in %d games against the database", moves, right)
	return err
}

func benchMoves(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "moves")
	if err != nil {
		return err
	}
	defer s.stop()
	w, err := s.newWorkload(ctx)
	if err != nil {
		return err
	}
	var moves comparison
	var p99 []float64
	for round := range b.Rounds {
		baseline, baselineErr := b.baseline(ctx)
		rate, times, err := w.play(ctx)
		if err = cmp.Or(baselineErr, err); err != nil {
			return err
		}
		moves.add(rate, baseline)
		p99 = append(p99, quantile(times, 0.99))
		b.logf("Moves, round %d of %d: %.0f a second against %.0f; median %.1f ms, p99 %.1f ms",
			round+1, b.Rounds, rate, baseline, median(times), p99[round])
	}
	b.record("moves a second", "%s", moves)
	b.record("p99 of a move", "%.1f ms", median(p99))
	if err := cmp.Or(s.profile(ctx, "moves", func() error { _, _, err := w.play(ctx); return err }), w.check(ctx)); err != nil {
		return err
	}
	return w.measureGameSize(ctx)
}

// measureGameSize finishes the games in progress, and measures them all.
func (w *workload) measureGameSize(ctx context.Context) error {
	if err := w.each(ctx, clients, func(c *connection, i int) error { return w.games[i][len(w.games[i])-1].finish(c) }); err != nil {
		return err
	}
	var bytes, events int
	err := w.queryRow(ctx, w.database, `
		select (select sum(pg_total_relation_size(name)) from unnest(array['games', 'events', 'game_members', 'results', 'creations']) name)::bigint / count(*),
			sum(version) / count(*) from games`, &bytes, &events)
	w.record("a finished game on disk, with indexes", "%d bytes, for %d events", bytes, events)
	return err
}
