package main

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	garbageBytes = 32 << 20
	minGCPercent = 15
)

// tuneGC keeps the garbage between collections at about garbageBytes, unless GOGC is set. Go's default lets the heap double:
// a small heap is then collected dozens of times a second, and open streams take twice their memory.
// It adjusts after each collection, since an import can make the heap ten times larger within a second.
func tuneGC(ctx context.Context) {
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	collected := make(chan struct{}, 1)
	for os.Getenv("GOGC") == "" {
		runtime.AddCleanup(new([32]byte), func(struct{}) { collected <- struct{}{} }, struct{}{}) // garbage from the start
		select {
		case <-ctx.Done():
			return
		case <-collected:
		}
		metrics.Read(inUse)
		heap := max(inUse[0].Value.Uint64()+inUse[1].Value.Uint64(), garbageBytes/4)
		debug.SetGCPercent(max(minGCPercent, int(100*garbageBytes/heap)))
	}
}

// freeHashMemory frees a password hash's 19 MiB before the next hash begins.
// Otherwise the collector counts them as in use, and lets garbage grow in proportion.
func freeHashMemory() { runtime.GC() }
