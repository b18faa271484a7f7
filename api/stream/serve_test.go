package stream_test

import (
	"bufio"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/api/stream"
)

type opener func(ctx context.Context, hub *stream.Hub, source stream.Source) *bufio.Scanner

// overEachProtocol runs a test over HTTP/1 and HTTP/2, on a server with short timeouts.
func overEachProtocol(t *testing.T, test func(t *testing.T, open opener)) {
	for version := 1; version <= 2; version++ {
		t.Run(fmt.Sprint("HTTP", version), func(t *testing.T) {
			test(t, func(ctx context.Context, hub *stream.Hub, source stream.Source) *bufio.Scanner {
				server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
					if err := hub.Serve(r.Context(), w, stream.Reader{}, uuid.Nil, source); err != nil {
						t.Error(err)
					}
				}))
				server.Config.ReadTimeout, server.Config.WriteTimeout = 500*time.Millisecond, 500*time.Millisecond
				server.EnableHTTP2 = version == 2
				server.StartTLS()
				t.Cleanup(server.Close)
				request, _ := http.NewRequestWithContext(ctx, http.MethodGet, server.URL, http.NoBody)
				response, err := server.Client().Do(request) //nolint:bodyclose // the context closes it
				if err != nil || response.ProtoMajor != version {
					t.Fatal(response, err)
				}
				return bufio.NewScanner(response.Body)
			})
		})
	}
}

func nothing(context.Context) ([]stream.Message, bool, error) { return nil, false, nil }

func awaitNoStreams(hub *stream.Hub) {
	for hub.Count() > 0 {
		time.Sleep(10 * time.Millisecond)
	}
}

func TestAStreamOutlivesEveryTimeoutAndEndsWithTheHub(t *testing.T) {
	overEachProtocol(t, func(t *testing.T, open opener) {
		hub := stream.NewHub(stream.Timing{Heartbeat: 400 * time.Millisecond, WriteTimeout: 300 * time.Millisecond}, slog.Default())
		lines := open(t.Context(), hub, nothing)
		for beats := 0; beats < 3; {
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
	})
}

func TestAStreamEndsWhenItsReaderLeaves(t *testing.T) {
	overEachProtocol(t, func(t *testing.T, open opener) {
		hub := stream.NewHub(stream.Timing{Heartbeat: time.Hour}, slog.Default())
		ctx, leave := context.WithCancel(t.Context())
		open(ctx, hub, nothing)
		if hub.Count() != 1 {
			t.Errorf("%d streams are open", hub.Count())
		}
		leave()
		awaitNoStreams(hub)
	})
}

func TestAReaderThatCannotKeepUpIsDropped(t *testing.T) {
	overEachProtocol(t, func(t *testing.T, open opener) {
		hub := stream.NewHub(stream.Timing{Heartbeat: time.Millisecond, WriteTimeout: 200 * time.Millisecond}, slog.Default())
		reads := 0
		open(t.Context(), hub, func(context.Context) ([]stream.Message, bool, error) {
			reads++
			return []stream.Message{{Data: strings.Repeat("x", 1<<18)}}, reads == 1000, nil
		})
		awaitNoStreams(hub)
		if reads == 1000 {
			t.Error("250 MiB went to a reader that read nothing")
		}
	})
}
