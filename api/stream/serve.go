package stream

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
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

// Serve streams a source until it ends, the client leaves or stops reading, or the hub closes. It hijacks the connection
// and returns at once, because a waiting handler would hold 30 KiB of buffers and stack.
func (h *Hub) Serve(w http.ResponseWriter, reader Reader, topic uuid.UUID, source Source) error {
	ctx, cancel := context.WithCancel(context.Background())
	sub := &subscriber{Reader: reader, topic: topic, wake: make(chan struct{}, 1), cancel: cancel}
	if err := h.add(sub); err != nil {
		return err
	}
	conn, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		h.remove(sub)
		return err
	}
	head := responseHead(w.Header())
	go func() {
		defer cancel()
		_, _ = conn.Read(make([]byte, 1)) // clients send nothing more, so this returns only when the connection closes
	}()
	go func() {
		defer h.remove(sub)
		defer conn.Close()
		if err := h.writeEvents(ctx, conn, sub, source, head); err != nil && !errors.Is(err, fault.NotFound) {
			h.log.Error("a stream failed", "topic", topic, "error", err)
		}
	}()
	return nil
}

// SetHeaders sets those of a stream.
func SetHeaders(header http.Header) {
	header.Set("Content-Type", "text/event-stream")
	header.Set("Cache-Control", "no-store")
	header.Set("Connection", "close")     // there is no length: the body ends with the connection
	header.Set("X-Accel-Buffering", "no") // nginx would otherwise hold events back
}

func responseHead(header http.Header) []byte {
	SetHeaders(header)
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	_ = header.Write(head) // writing to a buffer cannot fail
	return append(head.Bytes(), "\r\n"+clientRetry...)
}

func (h *Hub) writeEvents(ctx context.Context, conn net.Conn, sub *subscriber, source Source, prefix []byte) error {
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
func (h *Hub) write(conn net.Conn, text []byte) bool {
	if len(text) == 0 {
		return true
	}
	_ = conn.SetWriteDeadline(time.Now().Add(h.timing.WriteTimeout))
	_, err := conn.Write(text)
	return err == nil
}
