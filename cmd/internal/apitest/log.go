package apitest

import (
	"log/slog"
	"strings"
	"sync"

	"valyum/cmd/internal/app"
)

// Log keeps all that a replica logs.
type Log struct {
	mu   sync.Mutex
	text strings.Builder
}

// Capture is the option that sends a replica's log here, at every level.
func (l *Log) Capture(c *app.Config) {
	c.API.Log = slog.New(slog.NewTextHandler(l, &slog.HandlerOptions{Level: slog.LevelDebug}))
}

func (l *Log) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

// Mentions lists those of the texts that the log holds, in any case.
func (l *Log) Mentions(texts ...string) (found []string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, text := range texts {
		if strings.Contains(strings.ToLower(l.text.String()), strings.ToLower(text)) {
			found = append(found, text)
		}
	}
	return found
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}
