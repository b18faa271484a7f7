package notice

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/google/uuid"
)

const (
	presenceLasts   = 45 * time.Second
	presenceRenewal = 15 * time.Second
	// longestHold ends the wait for a screen that was left on, or a connection that died without a word.
	longestHold = 10 * time.Minute
)

// Watcher is a player with a stream open. Its topic is a game's id, or their own for all their games.
type Watcher struct {
	Player, Topic uuid.UUID
}

// PresenceStore tells each replica who is watching on the others.
type PresenceStore interface {
	SavePresence(ctx context.Context, replica uuid.UUID, present, gone []Watcher, expires time.Time) error
	IsWatching(ctx context.Context, player, gameID uuid.UUID, now time.Time) (bool, error)
}

// presence is who is watching on this replica.
type presence struct {
	replica  uuid.UUID
	storedAt map[Watcher]time.Time // zero until it is stored
	gone     map[Watcher]bool      // and still stored
}

func newPresence() presence {
	return presence{replica: uuid.New(), storedAt: map[Watcher]time.Time{}, gone: map[Watcher]bool{}}
}

// PublishPresence stores who has begun or stopped watching on this replica. Call it often, from one goroutine.
// Each watcher is renewed in their own time, since renewing thousands at once would hold up the streams.
func (s *Service) PublishPresence(ctx context.Context, changes map[Watcher]bool) error {
	p, now := &s.presence, s.now()
	for w, watching := range changes {
		if watching {
			p.storedAt[w] = time.Time{}
			delete(p.gone, w)
		} else {
			p.gone[w] = true
			delete(p.storedAt, w)
		}
	}
	var due []Watcher
	for w, at := range p.storedAt {
		if now.Sub(at).Abs() >= presenceRenewal {
			due = append(due, w)
		}
	}
	if len(due)+len(p.gone) == 0 {
		return nil
	}
	if err := s.store.SavePresence(ctx, p.replica, due, slices.Collect(maps.Keys(p.gone)), now.Add(presenceLasts)); err != nil {
		return err
	}
	for _, w := range due {
		p.storedAt[w] = now
	}
	clear(p.gone)
	return nil
}

// whenAway returns a situation only if the notice should go now. One whose player is watching its game is held rather than dropped,
// in case they leave without having acted on it.
func (s *Service) whenAway(ctx context.Context, n Notice) (*Situation, error) {
	if n.GameID == uuid.Nil {
		return &Situation{}, nil
	}
	situation, err := s.games.Situation(ctx, n)
	age := s.now().Sub(n.At)
	if situation == nil || age >= longestHold {
		return situation, err
	}
	switch watching, err := s.store.IsWatching(ctx, n.Player, n.GameID, s.now()); {
	case err != nil:
		return nil, err
	case watching:
		return nil, HeldError{Wait: min(max(age, 2*time.Second), time.Minute)}
	}
	return situation, nil
}
