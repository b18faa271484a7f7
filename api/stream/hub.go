// Package stream sends server-sent events. A stream buffers nothing: when woken, and at each heartbeat,
// it reads from the database whatever its client has not had, so a lost wake-up delays an event but loses none.
package stream

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"valyum/domain/fault"

	"github.com/google/uuid"
)

// The most streams that one replica keeps open for a player, and for an address without a token.
const (
	MaxPerPlayer  = 32
	maxPerAddress = 256
)

// Reader is who reads a stream.
type Reader struct {
	Client  string    // a player, or else an address
	Session uuid.UUID // uuid.Nil without a token
}

// sleeper is an open stream.
type sleeper struct {
	Reader
	bell chan struct{}
	end  context.CancelFunc
}

// Hub wakes and ends the streams of one replica.
type Hub struct {
	timing  Timing
	log     *slog.Logger
	streams sync.WaitGroup

	mu       sync.Mutex
	sleepers map[uuid.UUID][]*sleeper // by topic
	open     map[string]int           // by client
	closed   bool
}

// NewHub returns a hub.
func NewHub(timing Timing, log *slog.Logger) *Hub {
	return &Hub{timing: timing.orDefault(), log: log, sleepers: map[uuid.UUID][]*sleeper{}, open: map[string]int{}}
}

func (s *sleeper) wake() {
	select {
	case s.bell <- struct{}{}:
	default: // it has been rung already
	}
}

func (h *Hub) each(visit func(*sleeper)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, sleepers := range h.sleepers {
		for _, s := range sleepers {
			visit(s)
		}
	}
}

// Wake has the streams of some topics read again.
func (h *Hub) Wake(topics ...uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		for _, s := range h.sleepers[topic] {
			s.wake()
		}
	}
}

// WakeAll has every stream read again.
func (h *Hub) WakeAll() { h.each((*sleeper).wake) }

// Count is the number of open streams.
func (h *Hub) Count() (n int) {
	h.each(func(*sleeper) { n++ })
	return n
}

// Prune ends the streams whose sessions are over. It asks about all of them at once.
func (h *Hub) Prune(ctx context.Context, ended func(context.Context, []uuid.UUID) ([]uuid.UUID, error)) error {
	bySession := map[uuid.UUID][]*sleeper{}
	h.each(func(s *sleeper) { bySession[s.Session] = append(bySession[s.Session], s) })
	if delete(bySession, uuid.Nil); len(bySession) == 0 {
		return nil
	}
	sessions, err := ended(ctx, slices.Collect(maps.Keys(bySession)))
	for _, session := range sessions {
		for _, s := range bySession[session] {
			s.end()
		}
	}
	return err
}

// Close ends every stream, so that the server can shut down. Clients reconnect to another replica.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.each(func(s *sleeper) { s.end() })
	h.streams.Wait()
}

func (h *Hub) add(topic uuid.UUID, s *sleeper) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	most := MaxPerPlayer
	if s.Session == uuid.Nil {
		most = maxPerAddress
	}
	switch {
	case h.closed:
		return fault.Unavailable.New("this server is stopping: connect again")
	case h.open[s.Client] >= most:
		return fault.RateLimited.New("you have %d streams open, which is the most: close one", most)
	}
	h.streams.Add(1)
	h.open[s.Client]++
	h.sleepers[topic] = append(h.sleepers[topic], s)
	return nil
}

func (h *Hub) remove(topic uuid.UUID, s *sleeper) {
	defer h.streams.Done()
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.open[s.Client]--; h.open[s.Client] == 0 {
		delete(h.open, s.Client)
	}
	if h.sleepers[topic] = slices.DeleteFunc(h.sleepers[topic], func(other *sleeper) bool { return other == s }); len(h.sleepers[topic]) == 0 {
		delete(h.sleepers, topic)
	}
}
