package store

import (
	"context"
	"slices"
	"sync"
	"time"
)

const (
	// crowd is how many requests are worth a second statement beside one that is running.
	crowd        = 10
	maxBatch     = 128
	batchTimeout = 5 * time.Second
)

// batcher runs in one statement the requests that came while the last was running. A lone request goes at once.
type batcher[In, Out any] struct {
	run func(ctx context.Context, batch []In) ([]Out, error)

	mu      sync.Mutex
	waiting []*job[In, Out]
	running int // statements
}

type job[In, Out any] struct {
	in   In
	out  Out
	err  error
	done chan struct{}
}

func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	j := &job[In, Out]{in: in, done: make(chan struct{})}
	b.mu.Lock()
	if b.waiting = append(b.waiting, j); b.running == 0 || b.running == 1 && len(b.waiting) >= crowd {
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

func (b *batcher[In, Out]) take() (jobs []*job[In, Out]) {
	b.mu.Lock()
	defer b.mu.Unlock()
	n := min(len(b.waiting), maxBatch)
	if n == 0 || b.running > 1 && n < crowd {
		b.running--
		return nil
	}
	jobs = slices.Clone(b.waiting[:n])
	b.waiting = slices.Delete(b.waiting, 0, n)
	return jobs
}

func (b *batcher[In, Out]) drain() {
	for jobs := b.take(); len(jobs) > 0; jobs = b.take() {
		batch := make([]In, len(jobs))
		for i, j := range jobs {
			batch[i] = j.in
		}
		// No caller's context, since one who hangs up must not fail the rest.
		ctx, cancel := context.WithTimeout(context.Background(), batchTimeout)
		outs, err := b.run(ctx, batch)
		cancel()
		for i, j := range jobs {
			if j.err = err; err == nil {
				j.out = outs[i]
			}
			close(j.done)
		}
	}
}
