package league

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/ids"
	"valyum/domain/play"
)

// Membership is a member in their league, and whether the request that led here was a repeat.
type Membership struct {
	Club     *Club
	Member   *Member
	Replayed bool
}

// editMember runs an edit that yields a member, once for each idempotency key.
func (s *Service) editMember(ctx context.Context, caller play.Caller, leagueID uuid.UUID, need access,
	edit func(ctx context.Context, c *Club, fresh uuid.UUID) (*Member, error),
) (ms Membership, err error) {
	var id uuid.UUID
	ms.Club, err = s.editClub(ctx, caller.Player, leagueID, need, func(ctx context.Context, c *Club) (err error) {
		id, ms.Replayed, err = idempotency.FindOrCreate(ctx, s.store, caller.Request, func(ctx context.Context, fresh uuid.UUID) (uuid.UUID, error) {
			m, err := edit(ctx, c, fresh)
			if err != nil {
				return uuid.Nil, err
			}
			return m.ID, nil
		})
		return err
	})
	if err == nil {
		ms.Member, err = ms.Club.find(fault.NotFound, "member_id", id)
	}
	return ms, err
}

// AddMember adds a name, at any point of a season.
func (s *Service) AddMember(ctx context.Context, caller play.Caller, leagueID uuid.UUID, name string) (Membership, error) {
	return s.editMember(ctx, caller, leagueID, asOrganiser, func(_ context.Context, c *Club, id uuid.UUID) (*Member, error) { return c.add(id, name) })
}

// MemberEdit lists changes to a member. What is nil stays as it is.
type MemberEdit struct {
	Name      *string
	Withdrawn *bool
	Unclaim   bool
}

// EditMember changes a member. Members may withdraw themselves; the rest is for organisers.
func (s *Service) EditMember(ctx context.Context, player, leagueID, id uuid.UUID, edit MemberEdit) (Membership, error) {
	return s.editMember(ctx, play.Caller{Player: player}, leagueID, asReader, func(ctx context.Context, c *Club, _ uuid.UUID) (*Member, error) {
		m, err := c.find(fault.NotFound, "member_id", id)
		if err != nil {
			return nil, err
		}
		withdraws := edit.Withdrawn != nil && *edit.Withdrawn
		if !c.RunBy(player) && (m.Player != player || !withdraws || edit.Name != nil || edit.Unclaim) {
			return nil, fault.Forbidden.New("you may withdraw yourself; other changes are for the league's organisers")
		}
		if edit.Name != nil {
			if err := c.rename(m, *edit.Name); err != nil {
				return nil, err
			}
		}
		if edit.Unclaim {
			m.Player, m.ClaimCode = uuid.Nil, ids.NewCode()
		}
		if edit.Withdrawn != nil {
			m.Withdrawn = withdraws
		}
		if c.touch(m); !withdraws {
			return m, nil
		}
		return m, s.editEachSeason(ctx, c, func(b *Book) error { b.unseat(id); return nil })
	})
}

// Merge makes two spellings of one person one member, with the results of both.
func (s *Service) Merge(ctx context.Context, caller play.Caller, leagueID, goneID, intoID uuid.UUID) (Membership, error) {
	return s.editMember(ctx, caller, leagueID, asOrganiser, func(ctx context.Context, c *Club, _ uuid.UUID) (*Member, error) {
		gone, goneErr := c.find(fault.NotFound, "member_id", goneID)
		into, intoErr := c.find(fault.InvalidValue, "into", intoID)
		switch {
		case goneErr != nil || intoErr != nil:
			return nil, cmp.Or(goneErr, intoErr)
		case gone == into:
			return nil, fault.InvalidValue.At("into", "name another member")
		case gone.Player != uuid.Nil && into.Player != uuid.Nil:
			return nil, fault.LeagueConflict.New("two different players have claimed these members: unclaim one first")
		}
		err := s.editEachSeason(ctx, c, func(b *Book) error { return b.merge(gone, into, caller.Player) })
		c.absorb(into, gone)
		return into, err
	})
}

var errNoCode = fault.NotFound.At("code", "no league or unclaimed member has this code")

func (s *Service) leagueOfCode(ctx context.Context, code string) (uuid.UUID, error) {
	id, err := s.store.LeagueOfCode(ctx, code)
	if errors.Is(err, fault.NotFound) {
		return id, errNoCode
	}
	return id, err
}

// claimable returns the member whose claim code this is, or nil for the league's join code.
func (c *Club) claimable(code string) (*Member, error) {
	if i := slices.IndexFunc(c.Members, func(m *Member) bool { return m.ClaimCode == code && m.Player == uuid.Nil }); i >= 0 {
		return c.Members[i], nil
	}
	if code != c.JoinCode {
		return nil, errNoCode
	}
	return nil, nil
}

// Invite returns what a code leads to: a league, and for a claim code the member.
func (s *Service) Invite(ctx context.Context, typed string) (ms Membership, err error) {
	code := ids.NormaliseCode(typed)
	id, err := s.leagueOfCode(ctx, code)
	if err == nil {
		ms.Club, err = s.loadClub(ctx, s.store.League, id, uuid.Nil, asService)
	}
	if err == nil {
		ms.Member, err = ms.Club.claimable(code)
	}
	return ms, err
}

// Accept makes the caller a member: the one that a claim code names, or a new one, by default under their own name.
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
	return s.editMember(ctx, caller, leagueID, asService, func(_ context.Context, c *Club, id uuid.UUID) (*Member, error) {
		if already := c.OfPlayer(caller.Player); already != nil {
			return nil, fault.AlreadyJoined.New("you are already %s in this league; an organiser can merge two members", already.Name)
		}
		m, err := c.claimable(code)
		if err == nil && m == nil {
			m, err = c.add(id, *cmp.Or(name, &a.Name))
		}
		if err == nil {
			m.Player = caller.Player
			c.touch(m)
		}
		return m, err
	})
}
