package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/tidwall/gjson"
)

// These take the number to add, and the id of the challenge or of the game to copy.
const (
	fillEntries = `
		with added as (
			insert into players (id, name, created_at) select gen_random_uuid(), 'Entrant', now() from generate_series(1, %d) returning id
		), entries as (
			insert into challenge_entries (challenge_id, player_id, game_id, total, complete)
			select '%s', id, id, 120 + 60 * (random() + random() + random()), true from added returning challenge_id, complete, total
		)
		insert into challenge_counts select *, count(*) from entries group by challenge_id, complete, total`
	fillResults = `
		with copies as (
			insert into games (id, version, status, player_ids, secret, ruleset, variant, state)
			select gen_random_uuid(), version, status, player_ids, secret, ruleset, variant, state
			from generate_series(2, %d), games where id = '%[2]s' returning id
		)
		insert into results (game_id, ` + copiedResultColumns + `)
		select copies.id, ` + copiedResultColumns + ` from copies, results where game_id = '%[2]s'`
	copiedResultColumns = `subject, player_id, ruleset, variant, public, finished_at, total, place, ending, players, contested, voided,
		revision, boxes, bonuses, five_alikes, mu, sigma, personal_best, previous_best`
)

// benchTotals compares reads that must not grow with a total: a challenge's page, and a player's records.
func benchTotals(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "totals")
	if err != nil {
		return err
	}
	defer s.stop()
	c := &connection{address: s.address}
	defer c.close()
	players, err := s.register(ctx, 4)
	if err != nil {
		return err
	}
	b.logf("Adding entries and results")
	entries, results := b.Results*3/5, b.Results*2/5
	var pages, records [2]string
	for i, share := range []int{10, 1} {
		challenge, challengeErr := c.call(players[0].token, "/v1/challenges", `{"ruleset":"valyum"}`)
		g, err := startGame(c, players[2*i:2*i+2])
		if err = cmp.Or(challengeErr, err); err != nil {
			return err
		}
		id := gjson.Get(challenge, "id").Str
		if err := cmp.Or(g.finish(c), b.execute(ctx, s.database,
			fmt.Sprintf(fillEntries, entries/share, id), fmt.Sprintf(fillResults, results/share, g.id), "vacuum analyze")); err != nil {
			return err
		}
		pages[i], records[i] = "/v1/challenges/"+id+"/entries?limit=100", "/v1/players/"+g.players[0].id+"/records"
	}
	return cmp.Or(
		s.compareReads(c, players[0], fmt.Sprintf("a challenge's page, of %d entries against a tenth", entries), pages),
		s.compareReads(c, players[0], fmt.Sprintf("a player's records, of %d results against a tenth", results), records))
}

// compareReads reads two paths in turn, and records the second's median against the first's.
func (s *server) compareReads(c *connection, reader player, measure string, paths [2]string) error {
	var took [2][]float64
	for i := range 100 * s.Rounds {
		began := time.Now()
		if _, err := c.call(reader.token, paths[i%2], ""); err != nil {
			return err
		}
		took[i%2] = append(took[i%2], millisecondsSince(began))
	}
	s.record(measure, "%s; the first read %.0f ms", againstMs(median(took[1]), median(took[0])), took[1][0])
	return nil
}
