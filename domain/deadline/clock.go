package deadline

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// A smaller difference from the database's clock is left alone.
	clockTolerance = 100 * time.Millisecond
	// A larger difference is a jump, which is believed only once it has lasted for jumpPatience.
	smallestJump = time.Second
	jumpPatience = time.Minute
)

// Clock is the service's time. It counts on the machine's monotonic clock, which never jumps, and is set from the database's,
// so that all replicas agree.
type Clock struct {
	log     *slog.Logger
	started time.Time
	offset  atomic.Int64 // from the machine's time at the start

	mu    sync.Mutex
	isSet bool
	// doubtedUntil ends the time in which any jump is believed at once, because the clock may have been set from a wrong one.
	doubtedUntil time.Time
	jumpedAt     time.Time // when the database's clock was first seen to be far from this one, or zero
}

// NewClock returns a clock that shows the machine's time until it is first set.
func NewClock(log *slog.Logger) *Clock { return &Clock{log: log, started: time.Now()} }

// Now is the service's time.
func (c *Clock) Now() time.Time { return c.at(time.Now()) }

func (c *Clock) at(instant time.Time) time.Time {
	return c.started.Round(0).Add(instant.Sub(c.started) + time.Duration(c.offset.Load()))
}

// Follow corrects the clock by a reading that was asked for at some instant, and has just arrived.
func (c *Clock) Follow(reading LastHeartbeat, asked time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	// The database read its clock between the question and the answer.
	difference := max(0, reading.DatabaseTime.Sub(c.Now())) + min(0, reading.DatabaseTime.Sub(c.at(asked)))
	if c.isSet && difference.Abs() > smallestJump && !c.believesJump(reading, difference) {
		return
	}
	if difference.Abs() > clockTolerance {
		c.offset.Add(int64(difference))
	}
	c.isSet, c.jumpedAt = true, time.Time{}
}

func (c *Clock) doubt() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.doubtedUntil = time.Now().Add(jumpPatience)
}

func (c *Clock) believesJump(reading LastHeartbeat, jump time.Duration) bool {
	by := jump.Round(time.Second).String()
	if c.jumpedAt.IsZero() {
		c.jumpedAt = time.Now()
		c.log.Warn("the clock has jumped: the new time is ignored until it can be believed", "by", by)
	}
	anotherReplicaDoes := reading.DatabaseTime.Sub(reading.At).Abs() < smallestJump
	if !anotherReplicaDoes && time.Now().After(c.doubtedUntil) && time.Since(c.jumpedAt) < jumpPatience {
		return false
	}
	c.log.Warn("following the clock's new time", "by", by)
	return true
}
