package stream

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const (
	readTimeout           = 10 * time.Second
	retryUnavailableAfter = time.Second
	clientRetry           = "retry: 1000\n\n"
	heartbeatMsg          = ": heartbeat\n\n"
)

// Timing has the interval between heartbeats, and how long a client may leave a write unread. Zero means the default.
type Timing struct {
	Heartbeat    time.Duration
	WriteTimeout time.Duration
}

func (t Timing) orDefault() Timing {
	return Timing{Heartbeat: cmp.Or(t.Heartbeat, 15*time.Second), WriteTimeout: cmp.Or(t.WriteTimeout, 10*time.Second)}
}

// Message is one event. One without a name reaches an EventSource's onmessage.
type Message struct {
	ID   int // 0 for none
	Name string
	Data any
}

// Source returns the messages since its last call, and whether the stream is over.
type Source func(ctx context.Context) (messages []Message, ended bool, err error)

// connection is where a stream's text goes.
type connection interface {
	io.Writer
	SetWriteDeadline(time.Time) error
}

// Serve streams a source until it ends, the client leaves or stops reading, or the hub closes. The context is the request's.
func (h *Hub) Serve(request context.Context, w http.ResponseWriter, reader Reader, topic uuid.UUID, source Source) error {
	ctx, cancel := context.WithCancel(context.Background())
	sub := &subscriber{Reader: reader, topic: topic, wake: make(chan struct{}, 1), cancel: cancel}
	if err := h.add(sub); err != nil {
		return err
	}
	SetHeaders(w.Header())
	run := func(conn connection, head string) {
		defer h.remove(sub)
		if err := h.writeEvents(ctx, conn, sub, source, []byte(head+clientRetry)); err != nil && !errors.Is(err, fault.NotFound) {
			h.log.Error("a stream failed", "topic", topic, "error", err)
		}
	}
	if !runHijacked(w, run, cancel) {
		context.AfterFunc(request, cancel)
		run(flushedResponse{w, http.NewResponseController(w)}, "")
	}
	return nil
}

// SetHeaders sets those of a stream.
func SetHeaders(header http.Header) {
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Accel-Buffering", "no") // nginx would otherwise hold events back
}

type flushedResponse struct {
	body io.Writer
	*http.ResponseController
}

func (r flushedResponse) Write(text []byte) (int, error) {
	n, err := r.body.Write(text)
	return n, cmp.Or(err, r.Flush())
}

func (h *Hub) writeEvents(ctx context.Context, conn connection, sub *subscriber, source Source, prefix []byte) error {
	heartbeat := time.NewTicker(h.timing.Heartbeat)
	defer heartbeat.Stop()
	for {
		var retry <-chan time.Time
		text, ended, err := read(ctx, source, prefix)
		if errors.Is(err, fault.Unavailable) {
			retry, err = time.After(retryUnavailableAfter), nil
		}
		if !h.write(conn, text) || ended || err != nil {
			return err
		}
		prefix = nil
		select {
		case <-sub.wake:
		case <-retry:
		case <-heartbeat.C:
			prefix = []byte(heartbeatMsg)
		case <-ctx.Done():
			return nil
		}
	}
}

func read(ctx context.Context, source Source, text []byte) (_ []byte, ended bool, err error) {
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	defer func() { // the middleware's recovery does not reach this goroutine
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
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

// write reports whether the client accepted the text before the timeout.
func (h *Hub) write(conn connection, text []byte) bool {
	if len(text) == 0 {
		return true
	}
	_ = conn.SetWriteDeadline(time.Now().Add(h.timing.WriteTimeout))
	_, err := conn.Write(text)
	_ = conn.SetWriteDeadline(time.Time{}) // in HTTP/2, it would end even a stream that is not writing
	return err == nil
}
