package stream_test

import (
	"bufio"
	"context"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/api/stream"
)

func open(t *testing.T, hub *stream.Hub, source stream.Source) (lines *bufio.Scanner, ended chan struct{}) {
	ended = make(chan struct{})
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		if err := hub.Serve(r.Context(), w, stream.Reader{}, uuid.Nil, source); err != nil {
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
	return bufio.NewScanner(response.Body), ended
}

func TestAStreamOutlivesTheServersTimeoutsAndEndsWithTheHub(t *testing.T) {
	hub := stream.NewHub(stream.Timing{Heartbeat: 50 * time.Millisecond})
	lines, ended := open(t, hub, func(context.Context) ([]stream.Message, bool, error) { return nil, false, nil })
	for beats := 0; beats < 10; {
		if !lines.Scan() {
			t.Fatalf("the stream ended after %d heartbeats", beats)
		}
		beats += strings.Count(lines.Text(), ": heartbeat")
	}
	hub.Close()
	<-ended
}

func TestAReaderThatCannotKeepUpIsDropped(t *testing.T) {
	hub := stream.NewHub(stream.Timing{Heartbeat: time.Millisecond, Patience: 200 * time.Millisecond})
	reads := 0
	_, ended := open(t, hub, func(context.Context) ([]stream.Message, bool, error) {
		reads++
		return []stream.Message{{Data: strings.Repeat("x", 1<<18)}}, reads == 1000, nil
	})
	if <-ended; reads == 1000 {
		t.Error("250 MiB went to a reader that read nothing")
	}
}
