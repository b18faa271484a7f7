package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/errgroup"
)

// benchLeagues measures what a large league costs, and what it does to the games beside it.
func benchLeagues(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "leagues")
	if err != nil {
		return err
	}
	defer s.stop()
	c := &connection{address: s.address}
	defer c.close()
	const rounds, onlineMembers = 50, 200
	players, err := s.register(ctx, onlineMembers+3)
	if err != nil {
		return err
	}
	organiser, outsiders, online := players[0], players[1:3], players[3:]
	b.logf("Importing seasons")
	// The small season has both fewer members and fewer rounds.
	small, smallErr := newClub(c, organiser, b.Results/rounds/4, rounds*2/5, online)
	large, largeErr := newClub(c, organiser, b.Results/rounds, rounds, online)
	huge, hugeErr := newClub(c, organiser, b.Results/rounds, 4*rounds, nil)
	if err := errors.Join(smallErr, largeErr, hugeErr); err != nil {
		return err
	}
	for _, measure := range []func() error{
		func() error { return b.benchReaders(ctx, large, huge) },
		func() error { return s.benchReports(ctx, c, small, large) },
		func() error { return s.benchEndingBeside(ctx, c, large, outsiders) },
		func() error { return s.benchBotsBeside(ctx, c, large, outsiders[0]) },
	} {
		if err := measure(); err != nil {
			return err
		}
	}
	return nil
}

// coldRead is what some anonymous readers, all at once, cost a server that has just started.
type coldRead struct {
	cpuSeconds float64
	memory     string
	repeatMs   float64 // the median of later reads
}

func (b *bench) readCold(ctx context.Context, readers int, path string) (cost coldRead, err error) {
	s, err := b.serve(ctx, "leagues")
	if err != nil {
		return cost, err
	}
	defer s.stop()
	read := func() error {
		c := &connection{address: s.address}
		defer c.close()
		_, err := c.call("", path, "")
		return err
	}
	time.Sleep(time.Second) // for the work of starting
	before := s.cpuSeconds()
	var group errgroup.Group
	for range readers {
		group.Go(read)
	}
	err = group.Wait()
	cost.cpuSeconds, cost.memory = s.cpuSeconds()-before, s.peakMemory()
	repeats := make([]float64, 9)
	for i := range repeats {
		began := time.Now()
		err = cmp.Or(err, read())
		repeats[i] = millisecondsSince(began)
	}
	cost.repeatMs = median(repeats)
	return cost, err
}

func (b *bench) benchReaders(ctx context.Context, large, huge *club) error {
	b.logf("Reading seasons")
	for _, under := range []string{"/standings", "/rounds", "/results?format=csv"} {
		var ratios []float64
		var one, forty coldRead
		for range b.Rounds {
			var oneErr, fortyErr error
			one, oneErr = b.readCold(ctx, 1, large.season+under)
			forty, fortyErr = b.readCold(ctx, 40, large.season+under)
			if err := cmp.Or(oneErr, fortyErr); err != nil {
				return err
			}
			ratios = append(ratios, forty.cpuSeconds/one.cpuSeconds)
		}
		b.record(fmt.Sprintf("40 readers of %s, %d results", under, b.Results), "%.2f × the CPU of one (%.2f s); %s; repeated in %.1f ms",
			median(ratios), one.cpuSeconds, forty.memory, forty.repeatMs)
	}
	sixteen, err := b.readCold(ctx, 16, huge.season+"/standings")
	b.record(fmt.Sprintf("16 readers of /standings, %d results", 4*b.Results), "%.2f CPU s; %s", sixteen.cpuSeconds, sixteen.memory)
	return err
}

