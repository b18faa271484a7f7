package league

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
)

// role is what a caller needs to be, for an action.
type role int

const (
	asReader role = iota
	asMember      // or organiser
	asOrganiser
	asService // the caller's right has been checked some other way
)

var errNoLeague = fault.NotFound.At("id", "there is no such league or season, or it is private and you are not in it")

// hideAbsence refuses a league or season that does not exist exactly as one that is private.
func hideAbsence(err error) error {
	if errors.Is(err, fault.NotFound) {
		return errNoLeague
	}
	return err
}

func (s *Service) authorise(ctx context.Context, l *League, player uuid.UUID, need role) error {
	if need == asService || need == asReader && l.Public || l.RunBy(player) {
		return nil
	}
	member, err := s.store.IsMember(ctx, l.ID, player)
	switch {
	case err != nil:
		return err
	case !member && !l.Public:
		return errNoLeague
	case need == asOrganiser:
		return fault.Forbidden.New("only the league's organisers may do that")
	case !member:
		return fault.Forbidden.New("only the league's members and organisers may do that")
	}
	return nil
}

// league returns a league if the player has the role. It reads no members or results.
func (s *Service) league(ctx context.Context, player, id uuid.UUID, need role) (League, error) {
	l, err := s.store.League(ctx, id)
	if err != nil {
		return League{}, hideAbsence(err)
	}
	return l, s.authorise(ctx, &l, player, need)
}

// season is league for a season's id.
func (s *Service) season(ctx context.Context, player, id uuid.UUID, need role) (League, competition.Settings, error) {
	settings, err := s.store.SeasonSettings(ctx, id)
	if err != nil {
		return League{}, settings, hideAbsence(err)
	}
	l, err := s.league(ctx, player, settings.LeagueID, need)
	return l, settings, err
}
