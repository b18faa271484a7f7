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

// audience follows games on one replica while they are played on another.
type audience struct {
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

func (a *audience) follow(s *server, m *match, seat int) error {
	c := &connection{address: s.address}
	stream, err := c.open(m.players[seat].token, fmt.Sprintf("/v1/games/%s/stream?after=%d", m.id, m.version), "")
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.connections = append(a.connections, c); err != nil {
		return err
	}
	_ = c.socket.SetDeadline(time.Time{})
	a.readers.Go(func() {
		for lines := bufio.NewScanner(stream); lines.Scan(); {
			if id, found := strings.CutPrefix(lines.Text(), "id: "); found {
				version, _ := strconv.Atoi(id)
				a.hear(event{m.id, version})
			}
		}
	})
	return nil
}

func (a *audience) hear(e event) {
	if sent, found := a.sent.Load(e); found {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.delays = append(a.delays, millisecondsSince(sent.(time.Time)))
	}
}

// take waits for so many events, and returns the delay of each.
func (a *audience) take(ctx context.Context, count int) ([]float64, error) {
	for giveUp := time.Now().Add(patience); ctx.Err() == nil && time.Now().Before(giveUp); time.Sleep(10 * time.Millisecond) {
		a.mu.Lock()
		delays := a.delays
		if len(delays) == count {
			a.delays = nil
		}
		if a.mu.Unlock(); len(delays) == count {
			return delays, nil
		}
	}
	return nil, errors.New("the streams did not get each move once")
}

func (a *audience) leave() {
	for _, c := range a.connections {
		c.close()
	}
	a.readers.Wait()
}

// playAtPace makes one round of moves, over all the games in turn. A delay counts from when its move was due.
func (a *audience) playAtPace(ctx context.Context, s *server, matches []*match, pace int) ([]float64, error) {
	count, began := pace*s.Seconds, time.Now()
	rand.Shuffle(len(matches), func(i, j int) { matches[i], matches[j] = matches[j], matches[i] })
	busy := make([]sync.Mutex, len(matches))
	err := s.each(ctx, count, func(c *connection, i int) error {
		due := began.Add(time.Duration(i) * time.Second / time.Duration(pace))
		time.Sleep(time.Until(due))
		busy[i%len(matches)].Lock()
		defer busy[i%len(matches)].Unlock()
		m := matches[i%len(matches)]
		a.sent.Store(event{m.id, m.version + 1}, due)
		return m.move(c)
	})
	if err != nil {
		return nil, err
	}
	return a.take(ctx, 2*count)
}

func benchStreams(ctx context.Context, b *bench) error {
	playing, err := b.serveNew(ctx, "streams")
	if err != nil {
		return err
	}
	defer playing.stop()
	watching, err := b.serve(ctx, "streams")
	if err != nil {
		return err
	}
	defer watching.stop()
	players, err := playing.register(ctx, max(population, b.Streams/5))
	if err != nil {
		return err
	}
	b.say("Opening %d streams, for both players of each game", b.Streams)
	var a audience
	defer a.leave()
	matches := make([]*match, b.Streams/2)
	if err := playing.each(ctx, len(matches), func(c *connection, i int) (err error) {
		if matches[i], err = begin(c, players); err != nil {
			return err
		}
		return cmp.Or(a.follow(watching, matches[i], 0), a.follow(watching, matches[i], 1))
	}); err != nil {
		return err
	}
	pace := min(movesPerSecond, len(matches)/3+1) // so that no game ends
	var p99 []float64
	for round := range b.Rounds {
		delays, err := a.playAtPace(ctx, playing, matches, pace)
		if err != nil {
			return err
		}
		p99 = append(p99, quantile(delays, 0.99))
		b.say("Streams, round %d of %d: median %.1f ms, p99 %.1f ms", round+1, b.Rounds, median(delays), p99[round])
	}
	b.record(fmt.Sprintf("peak memory with %d open streams", b.Streams), "%s", watching.peakMemory())
	b.record(fmt.Sprintf("p99 to a stream on another replica, at %d moves a second", pace), "%.1f ms", median(p99))
	return watching.profile(ctx, "streams", func() error { _, err := a.playAtPace(ctx, playing, matches, pace); return err })
}
