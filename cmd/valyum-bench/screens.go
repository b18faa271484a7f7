package main

import (
	"cmp"
	"context"
)

// The home screen's requests. Release 1.0.0 had no operation for it, and its web client sent these four.
var (
	homeRequests    = []string{"/v1/home"}
	oldHomeRequests = []string{"/v1/me/turns", "/v1/games?status=active", "/v1/games?status=waiting", "/v1/lobby"}
)

var (
	readMyTurns = reading("/v1/games?turn=mine")
	readHistory = reading("/v1/games?status=finished")
)

// reading is the load in which random players send some requests, one after another.
func reading(paths ...string) load {
	return repeating(func(w *workload, c *connection) error {
		reader := w.anyPlayer()
		for _, path := range paths {
			if err := c.fetch(reader.token, path, ""); err != nil {
				return err
			}
		}
		return nil
	})
}

// benchScreens measures what signed-in players read most. Each has about four games in progress and ten that are over.
func benchScreens(ctx context.Context, b *bench, workloads []*workload) error {
	const members, rounds = 40, 30
	homes, standings := map[*workload]load{}, map[*workload]load{}
	if err := forEach(workloads, func(w *workload) error {
		c := &connection{address: w.address}
		defer c.close()
		homes[w] = reading(homeRequests...)
		if _, err := c.call("", homeRequests[0], ""); err != nil {
			homes[w] = reading(oldHomeRequests...)
		}
		club, err := newClub(c, w.players[0], members, rounds, nil)
		if err != nil {
			return err
		}
		standings[w] = reading(club.season + "/standings")
		return w.fillLists(ctx, 5*b.population)
	}); err != nil {
		return err
	}
	return cmp.Or(
		b.alternate(ctx, workloads, "home screens", func(ctx context.Context, w *workload) (float64, error) { return homes[w](ctx, w) }),
		b.alternate(ctx, workloads, "my-turn lists", readMyTurns),
		b.alternate(ctx, workloads, "game history", readHistory),
		b.alternate(ctx, workloads, "a club's standings", func(ctx context.Context, w *workload) (float64, error) { return standings[w](ctx, w) }))
}
