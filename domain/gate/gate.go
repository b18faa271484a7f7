// Package gate queues costly work, so that one league or player cannot take every core or connection.
package gate

import (
	"context"
	"sync"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

var errBusy = fault.Unavailable.New("too many requests like this are waiting: try again shortly")

// Gate runs a limited number of jobs at a time, and only one for each key.
type Gate struct {
	slots  chan struct{}
	mu     sync.Mutex
	queues map[uuid.UUID]*queue
}

type queue struct {
	turn    chan struct{}
	waiting int // including the job that is running
}

// New returns a gate for so many jobs at a time.
func New(slots int) *Gate {
	return &Gate{slots: make(chan struct{}, slots), queues: map[uuid.UUID]*queue{}}
}

// Do runs a job when its turn comes. Jobs that wait for their key take no slot from the others.
func (g *Gate) Do(ctx context.Context, key uuid.UUID, job func() error) error {
	q := g.join(key)
	defer g.leave(key, q)
	return holding(ctx, q.turn, func() error { return holding(ctx, g.slots, job) })
}

func (g *Gate) join(key uuid.UUID) *queue {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.queues[key] == nil {
		g.queues[key] = &queue{turn: make(chan struct{}, 1)}
	}
	g.queues[key].waiting++
	return g.queues[key]
}

func (g *Gate) leave(key uuid.UUID, q *queue) {
	g.mu.Lock()
	defer g.mu.Unlock()
	q.waiting--
	if q.waiting == 0 {
		delete(g.queues, key)
	}
}

func holding(ctx context.Context, semaphore chan struct{}, job func() error) error {
	select {
	case semaphore <- struct{}{}:
		defer func() { <-semaphore }()
		return job()
	case <-ctx.Done():
		return errBusy
	}
}
