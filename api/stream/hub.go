// Package stream sends server-sent events. A stream buffers nothing: when woken, and at each heartbeat,
// it reads from the database whatever its client has not had, so a lost wake-up delays an event but loses none.
package stream

import (
	"sync"

	"github.com/google/uuid"
)

// Hub wakes the streams of one replica.
type Hub struct {
	timing Timing

	mu       sync.Mutex
	sleepers map[uuid.UUID]map[chan struct{}]struct{}

	closed chan struct{}
	close  sync.Once
}

// NewHub returns a hub.
func NewHub(timing Timing) *Hub {
	return &Hub{timing: timing.orDefault(), sleepers: map[uuid.UUID]map[chan struct{}]struct{}{}, closed: make(chan struct{})}
}

// Wake has the streams of some topics read again.
func (h *Hub) Wake(topics ...uuid.UUID) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		wake(h.sleepers[topic])
	}
}

// WakeAll has every stream read again.
func (h *Hub) WakeAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, sleepers := range h.sleepers {
		wake(sleepers)
	}
}

func wake(sleepers map[chan struct{}]struct{}) {
	for bell := range sleepers {
		select {
		case bell <- struct{}{}:
		default: // it has been rung already
		}
	}
}

// Close ends every stream, so that the server can shut down. Clients reconnect to another replica.
func (h *Hub) Close() { h.close.Do(func() { close(h.closed) }) }

func (h *Hub) subscribe(topic uuid.UUID) (bell chan struct{}, cancel func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	bell = make(chan struct{}, 1)
	if h.sleepers[topic] == nil {
		h.sleepers[topic] = map[chan struct{}]struct{}{}
	}
	h.sleepers[topic][bell] = struct{}{}
	return bell, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.sleepers[topic], bell); len(h.sleepers[topic]) == 0 {
			delete(h.sleepers, topic)
		}
	}
}
