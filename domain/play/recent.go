package play

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"github.com/google/uuid"

	"valyum/domain/game"
)

// recentGames bounds the memory of games to twice this many, or about 20 MiB.
const recentGames = 4096

// recent has the games in which this replica made the last move, so that the next needs no reading.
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

// play is act for throws and scores. It tries the move on the game as remembered, and leaves a refusal or a conflict to act.
func (s *Service) play(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (answer Answer, err error) {
	err = ErrConflict
	if table := s.recent.take(id); table != nil && table.VisibleTo(caller.Player) {
		if change, refusal := decide(table); refusal == nil {
			answer.Table, err = s.commit(ctx, caller, *table, change)
		}
	}
	if errors.Is(err, ErrConflict) {
		answer, err = s.act(ctx, caller, id, decide)
	}
	return s.remember(answer, err)
}

// remember must not be given what a transaction may yet roll back.
func (s *Service) remember(answer Answer, err error) (Answer, error) {
	if err == nil && answer.Status == game.Active {
		s.recent.keep(answer.Table)
	}
	return answer, err
}
