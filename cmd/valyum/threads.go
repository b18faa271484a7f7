package main

import (
	"os"
	"runtime"
)

// spareThreads is one for a large import, and one for working out again the season that it changed.
const spareThreads = 2

// withSpareThreads lets Go run more threads than there are cores during some work, unless GOMAXPROCS is set. Its calls must not overlap.
// While long calculations take all of Go's threads, a move waits 10 ms or more at each step; the operating system runs
// a thread that has just woken much sooner. They do not stay, since the garbage collector would use them, and delay streams.
func withSpareThreads(work func() error) error {
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + spareThreads)
		defer runtime.SetDefaultGOMAXPROCS()
	}
	return work()
}
