package play

import (
	"cmp"
	"sync"

	"github.com/google/uuid"
)

// recentGames bounds the memory of games to twice this many, or about 20 MiB.
const recentGames = 4096

// recent has the games that this replica changed last, so that the next change needs no reading.
// It is only a guess, which the store checks in the statement that writes.
type recent struct {
	mu           sync.Mutex
	newer, older map[uuid.UUID]*Table
}

func (r *recent) keep(t Table) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.newer == nil || len(r.newer) == recentGames {
		r.newer, r.older = map[uuid.UUID]*Table{}, r.newer
	}
	t.remembered = true
	r.newer[t.ID] = &t
}

// take returns a game and forgets it, or returns nil.
func (r *recent) take(id uuid.UUID) *Table {
	r.mu.Lock()
	defer r.mu.Unlock()
	t := cmp.Or(r.newer[id], r.older[id])
	delete(r.newer, id)
	delete(r.older, id)
	return t
}
