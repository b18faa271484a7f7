package play

import (
	"cmp"
	"sync"

	"github.com/google/uuid"
)

// cacheGenerationSize bounds the memory of games to twice this many, or about 20 MiB.
const cacheGenerationSize = 4096

// gameCache has the games that this replica changed last, so that the next change needs no reading.
// It is only a guess, which the store checks in the statement that writes.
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

// take returns a game and forgets it, or returns nil.
func (r *gameCache) take(id uuid.UUID) *GameRecord {
	r.mu.Lock()
	defer r.mu.Unlock()
	record := cmp.Or(r.newer[id], r.older[id])
	delete(r.newer, id)
	delete(r.older, id)
	return record
}
