package middleware

import (
	"slices"
	"sync"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/domain/fault"
)

// These bound the memory that files take while they arrive and wait to be read.
const (
	maxUploads          = 16
	maxUploadsPerPlayer = 2
)

func limitUploads() step {
	var inProgress uploads
	return func(c echo.Context, info *RequestInfo, next echo.HandlerFunc) error {
		if !takesFile(info.operation) {
			return next(c)
		}
		end, err := inProgress.begin(info.Session.Player)
		if err != nil {
			return err
		}
		defer end()
		return next(c)
	}
}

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
	case own == maxUploadsPerPlayer:
		return nil, fault.RateLimited.New("you are already sending %d files: wait for their answers", own)
	case len(u.senders) == maxUploads:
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
