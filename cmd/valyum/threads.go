package main

import (
	"os"
	"runtime"
)

// addThreads lets Go run more threads than there are cores, unless GOMAXPROCS is set. While long calculations take
// all of Go's threads, a move waits 10 ms or more at each step; the operating system runs a thread that has just woken much sooner.
// The server keeps one spare. With two, the garbage collector takes them all, and delays streams.
func addThreads(count int) {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + count)
	}
}

// onSpareThread adds a thread for as long as some work takes. Its calls must not overlap.
func onSpareThread(work func() error) error {
	addThreads(1)
	defer addThreads(-1)
	return work()
}
