// Package memo keeps what is costly to work out, such as a league's standings, so that its readers share one copy.
package memo

import (
	"context"
	"math"
	"sync"

	"github.com/google/uuid"
	"github.com/hashicorp/golang-lru/v2/simplelru"

	"valyum/domain/gate"
)

// maxConcurrentBuilds bounds the memory of the values being built.
const maxConcurrentBuilds = 2

// Cache has values up to a total size, and drops the least recently used. Callers must not change a value.
type Cache[K comparable, V any] struct {
	builds      *gate.Gate
	mu          sync.Mutex
	entries     *simplelru.LRU[K, entry[V]]
	size, limit int
}

type entry[V any] struct {
	value V
	size  int
}

// New returns a cache. Its limit is in the unit in which builds give their sizes. It keeps one value of any size.
func New[K comparable, V any](limit int) *Cache[K, V] {
	c := &Cache[K, V]{builds: gate.New(maxConcurrentBuilds), limit: limit}
	c.entries, _ = simplelru.NewLRU(math.MaxInt, func(_ K, e entry[V]) { c.size -= e.size }) // fails only for no capacity
	return c
}

// Get returns a key's value if it is current, and otherwise builds it. The values of one owner, a league or a player,
// are built one at a time, so that those who wait for one find it ready.
func (c *Cache[K, V]) Get(ctx context.Context, owner uuid.UUID, key K, current func(V) bool, build func() (V, int, error)) (V, error) {
	value, found := c.find(key)
	if found && current(value) {
		return value, nil
	}
	err := c.builds.Do(ctx, owner, func() (err error) {
		if value, found = c.find(key); found && current(value) {
			return nil
		}
		var size int
		if value, size, err = build(); err == nil {
			c.put(key, entry[V]{value, size})
		}
		return err
	})
	return value, err
}

func (c *Cache[K, V]) find(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	e, found := c.entries.Get(key)
	return e.value, found
}

func (c *Cache[K, V]) put(key K, e entry[V]) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.entries.Remove(key)
	for c.size+e.size > c.limit && c.entries.Len() > 0 {
		c.entries.RemoveOldest()
	}
	c.entries.Add(key, e)
	c.size += e.size
}
