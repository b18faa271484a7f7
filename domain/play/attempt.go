package play

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
)

// ActionResult is a game after an action. Replayed is set if this was a retry of a request that had already succeeded.
type ActionResult struct {
	GameRecord
	Replayed bool
}

// decision asks the rules what an action does to a game. No change and no error means that there is nothing to do.
type decision func(record *GameRecord) (*game.Change, error)

// act takes an action on a game that the caller may see.
func (s *Service) act(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (ActionResult, error) {
	return s.attempt(ctx, caller, id, ifVisible(caller, decide))
}

func ifVisible(caller Caller, decide decision) decision {
	return func(record *GameRecord) (*game.Change, error) {
		if !record.VisibleTo(caller.Player) {
			return nil, errNoGame
		}
		return decide(record)
	}
}

// actFromCache is act for throws and scores, whose game is usually in this replica's cache.
func (s *Service) actFromCache(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (ActionResult, error) {
	return s.attemptFromCache(ctx, caller, id, ifVisible(caller, decide))
}

// attemptFromCache tries an action on the cached game. The cache may be stale, so after a refusal or a conflict
// it calls attempt, which reads the database.
func (s *Service) attemptFromCache(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (ActionResult, error) {
	if record := s.cache.take(id); record != nil {
		if change, refusal := decide(record); refusal == nil {
			if moved, err := s.commit(ctx, caller, *record, change); !errors.Is(err, ErrConflict) {
				return s.cacheResult(ActionResult{GameRecord: moved}, err)
			}
		}
	}
	return s.cacheResult(s.attempt(ctx, caller, id, decide))
}

// cacheResult caches the game of a successful action. Never call it inside a transaction, which could still roll back.
func (s *Service) cacheResult(result ActionResult, err error) (ActionResult, error) {
	followsCorrectableGame := result.RealDice && result.SeriesGame > 1 // whose totals it shows, and the cache would not hear of a change
	if err == nil && !result.Over() && !followsCorrectableGame {
		s.cache.put(result.GameRecord)
	}
	return result, err
}

// attempt is the optimistic locking loop: load the game, decide, commit, and start again after a conflict.
// A retried request always ends in a refusal or a conflict, so its idempotency key is looked up only then.
func (s *Service) attempt(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (ActionResult, error) {
	for {
		record, err := s.load(ctx, id)
		if err != nil {
			return ActionResult{}, err
		}
		change, err := decide(&record)
		if err == nil && change == nil {
			return ActionResult{GameRecord: record}, nil
		}
		if err == nil {
			if record, err = s.commit(ctx, caller, record, change); err == nil {
				return ActionResult{GameRecord: record}, nil
			}
			if !errors.Is(err, ErrConflict) {
				return ActionResult{}, err
			}
		}
		if result, err := s.replay(ctx, caller, id); result.Replayed || err != nil {
			return result, err
		}
		if !errors.Is(err, ErrConflict) {
			return ActionResult{}, err
		}
	}
}

// replay answers a retried request with the game as it is now. It returns the zero value if the key is new.
func (s *Service) replay(ctx context.Context, caller Caller, id uuid.UUID) (ActionResult, error) {
	if !caller.Request.HasKey() {
		return ActionResult{}, nil
	}
	stored, err := s.store.FindRequest(ctx, id, caller.Request.Key)
	if errors.Is(err, fault.NotFound) {
		return ActionResult{}, nil
	}
	if err == nil {
		err = caller.Request.CheckSameBody(stored.Fingerprint)
	}
	if err != nil {
		return ActionResult{}, err
	}
	record, err := s.load(ctx, id)
	if err != nil {
		return ActionResult{}, err
	}
	// The key is on a request's first event. A decline that cancels the game has a second, which the answer must include.
	cancelledByRequest := record.Status == game.Cancelled && record.Version == stored.Version+1
	if record.VisibleTo(caller.Player) || cancelledByRequest {
		return ActionResult{GameRecord: record, Replayed: true}, nil
	}
	// Someone who has since left a private game sees it only as their request left it.
	events, err := s.store.Events(ctx, id, 0, stored.Version)
	asLeft := GameRecord{Game: game.Replay(events, record.Secret), Profiles: record.Profiles, LastEvents: events}
	return ActionResult{GameRecord: asLeft, Replayed: true}, err
}
