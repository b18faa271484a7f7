package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"time"
)

const movesPerSecond = 1000

// followers follows games on one replica while they are played on another.
type followers struct {
	sent    sync.Map // by event, when its move was sent
	readers sync.WaitGroup

	mu          sync.Mutex
	connections []*connection
	delays      []float64
}

type event struct {
	game    string
	version int
}

func (f *followers) follow(s *server, g *game, seat int) error {
	c := &connection{address: s.address}
	stream, err := c.open(g.players[seat].token, fmt.Sprintf("/v1/games/%s/stream?after=%d", g.id, g.version), "")
	f.mu.Lock()
	defer f.mu.Unlock()
	f.connections = append(f.connections, c)
	if err != nil {
		return err
	}
	_ = c.socket.SetDeadline(time.Time{})
	f.readers.Go(func() {
		for lines := bufio.NewScanner(stream); lines.Scan(); {
			if id, found := strings.CutPrefix(lines.Text(), "id: "); found {
				version, _ := strconv.Atoi(id)
				f.recordEvent(event{g.id, version})
			}
		}
	})
	return nil
}

func (f *followers) recordEvent(e event) {
	if sent, found := f.sent.Load(e); found {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.delays = append(f.delays, millisecondsSince(sent.(time.Time)))
	}
}

// take waits for count events, and returns the delay of each.
func (f *followers) take(ctx context.Context, count int) ([]float64, error) {
	for giveUp := time.Now().Add(requestTimeout); ctx.Err() == nil && time.Now().Before(giveUp); time.Sleep(10 * time.Millisecond) {
		f.mu.Lock()
		delays := f.delays
		if len(delays) == count {
			f.delays = nil
		}
		f.mu.Unlock()
		if len(delays) == count {
			return delays, nil
		}
	}
	return nil, errors.New("the streams did not get each move once")
}

func (f *followers) closeAll() {
	for _, c := range f.connections {
		c.close()
	}
	f.readers.Wait()
}

// playAtPace makes one round of moves, over all the games in turn. A delay counts from when its move was due.
func (f *followers) playAtPace(ctx context.Context, s *server, games []*game, pace int) ([]float64, error) {
	count, began := pace*s.Seconds, time.Now()
	rand.Shuffle(len(games), func(i, j int) { games[i], games[j] = games[j], games[i] })
	busy := make([]sync.Mutex, len(games))
	err := s.each(ctx, count, func(c *connection, i int) error {
		due := began.Add(time.Duration(i) * time.Second / time.Duration(pace))
		time.Sleep(time.Until(due))
		busy[i%len(games)].Lock()
		defer busy[i%len(games)].Unlock()
		g := games[i%len(games)]
		f.sent.Store(event{g.id, g.version + 1}, due)
		return g.move(c)
	})
	if err != nil {
		return nil, err
	}
	return f.take(ctx, 2*count)
}

func benchStreams(ctx context.Context, b *bench) error {
	mover, err := b.serveNew(ctx, "streams")
	if err != nil {
		return err
	}
	defer mover.stop()
	streamer, err := b.serve(ctx, "streams")
	if err != nil {
		return err
	}
	defer streamer.stop()
	players, err := mover.register(ctx, max(b.population, b.Streams/5))
	if err = cmp.Or(err, b.prepareWAL(ctx)); err != nil {
		return err
	}
	b.logf("Opening %d streams, for both players of each game", b.Streams)
	var f followers
	defer f.closeAll()
	games := make([]*game, b.Streams/2)
	if err := mover.each(ctx, len(games), func(c *connection, i int) (err error) {
		if games[i], err = startGame(c, players); err != nil {
			return err
		}
		return cmp.Or(f.follow(streamer, games[i], 0), f.follow(streamer, games[i], 1))
	}); err != nil {
		return err
	}
	pace := min(movesPerSecond, len(games)/3+1) // so that no game ends
	var p99 []float64
	for round := range b.Rounds {
		delays, err := f.playAtPace(ctx, mover, games, pace)
		if err != nil {
			return err
		}
		p99 = append(p99, quantile(delays, 0.99))
		b.logf("Streams, round %d of %d: median %.1f ms, p99 %.1f ms", round+1, b.Rounds, median(delays), p99[round])
	}
	b.record(fmt.Sprintf("peak memory with %d open streams", b.Streams), "%s", streamer.peakMemory())
	b.record(fmt.Sprintf("p99 to a stream on another replica, at %d moves a second", pace), "%s", rangeMs(p99))
	return streamer.profile(ctx, "streams", func() error { _, err := f.playAtPace(ctx, mover, games, pace); return err })
}
