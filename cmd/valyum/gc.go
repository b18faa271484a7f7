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

// tuneGC keeps the garbage between collections at about garbageBytes, unless GOGC is set. Go's default lets the heap double:
// a small heap is then collected dozens of times a second, and open streams take twice their memory.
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
