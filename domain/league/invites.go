package league

import (
	"cmp"
	"context"
	"errors"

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

// Invite returns what a code leads to: a league, and for a claim code the member.
func (s *Service) Invite(ctx context.Context, reader uuid.UUID, typed string) (League, *competition.Member, error) {
	code := ids.NormaliseCode(typed)
	id, err := s.leagueOfCode(ctx, code)
	if err != nil {
		return League{}, nil, err
	}
	l, err := s.store.League(ctx, id)
	if err != nil || code == l.JoinCode {
		return l, nil, err
	}
	m, err := s.store.MemberByClaimCode(ctx, code)
	switch {
	case err != nil || m.Claimable():
		return l, m, err
	case m.Player == uuid.Nil:
		return League{}, nil, competition.ErrNoCode
	case m.Player == reader:
		return League{}, nil, &UsedClaim{LeagueID: id}
	}
	return League{}, nil, &UsedClaim{}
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
	if err != nil {
		return Membership{}, err
	}
	return s.editRoster(ctx, caller, leagueID, asService,
		func(_ context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error) {
			return roster.Accept(s.actor(caller.Player), code, e.League.JoinCode, *cmp.Or(name, &a.Name))
		})
}
