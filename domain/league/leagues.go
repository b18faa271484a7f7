package league

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/names"
	"valyum/domain/play"
	"valyum/domain/rules"
)

const maxOrganisers = 50

// Create founds a league, with the caller as its organiser.
func (s *Service) Create(ctx context.Context, caller play.Caller, l League) (club *Club, replayed bool, err error) {
	id, replayed, err := idempotency.Create(ctx, s.store, caller.Request, func(ctx context.Context, id uuid.UUID) error {
		chosen, err := rules.Choose(l.Ruleset, l.Variant, false)
		if err != nil {
			return err
		}
		if l.Name, err = names.Display("name", l.Name); err != nil {
			return err
		}
		l.ID, l.Variant, l.JoinCode, l.Organisers = id, chosen.Variant.ID, ids.NewCode(), []uuid.UUID{caller.Player}
		return s.store.SaveLeague(ctx, &l)
	})
	if err == nil {
		club, err = s.Club(ctx, caller.Player, id)
	}
	return club, replayed, err
}

// Mine lists the leagues that a player organises or is a member of, newest first.
func (s *Service) Mine(ctx context.Context, player, before uuid.UUID, limit int) ([]League, error) {
	return s.store.LeaguesOf(ctx, player, before, limit)
}

// Edit lists changes to a league. What is nil stays as it is.
type Edit struct {
	Name        *string
	Public      *bool
	NewJoinCode bool
}

// Edit changes a league.
func (s *Service) Edit(ctx context.Context, player, id uuid.UUID, edit Edit) (*Club, error) {
	return s.editClub(ctx, player, id, asOrganiser, func(ctx context.Context, c *Club) (err error) {
		if edit.Name != nil {
			if c.Name, err = names.Display("name", *edit.Name); err != nil {
				return err
			}
		}
		if edit.Public != nil {
			c.Public = *edit.Public
		}
		if edit.NewJoinCode {
			c.JoinCode = ids.NewCode()
		}
		return s.store.SaveLeague(ctx, &c.League)
	})
}

// SetOrganiser makes a player an organiser, or stops them being one.
func (s *Service) SetOrganiser(ctx context.Context, player, id, other uuid.UUID, organises bool) (*Club, error) {
	return s.setOrganiser(ctx, player, id, other, organises, asOrganiser)
}

// Appoint makes a player an organiser on an admin's authority.
func (s *Service) Appoint(ctx context.Context, id, player uuid.UUID) error {
	_, err := s.setOrganiser(ctx, uuid.Nil, id, player, true, asService)
	return err
}

func (s *Service) setOrganiser(ctx context.Context, player, id, other uuid.UUID, organises bool, need access) (*Club, error) {
	return s.editClub(ctx, player, id, need, func(ctx context.Context, c *Club) error {
		c.Organisers = slices.DeleteFunc(c.Organisers, func(o uuid.UUID) bool { return o == other })
		if organises {
			if a, err := s.store.Account(ctx, other); errors.Is(err, fault.NotFound) || a.Deleted {
				return fault.NotFound.At("player_id", "there is no such player")
			} else if err != nil {
				return err
			}
			c.Organisers = append(c.Organisers, other)
		}
		if len(c.Organisers) < 1 || len(c.Organisers) > maxOrganisers {
			return fault.LimitReached.New("a league has 1 to %d organisers", maxOrganisers)
		}
		return s.store.SaveLeague(ctx, &c.League)
	})
}