// benchReports ends games in two seasons in turn.
func (s *server) benchReports(ctx context.Context, c *connection, small, large *club) error {
	s.logf("Reporting games")
	tables := min(100, 20*s.Rounds)
	inSmall, smallErr := s.startPlaying(ctx, small, tables)
	inLarge, largeErr := s.startPlaying(ctx, large, tables)
	err := cmp.Or(smallErr, largeErr)
	smallMs, largeMs := make([]float64, tables), make([]float64, tables)
	for i := 0; err == nil && i < tables; i++ {
		smallMs[i], smallErr = inSmall[i].timeResignation(c)
		largeMs[i], largeErr = inLarge[i].timeResignation(c)
		err = cmp.Or(smallErr, largeErr)
	}
	if err != nil {
		return err
	}
	s.record(fmt.Sprintf("ending a game, in %d results against %d", s.Results, s.Results/10), "%s", againstMs(median(largeMs), median(smallMs)))
	return nil
}

func againstMs(ms, reference float64) string {
	return fmt.Sprintf("%.2f × (%.1f against %.1f ms)", ms/reference, ms, reference)
}

// benchEndingBeside ends an unrelated ranked game, in turn alone and just after sixteen of a league's have been sent.
func (s *server) benchEndingBeside(ctx context.Context, c *connection, large *club, outsiders []player) error {
	s.logf("Ending games together")
	var took [2][]float64
	for i := range 8 * s.Rounds {
		var league []*game
		unrelated, err := startGame(c, outsiders)
		if err == nil && i%2 == 1 {
			league, err = s.startPlaying(ctx, large, 16)
		}
		if err = cmp.Or(err, unrelated.playOpening(c)); err != nil {
			return err
		}
		var group errgroup.Group
		group.Go(func() error {
			return s.each(ctx, len(league), func(c *connection, i int) error { return league[i].post(c, 0, "/resign", "{}") })
		})
		time.Sleep(time.Duration(5+rand.IntN(30)) * time.Millisecond) // so that it comes at any point of theirs
		ms, err := unrelated.timeResignation(c)
		if err = cmp.Or(err, group.Wait()); err != nil {
			return err
		}
		took[i%2] = append(took[i%2], ms)
	}
	s.record("ending an unrelated game, beside 16 of the league's", "%s", againstMs(median(took[1]), median(took[0])))
	return nil
}

// benchBotsBeside times bots' turns in the seconds before a hundred tables time out, and then until they all have.
func (s *server) benchBotsBeside(ctx context.Context, c *connection, large *club, outsider player) error {
	s.logf("Timing tables out")
	const turnSeconds = 5
	timeUp := time.Now().Add(turnSeconds * time.Second)
	round, _, err := large.startRound(c, 100, turnSeconds)
	if err != nil {
		return err
	}
	playing, stop := context.WithCancel(ctx)
	defer stop()
	var mu sync.Mutex
	var before, during []float64
	var bots errgroup.Group
	for range 4 {
		bots.Go(func() error {
			return s.playBots(playing, outsider, func(ms float64) {
				mu.Lock()
				defer mu.Unlock()
				if time.Now().Before(timeUp) {
					before = append(before, ms)
				} else {
					during = append(during, ms)
				}
			})
		})
	}
	time.Sleep(time.Until(timeUp))
	for answer := ""; err == nil && !gjson.Get(answer, "complete").Bool(); answer, err = c.call("", round, "") {
		time.Sleep(time.Second)
	}
	stop()
	if err = cmp.Or(err, bots.Wait()); err != nil {
		return err
	}
	s.record("an unrelated bot's slowest turn, while 100 tables time out", "%s", againstMs(slices.Max(during), slices.Max(before)))
	return nil
}

// playBots plays against bots until ctx ends, and reports how long each of their turns was awaited.
func (s *server) playBots(ctx context.Context, me player, waited func(ms float64)) (err error) {
	c := &connection{address: s.address}
	defer c.close()
	g := &game{players: [2]player{me}}
	for err == nil && ctx.Err() == nil {
		switch {
		case g.over():
			err = g.read(c, "/v1/games", `{"ruleset":"valyum","ranked":false,"seats":[{"player_id":"me"},{"bot":"beginner"}]}`)
		case g.turn.Get("seat").Int() == 0:
			err = g.move(c)
		default:
			began := time.Now()
			for err == nil && g.turn.Get("seat").Int() == 1 {
				time.Sleep(10 * time.Millisecond)
				err = g.read(c, "/v1/games/"+g.id, "")
			}
			waited(millisecondsSince(began))
		}
	}
	return err
}
