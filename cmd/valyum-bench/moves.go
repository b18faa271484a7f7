package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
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

func (w *workload) anyPlayer() player { return w.players[rand.IntN(len(w.players))] }

// fullSpeed is the pace at which each client moves as soon as it is answered.
const fullSpeed = 0

// play returns the moves a second of one round, and how many milliseconds each took.
// At a pace of so many moves a second, a move's time counts from when it was due.
func (w *workload) play(ctx context.Context, pace int) (rate float64, times []float64, err error) {
	var taken [clients][]float64
	began := time.Now()
	err = w.runClients(ctx, func(c *connection, client int) (bool, error) {
		played := w.games[client]
		if len(played) == 0 || played[len(played)-1].over() {
			g, err := startGame(c, w.players)
			w.games[client] = append(played, g)
			return true, err
		}
		due := time.Now()
		if pace != fullSpeed {
			due = began.Add(time.Duration(len(taken[client])*clients+client) * time.Second / time.Duration(pace))
			time.Sleep(time.Until(due))
		}
		err := played[len(played)-1].move(c)
		taken[client] = append(taken[client], millisecondsSince(due))
		return time.Since(began) < w.round(), err
	})
	times = slices.Concat(taken[:]...)
	return float64(len(times)) / time.Since(began).Seconds(), times, err
}

func playMoves(ctx context.Context, w *workload) (float64, error) {
	rate, _, err := w.play(ctx, fullSpeed)
	return rate, err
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
		where (select (count(*), count(*) filter (where json_typeof(payload) = 'array' or payload->>'type' in ('rolled', 'scored')))
				= (g.version, moves) from events where game_id = id)
			and (select count(mu) from results where game_id = id) = 2 * over::integer`, &right)
	if err == nil && right != len(games) {
		return fmt.Errorf("only %d of %d games are stored as they were acknowledged, and rated", right, len(games))
	}
	w.logf("Checked %d moves in %d games against the database", moves, right)
	return err
}

func benchMoves(ctx context.Context, b *bench, workloads []*workload) error {
	p99 := map[*workload][]float64{}
	if err := b.alternate(ctx, workloads, "moves", func(ctx context.Context, w *workload) (float64, error) {
		rate, times, err := w.play(ctx, fullSpeed)
		if err == nil {
			p99[w] = append(p99[w], quantile(times, 0.99))
		}
		return rate, err
	}); err != nil {
		return err
	}
	if err := workloads[0].profileLoad(ctx, "moves", playMoves); err != nil {
		return err
	}
	return forEach(workloads, func(w *workload) error {
		w.record("p99 of a move", "%s", rangeMs(p99[w]))
		return cmp.Or(w.check(ctx), w.measureGameSize(ctx))
	})
}

func (w *workload) profileLoad(ctx context.Context, name string, run load) error {
	return w.profile(ctx, name, func() error {
		_, err := run(ctx, w)
		return err
	})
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
