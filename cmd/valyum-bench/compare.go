package main

import (
	"cmp"
	"context"
	"fmt"
)

// compareBuilds runs the same loads on this clone's server and on another program, each with its own database.
func compareBuilds(ctx context.Context, b *bench) error {
	other := *b
	other.binary = b.Against
	var workloads [2]*workload // ours, then theirs
	for i, build := range []*bench{b, &other} {
		s, err := build.serveNew(ctx, fmt.Sprint("build", i))
		if err != nil {
			return err
		}
		defer s.stop()
		if workloads[i], err = s.newWorkload(ctx); err != nil {
			return err
		}
	}
	ours, theirs := workloads[0], workloads[1]

	if err := b.alternate(ctx, ours, theirs, "moves", "my-turn lists", "game history"); err != nil {
		return err
	}
	for _, w := range workloads {
		if err := cmp.Or(w.check(ctx), w.clearBoards(ctx), w.fillBoard(ctx)); err != nil {
			return err
		}
	}
	return b.alternate(ctx, ours, theirs, "top 100", "11 rows around a player")
}

// alternate swaps who goes first in each round, so that neither always follows the other's vacuuming.
func (b *bench) alternate(ctx context.Context, ours, theirs *workload, measures ...string) error {
	for _, name := range measures {
		if err := cmp.Or(ours.renewTokens(ctx), theirs.renewTokens(ctx)); err != nil {
			return err
		}
		var compared comparison
		for round := range b.Rounds {
			order := []*workload{ours, theirs}
			if round%2 == 1 {
				order = []*workload{theirs, ours}
			}
			rates := map[*workload]float64{}
			for _, w := range order {
				rate, err := w.measures()[name](ctx)
				if err != nil {
					return err
				}
				rates[w] = rate
			}
			compared.add(rates[ours], rates[theirs])
			b.logf("%s, round %d of %d: %.0f a second against %.0f", name, round+1, b.Rounds, rates[ours], rates[theirs])
		}
		b.record(name+", against the other program", "%s", compared)
	}
	return nil
}

// clearBoards makes room for fillBoard, which lists every player.
func (s *server) clearBoards(ctx context.Context) error {
	return s.execute(ctx, s.database, "truncate board_entries, board_counts")
}
