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

// presence is what this replica has stored.
type presence struct {
	replica   uuid.UUID
	watchers  map[Watcher]bool
	renewedAt time.Time
}

// PublishPresence stores who is watching on this replica. Call it often, from one goroutine: it writes only what has changed.
func (s *Service) PublishPresence(ctx context.Context, watchers map[Watcher]bool) error {
	stored, now := &s.presence, s.now()
	present, gone := lacking(watchers, stored.watchers), lacking(stored.watchers, watchers)
	renew := now.Sub(stored.renewedAt).Abs() >= presenceRenewal
	if renew {
		present = slices.Collect(maps.Keys(watchers))
	}
	if len(present)+len(gone) > 0 {
		if err := s.store.SavePresence(ctx, stored.replica, present, gone, now.Add(presenceLasts)); err != nil {
			return err
		}
	}
	stored.watchers = watchers
	if renew {
		stored.renewedAt = now
	}
	return nil
}

// lacking lists those of all who are not among some.
func lacking(all, some map[Watcher]bool) (missing []Watcher) {
	for w := range all {
		if !some[w] {
			missing = append(missing, w)
		}
	}
	return missing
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
