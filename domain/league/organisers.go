package league

import (
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const maxOrganisers = 50

// AddOrganiser makes a player an organiser, if they take invitations from the one who asks.
func (s *Service) AddOrganiser(ctx context.Context, player, id, other uuid.UUID) (League, error) {
	return s.edit(ctx, player, id, asOrganiser, func(ctx context.Context, e *editor) error {
		isNew := !e.League.RunBy(other)
		if err := e.addOrganiser(ctx, other); err != nil || !isNew {
			return err
		}
		refusing, err := s.store.RefusingInvitations(ctx, player, []uuid.UUID{other})
		if len(refusing) > 0 {
			return fault.NotAccepting.At("player_id", "you cannot make this player an organiser")
		}
		return err
	})
}

// Appoint makes a player an organiser on an admin's authority.
func (s *Service) Appoint(ctx context.Context, id, player uuid.UUID) error {
	_, err := s.edit(ctx, uuid.Nil, id, asService, func(ctx context.Context, e *editor) error { return e.addOrganiser(ctx, player) })
	return err
}

func (e *editor) addOrganiser(ctx context.Context, player uuid.UUID) error {
	if a, err := e.store.Account(ctx, player); errors.Is(err, fault.NotFound) || a.Deleted {
		return fault.NotFound.At("player_id", "there is no such player")
	} else if err != nil {
		return err
	}
	return e.setOrganisers(ctx, append(e.organisersWithout(player), player))
}

// RemoveOrganiser stops a player being an organiser.
func (s *Service) RemoveOrganiser(ctx context.Context, player, id, other uuid.UUID) (League, error) {
	return s.edit(ctx, player, id, asOrganiser, func(ctx context.Context, e *editor) error {
		return e.setOrganisers(ctx, e.organisersWithout(other))
	})
}

func (e *editor) organisersWithout(player uuid.UUID) []uuid.UUID {
	return slices.DeleteFunc(e.League.Organisers, func(organiser uuid.UUID) bool { return organiser == player })
}

func (e *editor) setOrganisers(ctx context.Context, organisers []uuid.UUID) error {
	live, err := e.anyLiveAccount(ctx, organisers)
	switch {
	case err != nil:
		return err
	case !live:
		return fault.LimitReached.New("a league needs an organiser: appoint another one first")
	case len(organisers) > maxOrganisers:
		return fault.LimitReached.New("a league has at most %d organisers", maxOrganisers)
	}
	e.League.Organisers = organisers
	return e.store.SaveLeague(ctx, &e.League)
}

// anyLiveAccount is needed because a league of release 1.0.0 can list organisers whose accounts are deleted.
func (e *editor) anyLiveAccount(ctx context.Context, players []uuid.UUID) (bool, error) {
	for _, player := range players {
		a, err := e.store.Account(ctx, player)
		if err != nil {
			return false, err
		}
		if !a.Deleted {
			return true, nil
		}
	}
	return false, nil
}
