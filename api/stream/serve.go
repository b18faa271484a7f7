package stream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const (
	readTimeout  = 10 * time.Second
	retryAwayIn  = time.Second
	clientRetry  = "retry: 1000\n\n"
	heartbeatMsg = ": heartbeat\n\n"
)

// Timing is how often a stream shows that it lives, and how long its client may leave a write unread. Zero is the default.
type Timing struct {
	Heartbeat time.Duration
	Patience  time.Duration
}

func (t Timing) orDefault() Timing {
	return Timing{Heartbeat: cmp.Or(t.Heartbeat, 15*time.Second), Patience: cmp.Or(t.Patience, 10*time.Second)}
}

// Message is one event. One without a name reaches an EventSource's onmessage.
type Message struct {
	ID   int // 0 for none
	Name string
	Data any
}

// Source returns what has happened since it was last called, and whether nothing more can.
type Source func(ctx context.Context) (messages []Message, ended bool, err error)

// Serve streams a source until it ends, the client goes or stops reading, or the hub ends it.
func (h *Hub) Serve(ctx context.Context, w http.ResponseWriter, reader Reader, topic uuid.UUID, source Source) error {
	ctx, end := context.WithCancel(ctx)
	defer end()
	me := &sleeper{Reader: reader, bell: make(chan struct{}, 1), end: end}
	if err := h.add(topic, me); err != nil {
		return err
	}
	defer h.remove(topic, me)
	heartbeat := time.NewTicker(h.timing.Heartbeat)
	defer heartbeat.Stop()

	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would otherwise hold events back
	for comment := clientRetry; ; {
		var retry <-chan time.Time
		text, ended, err := read(ctx, source, []byte(comment))
		if errors.Is(err, fault.Unavailable) {
			retry, err = time.After(retryAwayIn), nil
		}
		if !h.write(w, text) || ended || err != nil {
			return err
		}
		comment = ""
		select {
		case <-me.bell:
		case <-retry:
		case <-heartbeat.C:
			comment = heartbeatMsg
		case <-ctx.Done():
			return nil
		}
	}
}

func read(ctx context.Context, source Source, text []byte) (_ []byte, ended bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	messages, ended, err := source(ctx)
	for _, m := range messages {
		data, err := json.Marshal(m.Data) // JSON holds no raw line break, so users' text cannot forge a field
		if err != nil {
			return text, false, err
		}
		if m.ID != 0 {
			text = fmt.Appendf(text, "id: %d\n", m.ID)
		}
		if m.Name != "" {
			text = fmt.Appendf(text, "event: %s\n", m.Name)
		}
		text = fmt.Appendf(text, "data: %s\n\n", data)
	}
	return text, ended, err
}

// write gives each write its own deadline, in place of the server's for the whole answer. It reports whether the client took it.
func (h *Hub) write(w http.ResponseWriter, text []byte) bool {
	if len(text) == 0 {
		return true
	}
	control := http.NewResponseController(w)
	_ = control.SetWriteDeadline(time.Now().Add(h.timing.Patience))
	if _, err := w.Write(text); err != nil || control.Flush() != nil {
		return false
	}
	_ = control.SetWriteDeadline(time.Time{})
	return true
}
