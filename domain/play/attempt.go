package play

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
)

// Answer is a game after an action, and whether the action had already been taken.
type Answer struct {
	Table
	Replayed bool
}

// decision asks the rules what an action does to a game. No change and no error means that there is nothing to do.
type decision func(t *Table) (*game.Change, error)

// act takes an action on a game that the caller may see.
func (s *Service) act(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (Answer, error) {
	return s.attempt(ctx, caller, id, ifVisible(caller, decide))
}

func ifVisible(caller Caller, decide decision) decision {
	return func(t *Table) (*game.Change, error) {
		if !t.VisibleTo(caller.Player) {
			return nil, errNoGame
		}
		return decide(t)
	}
}

// play is act for throws and scores, which mostly follow a move on this replica.
func (s *Service) play(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (Answer, error) {
	return s.attemptFromMemory(ctx, caller, id, ifVisible(caller, decide))
}

// attemptFromMemory tries an action on the game as remembered, and leaves a refusal or a conflict to attempt.
func (s *Service) attemptFromMemory(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (Answer, error) {
	if table := s.recent.take(id); table != nil {
		if change, refusal := decide(table); refusal == nil {
			if moved, err := s.commit(ctx, caller, *table, change); !errors.Is(err, ErrConflict) {
				return s.remember(Answer{Table: moved}, err)
			}
		}
	}
	return s.remember(s.attempt(ctx, caller, id, decide))
}

// remember must not be given what a transaction may yet roll back.
func (s *Service) remember(answer Answer, err error) (Answer, error) {
	if err == nil && !answer.Over() {
		s.recent.keep(answer.Table)
	}
	return answer, err
}

// attempt decides again whenever another request got in first. It looks for the idempotency key only
// after a refusal or a conflict, one of which every repeat meets, so a first attempt pays nothing for it.
func (s *Service) attempt(ctx context.Context, caller Caller, id uuid.UUID, decide decision) (Answer, error) {
	for {
		table, err := s.table(ctx, id)
		if err != nil {
			return Answer{}, err
		}
		change, err := decide(&table)
		if err == nil && change == nil {
			return Answer{Table: table}, nil
		}
		if err == nil {
			if table, err = s.commit(ctx, caller, table, change); err == nil {
				return Answer{Table: table}, nil
			}
			if !errors.Is(err, ErrConflict) {
				return Answer{}, err
			}
		}
		if answer, err := s.replay(ctx, caller, id); answer.Replayed || err != nil {
			return answer, err
		}
		if !errors.Is(err, ErrConflict) {
			return Answer{}, err
		}
	}
}

func (s *Service) replay(ctx context.Context, caller Caller, id uuid.UUID) (Answer, error) {
	if !caller.Request.Keyed() {
		return Answer{}, nil
	}
	receipt, err := s.store.Receipt(ctx, id, caller.Request.Key)
	if errors.Is(err, fault.NotFound) {
		return Answer{}, nil
	}
	if err == nil {
		err = caller.Request.CheckRepeat(receipt.Fingerprint)
	}
	if err != nil {
		return Answer{}, err
	}
	table, err := s.table(ctx, id)
	if err != nil || table.VisibleTo(caller.Player) || table.Version == receipt.Version+1 && table.Status == game.Cancelled {
		return Answer{Table: table, Replayed: true}, err
	}
	// Someone who has since left a private game sees it only as their request left it.
	events, err := s.store.Events(ctx, id, 0, receipt.Version)
	return Answer{Table: Table{Game: game.Replay(events, table.Secret), People: table.People}, Replayed: true}, err
}
