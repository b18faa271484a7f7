package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

const leagueReaders = 40

// benchBeside times moves alone, and while a large league is being read and imported.
func benchBeside(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "beside")
	if err != nil {
		return err
	}
	defer s.stop()
	w, err := s.newWorkload(ctx)
	if err != nil {
		return err
	}
	c := &connection{address: s.address}
	defer c.close()
	const rounds = 50
	large, err := newClub(c, w.players[0], b.Results/rounds, rounds, nil)
	if err != nil {
		return err
	}
	// Each replaces nearly all the results of the one before.
	files := []string{resultsFile(b.Results/rounds, 1, rounds), resultsFile(b.Results/rounds, 1, rounds)}
	for _, pace := range []int{fullSpeed, movesPerSecond} {
		if err := b.prepareWAL(ctx); err != nil {
			return err
		}
		var ratios, alone, beside []float64
		for round := range b.Rounds {
			_, quiet, quietErr := w.play(ctx, pace)
			busy, busyErr := w.playBeside(ctx, pace, large, files)
			if err := cmp.Or(quietErr, busyErr); err != nil {
				return err
			}
			alone, beside = append(alone, quantile(quiet, 0.99)), append(beside, quantile(busy, 0.99))
			ratios = append(ratios, beside[round]/alone[round])
			b.logf("Beside a league, round %d of %d: p99 %.1f against %.1f ms", round+1, b.Rounds, beside[round], alone[round])
		}
		name := "p99 of a move beside a large league, at full speed"
		if pace != fullSpeed {
			name = fmt.Sprintf("p99 of a move beside a large league, at %d moves a second", pace)
		}
		b.record(name, "%.2f × (%.2f to %.2f; %.1f against %.1f ms)",
			median(ratios), slices.Min(ratios), slices.Max(ratios), median(beside), median(alone))
	}
	return cmp.Or(w.check(ctx), s.profile(ctx, "beside", func() error {
		_, err := w.playBeside(ctx, movesPerSecond, large, files)
		return err
	}))
}

// playBeside plays one round while the club's organiser imports files without a pause, and each reader gets its standings once a second.
func (w *workload) playBeside(ctx context.Context, pace int, large *club, files []string) (times []float64, err error) {
	playing, stop := context.WithCancel(ctx)
	defer stop()
	var league errgroup.Group
	repeat := func(first, interval time.Duration, request func(c *connection) error) {
		league.Go(func() (err error) {
			c := &connection{address: w.address}
			defer c.close()
			for due := time.Now().Add(first); err == nil; due = due.Add(interval) {
				time.Sleep(time.Until(due))
				if playing.Err() != nil {
					break
				}
				err = request(c)
			}
			return err
		})
	}
	repeat(0, 0, func(c *connection) error {
		slices.Reverse(files)
		_, err := c.call(large.organiser.token, large.season+"/imports", files[0])
		return err
	})
	for i := range time.Duration(leagueReaders) {
		repeat(i*time.Second/leagueReaders, time.Second, func(c *connection) error {
			return c.fetch("", large.season+"/standings", "")
		})
	}
	_, times, err = w.play(ctx, pace)
	stop()
	return times, cmp.Or(err, league.Wait())
}
