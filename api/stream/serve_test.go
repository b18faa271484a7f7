package stream_test

import (
	"bufio"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/api/stream"
)

func open(t *testing.T, hub *stream.Hub, source stream.Source) *bufio.Scanner {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if err := hub.Serve(w, stream.Reader{}, uuid.Nil, source); err != nil {
			t.Error(err)
		}
	}))
	server.Config.ReadTimeout, server.Config.WriteTimeout = 200*time.Millisecond, 200*time.Millisecond
	server.Start()
	t.Cleanup(server.Close)
	request, _ := http.NewRequestWithContext(t.Context(), http.MethodGet, server.URL, http.NoBody)
	response, err := server.Client().Do(request) //nolint:bodyclose // the test's context closes it
	if err != nil {
		t.Fatal(err)
	}
	return bufio.NewScanner(response.Body)
}

func TestAStreamOutlivesTheServersTimeoutsAndEndsWithTheHub(t *testing.T) {
	hub := stream.NewHub(stream.Timing{Heartbeat: 50 * time.Millisecond}, slog.Default())
	lines := open(t, hub, func(context.Context) ([]stream.Message, bool, error) { return nil, false, nil })
	for beats := 0; beats < 10; {
		if !lines.Scan() {
			t.Fatalf("the stream ended after %d heartbeats", beats)
		}
		beats += strings.Count(lines.Text(), ": heartbeat")
	}
	hub.Close()
	for lines.Scan() {
	}
	if lines.Err() != nil || hub.Count() != 0 {
		t.Errorf("%v, with %d streams open", lines.Err(), hub.Count())
	}
}

func TestAReaderThatCannotKeepUpIsDropped(t *testing.T) {
	hub := stream.NewHub(stream.Timing{Heartbeat: time.Millisecond, WriteTimeout: 200 * time.Millisecond}, slog.Default())
	reads := 0
	open(t, hub, func(context.Context) ([]stream.Message, bool, error) {
		reads++
		return []stream.Message{{Data: strings.Repeat("x", 1<<18)}}, reads == 1000, nil
	})
	for hub.Count() > 0 {
		time.Sleep(10 * time.Millisecond)
	}
	if reads == 1000 {
		t.Error("250 MiB went to a reader that read nothing")
	}
}
