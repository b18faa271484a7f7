package main

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	garbageBytes = 32 << 20
	minGCPercent = 15
)

// tuneGC lets about the same amount of garbage gather whatever the heap's size, unless GOGC is set. Go's own rule,
// as much again as is in use, collects dozens of times a second on a small heap and doubles the memory of open streams.
func tuneGC(ctx context.Context) {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	for os.Getenv("GOGC") == "" {
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Second):
		}
		metrics.Read(inUse)
		heap := max(inUse[0].Value.Uint64()+inUse[1].Value.Uint64(), garbageBytes/4)
		debug.SetGCPercent(max(minGCPercent, int(100*garbageBytes/heap)))
	}
}
