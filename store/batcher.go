package store

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	maxBatch     = 128
	batchTimeout = 5 * time.Second
)

// batcher does group commit, and the same for reads: the requests that arrive while a statement runs share the next one.
// A lone request is not delayed.
type batcher[In, Out any] struct {
	run func(ctx context.Context, batch []In) ([]Out, error)
	// extraRunners is how many more statements than one may run at a time.
	extraRunners int

	mu      sync.Mutex
	waiting []*job[In, Out]
	running int
}

type job[In, Out any] struct {
	ctx  context.Context
	in   In
	out  Out
	err  error
	done chan struct{}
}

func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	j := &job[In, Out]{ctx: ctx, in: in, done: make(chan struct{})}
	b.mu.Lock()
	b.waiting = append(b.waiting, j)
	if b.running <= b.extraRunners {
		b.running++
		go b.drain()
	}
	b.mu.Unlock()
	select {
	case <-j.done:
		return j.out, j.err
	case <-ctx.Done():
		return out, translate(ctx.Err())
	}
}

// take returns the next batch, without the jobs whose callers have given up.
func (b *batcher[In, Out]) take() (jobs []*job[In, Out]) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.waiting = slices.DeleteFunc(b.waiting, func(j *job[In, Out]) bool { return j.ctx.Err() != nil })
	n := min(len(b.waiting), maxBatch)
	jobs = slices.Clone(b.waiting[:n])
	b.waiting = slices.Delete(b.waiting, 0, n)
	if n == 0 {
		b.running--
	}
	return jobs
}

func (b *batcher[In, Out]) drain() {
	for jobs := b.take(); len(jobs) > 0; jobs = b.take() {
		batch := make([]In, len(jobs))
		for i, j := range jobs {
			batch[i] = j.in
		}
		// The batch has a context of its own, so that one caller who hangs up does not fail the rest.
		ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
		outs, err := b.run(ctx, batch)
		cancel()
		for i, j := range jobs {
			j.err = err
			if err == nil {
				j.out = outs[i]
			}
			close(j.done)
		}
	}
}
