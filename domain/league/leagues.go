package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/play"
	"valyum/domain/rules"
)

// Create founds a league, with the caller as its organiser.
func (s *Service) Create(ctx context.Context, caller play.Caller, l League) (_ League, replayed bool, err error) {
	id, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		chosen, err := rules.Choose(l.Ruleset, l.Variant, false)
		if err != nil {
			return err
		}
		if l.Name, err = s.refused.Display("name", l.Name); err != nil {
			return err
		}
		l.ID, l.Variant, l.JoinCode, l.Organisers = id, chosen.Variant.ID, ids.NewCode(), []uuid.UUID{caller.Player}
		return s.store.SaveLeague(ctx, &l)
	})
	if err == nil {
		l, err = s.League(ctx, caller.Player, id)
	}
	return l, replayed, err
}

// League returns a league that the reader may see.
func (s *Service) League(ctx context.Context, reader, id uuid.UUID) (League, error) {
	return s.league(ctx, reader, id, asReader)
}

// Mine lists the leagues that a player organises or is a member of, newest first.
func (s *Service) Mine(ctx context.Context, player, before uuid.UUID, limit int) ([]League, error) {
	return s.store.LeaguesOf(ctx, player, before, limit)
}

// MembersOfPlayer returns a player's member in each of some leagues that has one, by the league's id.
func (s *Service) MembersOfPlayer(ctx context.Context, player uuid.UUID, leagues []uuid.UUID) (map[uuid.UUID]uuid.UUID, error) {
	if player == uuid.Nil {
		return nil, nil
	}
	return s.store.MembersOfPlayer(ctx, player, leagues)
}

// Edit lists changes to a league. What is nil stays as it is.
type Edit struct {
	Name        *string
	Public      *bool
	NewJoinCode bool
}

// Edit changes a league. Its games follow its visibility.
func (s *Service) Edit(ctx context.Context, player, id uuid.UUID, edit Edit) (League, error) {
	return s.edit(ctx, player, id, asOrganiser, func(ctx context.Context, e *editor) error { return e.apply(ctx, edit) })
}

// EditAsAdmin renames a league or makes it private, in the caller's transaction. It returns the league before and after.
func (s *Service) EditAsAdmin(ctx context.Context, id uuid.UUID, name *string, makePrivate bool) (before, after League, err error) {
	after, err = s.edit(ctx, uuid.Nil, id, asService, func(ctx context.Context, e *editor) error {
		before = e.League
		err := e.apply(ctx, Edit{Name: name, Public: new(before.Public && !makePrivate)})
		e.audienceChanged = false // the transaction is still open, so the boards are left to PublishPending
		return err
	})
	return before, after, err
}

func (e *editor) apply(ctx context.Context, edit Edit) (err error) {
	l := &e.League
	if edit.Name != nil {
		if l.Name, err = e.refused.Display("name", *edit.Name); err != nil {
			return err
		}
	}
	if edit.NewJoinCode {
		l.JoinCode = ids.NewCode()
	}
	if edit.Public != nil && *edit.Public != l.Public {
		was := l.audience(nil)
		l.Public, e.audienceChanged = *edit.Public, true
		if err := e.store.ReplaceAudience(ctx, l.ID, was, l.audience(nil)); err != nil {
			return err
		}
	}
	return e.store.SaveLeague(ctx, l)
}
