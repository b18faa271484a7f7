package league

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func (s *Service) leagueOfCode(ctx context.Context, code string) (uuid.UUID, error) {
	id, err := s.store.LeagueOfCode(ctx, code)
	if errors.Is(err, fault.NotFound) {
		return id, competition.ErrNoCode
	}
	return id, err
}

// UsedClaim refuses a claim code that has been used.
type UsedClaim struct {
	LeagueID uuid.UUID // uuid.Nil unless it was the reader who used it
}

func (e *UsedClaim) Error() string { return e.Unwrap().Error() }
func (e *UsedClaim) Unwrap() error { return competition.ErrCodeUsed }

// Invitation is what a code leads to.
type Invitation struct {
	League
	MemberName string // for a claim code
	Joined     bool   // whether the reader is a member already
}

// Invite returns what a code leads to. The error is a *UsedClaim for a claim code that has been used.
func (s *Service) Invite(ctx context.Context, reader uuid.UUID, typed string) (Invitation, error) {
	code := ids.NormaliseCode(typed)
	id, err := s.leagueOfCode(ctx, code)
	if err != nil {
		return Invitation{}, err
	}
	l, leagueErr := s.store.League(ctx, id)
	joined, err := s.store.IsMember(ctx, id, reader)
	if err = cmp.Or(leagueErr, err); err != nil || code == l.JoinCode {
		return Invitation{League: l, Joined: joined}, err
	}
	switch m, err := s.store.MemberByClaimCode(ctx, code); {
	case err != nil:
		return Invitation{}, err
	case m.Claimable():
		return Invitation{League: l, MemberName: m.Name, Joined: joined}, nil
	case m.Player == uuid.Nil:
		return Invitation{}, competition.ErrNoCode
	case m.Player == reader:
		return Invitation{}, &UsedClaim{LeagueID: id}
	}
	return Invitation{}, &UsedClaim{}
}

// Accept makes the caller a member: the one that a claim code names, the one that they left, or a new one,
// by default under their own name.
func (s *Service) Accept(ctx context.Context, caller play.Caller, typed string, name *string) (Membership, error) {
	code := ids.NormaliseCode(typed)
	leagueID, err := s.leagueOfCode(ctx, code)
	if err != nil {
		return Membership{}, err
	}
	a, err := s.store.Account(ctx, caller.Player)
	if err = cmp.Or(err, a.CheckActive()); err == nil && name != nil {
		err = s.refused.Check("name", *name)
	}
	if err != nil {
		return Membership{}, err
	}
	return s.editRoster(ctx, caller, leagueID, asService,
		func(ctx context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error) {
			if err := e.admit(ctx, code); err != nil {
				return nil, err
			}
			return roster.Accept(s.actor(caller.Player), code, e.League.JoinCode, *cmp.Or(name, &a.Name))
		})
}

// admit refuses the join code to a player who is barred. A claim code ends that.
func (e *editor) admit(ctx context.Context, code string) error {
	switch {
	case !slices.Contains(e.League.Barred, e.player):
		return nil
	case code == e.League.JoinCode:
		return competition.ErrRemoved
	}
	e.League.Barred = slices.DeleteFunc(e.League.Barred, func(player uuid.UUID) bool { return player == e.player })
	return e.store.SaveLeague(ctx, &e.League)
}
