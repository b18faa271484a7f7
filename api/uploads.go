package api

import (
	"slices"
	"sync"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// These bound the memory that files take while they arrive and wait to be read.
const (
	uploadsAtOnce    = 16
	uploadsPerPlayer = 2
)

type uploads struct {
	mu      sync.Mutex
	senders []uuid.UUID
}

func (u *uploads) begin(player uuid.UUID) (end func(), err error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	own := 0
	for _, sender := range u.senders {
		if sender == player {
			own++
		}
	}
	switch {
	case own == uploadsPerPlayer:
		return nil, fault.RateLimited.New("you are already sending %d files: wait for their answers", own)
	case len(u.senders) == uploadsAtOnce:
		return nil, fault.Unavailable.New("too many files are arriving at once: try again shortly")
	}
	u.senders = append(u.senders, player)
	return func() {
		u.mu.Lock()
		defer u.mu.Unlock()
		at := slices.Index(u.senders, player)
		u.senders = slices.Delete(u.senders, at, at+1)
	}, nil
}
