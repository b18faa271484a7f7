package play

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/once"
	"valyum/domain/series"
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
	return s.attempt(ctx, caller, id, func(t *Table) (*game.Change, error) {
		if !t.VisibleTo(caller.Player) {
			return nil, errNoGame
		}
		return decide(t)
	})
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
			if table, err = s.commit(ctx, caller.Request, table, change); err == nil {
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

// commit remembers a change. An ordinary move is one statement; anything else is a transaction.
func (s *Service) commit(ctx context.Context, r once.Request, table Table, c *game.Change) (Table, error) {
	if c.Game.Status == table.Status && slices.Equal(c.Game.Members(), table.Members()) {
		table.Game = c.Game
		return table, s.store.SaveGame(ctx, c, r)
	}
	save := s.saveWithMembers
	if c.Finishes() {
		save = s.finish
	}
	if c.Finishes() && c.Game.Ranked {
		select {
		case s.finishing <- struct{}{}:
			defer func() { <-s.finishing }()
		case <-ctx.Done():
			return Table{}, fault.Unavailable.New("too many games are ending at once: send the request again")
		}
	}
	err := s.store.InTx(ctx, func(ctx context.Context) error { return save(ctx, r, c) })
	if err != nil {
		return Table{}, err
	}
	// The people and the verdicts may have changed too. The game stays as this request left it.
	table, err = s.table(ctx, table.ID)
	table.Game = c.Game
	return table, err
}

func (s *Service) saveWithMembers(ctx context.Context, r once.Request, c *game.Change) error {
	if err := s.store.SaveGame(ctx, c, r); err != nil {
		return err
	}
	return s.store.SaveMembers(ctx, &c.Game)
}

// finish writes the last move, begins the series' next game and records the result.
func (s *Service) finish(ctx context.Context, r once.Request, c *game.Change) error {
	outcome := Outcome{Game: &c.Game}
	var next *game.Change
	if c.Game.SeriesID != uuid.Nil {
		match, err := s.match(ctx, c.Game.SeriesID)
		if err != nil {
			return err
		}
		outcome.Series = slices.Concat(match.Series[:c.Game.SeriesGame-1], series.Series{c.Game})
		if outcome.Series.NeedsNextGame() {
			if next, err = outcome.Series.Next(ids.New(), s.config.NewSecret(), c.Game.EndedAt); err != nil {
				return err
			}
			c.LeadTo(next.Game.ID)
		}
	}
	if err := s.saveWithMembers(ctx, r, c); err != nil {
		return err
	}
	if next != nil {
		if err := s.insert(ctx, next); err != nil {
			return err
		}
	}
	for _, recorder := range s.config.Recorders {
		if err := recorder.Record(ctx, outcome); err != nil {
			return err
		}
	}
	return nil
}
