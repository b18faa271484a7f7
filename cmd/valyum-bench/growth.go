package main

import (
	"cmp"
	"context"
	"fmt"
	"strings"
)

const (
	// Whole logs for a million games would take tens of gigabytes, so the other models are resigned early.
	models       = 10
	shortMoves   = 6
	copiesAtOnce = 50_000
)

// copyGames stores copies of the models, each under an older id and between two other players.
const copyGames = `
	with everyone as (select array_agg(id) as ids, count(*)::integer as size from players),
	models as (select *, row_number() over (order by id) - 1 as number from games where id = any('{%s}')),
	copies as materialized (
		select m.id as model, (lpad(to_hex(n), 12, '0') || '7000' || left(md5(n::text), 16))::uuid as id, m.player_ids as old,
			array[ids[1 + n %% size], ids[1 + (n + 1 + n / size %% (size - 1)) %% size]] as new, now() - interval '2 years' + n * interval '1 minute' as at
		from everyone, generate_series(%d, %d) n join models m on m.number = (n + n / 2000) %% %d order by n
	), games as (
		insert into games (id, version, status, player_ids, secret, ruleset, variant, state)
		select c.id, version, status, new, secret, ruleset, variant, decode(replace(replace(replace(encode(state, 'hex'),
			translate(model::text, '-', ''), translate(c.id::text, '-', '')),
			translate(old[1]::text, '-', ''), translate(new[1]::text, '-', '')),
			translate(old[2]::text, '-', ''), translate(new[2]::text, '-', '')), 'hex')
		from copies c join games g on g.id = model
	), events as (
		insert into events (game_id, at, version, request_key, fingerprint, payload)
		select c.id, e.at, version, request_key, fingerprint, payload from copies c, lateral (select * from events where game_id = model order by version) e
	), members as (
		insert into game_members (game_id, player_id, ongoing, invited) select id, unnest(new), false, false from copies
	), keys as (
		insert into creations (request_key, fingerprint, created_id) select md5(id::text)::uuid, 0, id from copies
	)
	insert into results (game_id, player_id, finished_at, subject, ruleset, variant, public, total, place, ending, players, contested, voided,
		revision, boxes, bonuses, five_alikes, mu, sigma, personal_best, previous_best)
	select c.id, new[array_position(old, player_id)], c.at, subject, ruleset, variant, public, total, place, ending, players, contested, voided,
		revision, boxes, bonuses, five_alikes, mu, sigma, false, 0
	from copies c, lateral (select * from results where game_id = model offset 0) r`

// fillHistory plays a few games, and copies them.
func (w *workload) fillHistory(ctx context.Context, games int) error {
	ids := make([]string, models)
	err := w.each(ctx, models, func(c *connection, i int) error {
		g, err := startGame(c, w.players)
		for err == nil && !g.over() {
			ids[i] = g.id
			if i > 0 && g.moves == shortMoves {
				return g.post(c, 0, "/resign", "{}")
			}
			err = g.move(c)
		}
		return err
	})
	for stored := 0; stored < games && err == nil; stored += copiesAtOnce {
		w.logf("Storing games: %d of %d", stored, games)
		err = w.execute(ctx, w.database, fmt.Sprintf(copyGames, strings.Join(ids, ","), stored, min(stored+copiesAtOnce, games)-1, models))
	}
	return cmp.Or(err, w.execute(ctx, w.database, "vacuum analyze"))
}

// fillLists gives each player about four games in progress, and stores some that are over.
func (w *workload) fillLists(ctx context.Context, gamesOver int) error {
	if err := w.each(ctx, 2*w.population, func(c *connection, _ int) error {
		_, err := startGame(c, w.players)
		return err
	}); err != nil {
		return err
	}
	return w.fillHistory(ctx, gamesOver)
}

func benchGrowth(ctx context.Context, b *bench) error {
	var workloads []*workload
	for i, games := range []int{b.Games / 10, b.Games} {
		s, err := b.serveNew(ctx, fmt.Sprint("growth", i))
		if err != nil {
			return err
		}
		defer s.stop()
		w, err := s.newWorkload(ctx)
		if err == nil {
			err = w.fillLists(ctx, games)
		}
		workloads = append(workloads, w)
		if err != nil {
			return err
		}
	}
	for _, w := range workloads {
		if err := cmp.Or(w.renewTokens(ctx), b.execute(ctx, w.database, "checkpoint")); err != nil {
			return err
		}
	}
	for _, measure := range []struct {
		name string
		run  load
	}{{"my-turn lists", readMyTurns}, {"game history", readHistory}, {"moves", playMoves}} {
		var kept comparison
		for round := range b.Rounds {
			small, smallErr := measure.run(ctx, workloads[0])
			large, largeErr := measure.run(ctx, workloads[1])
			if err := cmp.Or(smallErr, largeErr); err != nil {
				return err
			}
			kept.add(large, small)
			b.logf("Growth, %s, round %d of %d: %.0f a second against %.0f", measure.name, round+1, b.Rounds, large, small)
		}
		b.record(fmt.Sprintf("%s with %d stored games, against %d", measure.name, b.Games, b.Games/10), "%s", kept)
	}
	return cmp.Or(workloads[0].check(ctx), workloads[1].check(ctx))
}
