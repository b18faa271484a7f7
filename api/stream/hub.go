// Package stream sends server-sent events. A stream buffers nothing: when woken, and at each heartbeat, it reads
// from the database what its client has not received yet. So a lost wake-up delays an event, but never loses one.
package stream

import (
	"context"
	"log/slog"
	"maps"
	"slices"
	"sync"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/notice"
)

// The most streams that one replica keeps open for a player, and for an address without a token.
const (
	MaxPerPlayer  = 32
	maxPerAddress = 256
)

// Reader is who reads a stream.
type Reader struct {
	Client          string    // a player, or else an address
	Player, Session uuid.UUID // uuid.Nil without a token
}

// subscriber is an open stream.
type subscriber struct {
	Reader
	topic  uuid.UUID
	wake   chan struct{}
	cancel context.CancelFunc
}

// Hub wakes and ends the streams of one replica.
type Hub struct {
	timing  Timing
	log     *slog.Logger
	streams sync.WaitGroup

	mu             sync.Mutex
	subscribers    map[uuid.UUID][]*subscriber // by topic
	openByClient   map[string]int              // how many streams each client has
	watcherChanges map[notice.Watcher]bool
	closed         bool
}

// NewHub returns a hub.
func NewHub(timing Timing, log *slog.Logger) *Hub {
	return &Hub{
		timing: timing.orDefault(), log: log,
		subscribers: map[uuid.UUID][]*subscriber{}, openByClient: map[string]int{}, watcherChanges: map[notice.Watcher]bool{},
	}
}

func (s *subscriber) notify() {
	select {
	case s.wake <- struct{}{}:
	default: // a wake-up is already pending
	}
}

func (h *Hub) each(visit func(*subscriber)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, subscribers := range h.subscribers {
		for _, s := range subscribers {
			visit(s)
		}
	}
}

// Wake tells the streams of these topics to check for new events.
func (h *Hub) Wake(topics ...uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		for _, s := range h.subscribers[topic] {
			s.notify()
		}
	}
}

// WakeAll tells every stream to check for new events.
func (h *Hub) WakeAll() { h.each((*subscriber).notify) }

// Count is the number of open streams.
func (h *Hub) Count() (n int) {
	h.each(func(*subscriber) { n++ })
	return n
}

// TakeWatcherChanges returns the players who have opened or closed a stream since the last call, and whether each still has one on its topic.
func (h *Hub) TakeWatcherChanges() map[notice.Watcher]bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	changes := h.watcherChanges
	h.watcherChanges = map[notice.Watcher]bool{}
	return changes
}

func (h *Hub) noteWatcher(s *subscriber) {
	if s.Player != uuid.Nil {
		watching := slices.ContainsFunc(h.subscribers[s.topic], func(other *subscriber) bool { return other.Player == s.Player })
		h.watcherChanges[notice.Watcher{Player: s.Player, Topic: s.topic}] = watching
	}
}

// CloseEndedSessions closes the streams whose sessions have ended. It checks all of them in one call.
func (h *Hub) CloseEndedSessions(ctx context.Context, ended func(context.Context, []uuid.UUID) ([]uuid.UUID, error)) error {
	bySession := map[uuid.UUID][]*subscriber{}
	h.each(func(s *subscriber) { bySession[s.Session] = append(bySession[s.Session], s) })
	delete(bySession, uuid.Nil)
	if len(bySession) == 0 {
		return nil
	}
	sessions, err := ended(ctx, slices.Collect(maps.Keys(bySession)))
	for _, session := range sessions {
		for _, s := range bySession[session] {
			s.cancel()
		}
	}
	return err
}

// Close ends every stream, so that the server can shut down. Clients reconnect to another replica.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.each(func(s *subscriber) { s.cancel() })
	h.streams.Wait()
}

func (h *Hub) add(s *subscriber) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	limit := MaxPerPlayer
	if s.Session == uuid.Nil {
		limit = maxPerAddress
	}
	switch {
	case h.closed:
		return fault.Unavailable.New("this server is stopping: connect again")
	case h.openByClient[s.Client] >= limit:
		return fault.RateLimited.New("you have %d live connections open, which is the most: close one", limit)
	}
	h.streams.Add(1)
	h.openByClient[s.Client]++
	h.subscribers[s.topic] = append(h.subscribers[s.topic], s)
	h.noteWatcher(s)
	return nil
}

func (h *Hub) remove(s *subscriber) {
	defer h.streams.Done()
	h.mu.Lock()
	defer h.mu.Unlock()
	h.openByClient[s.Client]--
	if h.openByClient[s.Client] == 0 {
		delete(h.openByClient, s.Client)
	}
	h.subscribers[s.topic] = slices.DeleteFunc(h.subscribers[s.topic], func(other *subscriber) bool { return other == s })
	if len(h.subscribers[s.topic]) == 0 {
		delete(h.subscribers, s.topic)
	}
	h.noteWatcher(s)
}
