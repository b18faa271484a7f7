package play

import (
	"cmp"
	"sync"

	"github.com/google/uuid"
)

// The cache has two generations of this many games, about 20 MiB in all, or up to three times that if they are of series.
// When the newer is full, the older is dropped.
const cacheGenerationSize = 4096

// gameCache has the games that this replica changed last, so that the next move needs no read.
// An entry may be stale: the statement that writes the move checks its version and its CacheEpoch.
type gameCache struct {
	mu           sync.Mutex
	newer, older map[uuid.UUID]*GameRecord
}

func (r *gameCache) put(record GameRecord) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer == nil || len(r.newer) == cacheGenerationSize {
		r.newer, r.older = map[uuid.UUID]*GameRecord{}, r.newer
	}
	record.fromCache = true
	r.newer[record.ID] = &record
}

// take removes a game from the cache and returns it, or returns nil.
func (r *gameCache) take(id uuid.UUID) *GameRecord {
	r.mu.Lock()
	defer r.mu.Unlock()
	record := cmp.Or(r.newer[id], r.older[id])
	delete(r.newer, id)
	delete(r.older, id)
	return record
}
