package league

import (
	"context"

	"github.com/google/uuid"

	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

// Membership is a member in their league, and whether the request that led here was a repeat.
type Membership struct {
	League   League
	Roster   *competition.Roster
	Member   *competition.Member
	Replayed bool
}

// Members returns a league that the reader may see, and a page of its roster.
func (s *Service) Members(ctx context.Context, reader, id uuid.UUID, offset, limit int) (League, *competition.Roster, error) {
	l, err := s.League(ctx, reader, id)
	if err != nil {
		return League{}, nil, err
	}
	members, err := s.store.PageOfMembers(ctx, id, offset, limit)
	return l, competition.NewRoster(members), err
}

type rosterAction func(ctx context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error)

// editRoster takes an action on one member, once for each idempotency key.
func (s *Service) editRoster(ctx context.Context, caller play.Caller, id uuid.UUID, need role, action rosterAction) (ms Membership, err error) {
	var member uuid.UUID
	ms.League, err = s.edit(ctx, caller.Player, id, need, func(ctx context.Context, e *editor) (err error) {
		if ms.Roster, err = s.loadRoster(ctx, id); err != nil {
			return err
		}
		member, ms.Replayed, err = idempotency.FindOrCreate(ctx, s.store, caller.Request, func(ctx context.Context, _ uuid.UUID) (uuid.UUID, error) {
			change, err := action(ctx, e, ms.Roster)
			if err != nil {
				return uuid.Nil, err
			}
			ms.Roster = change.Roster
			return change.Member.ID, e.saveRoster(ctx, change)
		})
		return err
	})
	if err == nil {
		ms.Member, err = ms.Roster.Find(fault.NotFound, "member_id", member)
	}
	return ms, err
}

// withSeasons is for an action on a roster that also changes seats.
func withSeasons(action func(*competition.Roster, []*competition.Season) (*competition.RosterChange, error)) rosterAction {
	return func(ctx context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error) {
		seasons, err := e.loadSeasons(ctx, e.League.ID, roster)
		if err != nil {
			return nil, err
		}
		return action(roster, seasons)
	}
}

// AddMember adds a name, at any point of a season. With namesake, another member may have it too.
func (s *Service) AddMember(ctx context.Context, caller play.Caller, leagueID uuid.UUID, name string, namesake bool) (Membership, error) {
	return s.editRoster(ctx, caller, leagueID, asOrganiser,
		func(_ context.Context, _ *editor, roster *competition.Roster) (*competition.RosterChange, error) {
			return roster.Add(name, namesake)
		})
}

// EditMember changes a member. Members may withdraw themselves; the rest is for organisers.
func (s *Service) EditMember(ctx context.Context, player, leagueID, id uuid.UUID, edit competition.MemberEdit) (Membership, error) {
	onlyWithdraws := edit.Withdrawn != nil && *edit.Withdrawn && edit.Name == nil && !edit.Unclaim
	change := func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
		return roster.EditMember(s.actor(player), seasons, id, edit)
	}
	return s.editRoster(ctx, play.Caller{Player: player}, leagueID, asMember,
		func(ctx context.Context, e *editor, roster *competition.Roster) (*competition.RosterChange, error) {
			if err := e.checkOrganiserOrSelf(roster, id, onlyWithdraws); err != nil {
				return nil, err
			}
			if edit.Withdrawn == nil {
				return change(roster, nil)
			}
			return withSeasons(change)(ctx, e, roster)
		})
}

func (e *editor) checkOrganiserOrSelf(roster *competition.Roster, id uuid.UUID, selfMay bool) error {
	m, err := roster.Find(fault.NotFound, "member_id", id)
	if err == nil && !e.League.RunBy(e.player) && (m.Player != e.player || !selfMay) {
		return fault.Forbidden.New("you may withdraw yourself or leave the league; other changes are for its organisers")
	}
	return err
}

// Merge makes two spellings of one person one member, with the results of both.
func (s *Service) Merge(ctx context.Context, caller play.Caller, leagueID, from, into uuid.UUID) (Membership, error) {
	return s.editRoster(ctx, caller, leagueID, asOrganiser,
		withSeasons(func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
			return roster.Merge(s.actor(caller.Player), seasons, from, into)
		}))
}

// Unmerge brings back a member who was merged into another.
func (s *Service) Unmerge(ctx context.Context, player, leagueID, id uuid.UUID) (Membership, error) {
	return s.editRoster(ctx, play.Caller{Player: player}, leagueID, asOrganiser,
		withSeasons(func(roster *competition.Roster, seasons []*competition.Season) (*competition.RosterChange, error) {
			return roster.Unmerge(s.actor(player), seasons, id)
		}))
}
