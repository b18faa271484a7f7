package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const maxMembers = 50_000

// Member is a name in a league, which a player may claim.
type Member struct {
	ID           uuid.UUID
	Name         string
	Aliases      []string  // earlier names, which files may still use
	Player       uuid.UUID // uuid.Nil until claimed
	ClaimCode    string
	Withdrawn    bool
	Banned       bool      // whether their player is, which withdraws them for as long as it lasts
	FormerPlayer uuid.UUID // who had this member until they left or were removed
	Removed      bool      // by an organiser, so that FormerPlayer cannot return with the league's join code
	MergedInto   uuid.UUID // if set, the member is kept only so that the merge can be undone
	PassedPlayer uuid.UUID // who had this member until the merge gave them the other
}

// Active reports whether the member takes part in draws.
func (m *Member) Active() bool { return !m.Withdrawn && !m.Banned && m.MergedInto == uuid.Nil }

// Claimable reports whether the member's claim code works.
func (m *Member) Claimable() bool { return m.Player == uuid.Nil && m.MergedInto == uuid.Nil }

func (m *Member) equal(other *Member) bool {
	return m.Name == other.Name && slices.Equal(m.Aliases, other.Aliases) && m.Player == other.Player && m.ClaimCode == other.ClaimCode &&
		m.Withdrawn == other.Withdrawn && m.Banned == other.Banned && m.FormerPlayer == other.FormerPlayer &&
		m.Removed == other.Removed && m.MergedInto == other.MergedInto && m.PassedPlayer == other.PassedPlayer
}

// Roster is a league's members.
type Roster struct {
	Members []*Member // oldest first, with those merged away
	byID    map[uuid.UUID]*Member
	byName  map[string][]*Member // built when first needed
}

// NewRoster returns a roster of members, oldest first.
func NewRoster(members []*Member) *Roster {
	r := &Roster{Members: members, byID: make(map[uuid.UUID]*Member, len(members))}
	for _, m := range members {
		r.byID[m.ID] = m
	}
	return r
}

func (r *Roster) clone() *Roster {
	members := make([]*Member, len(r.Members))
	for i, m := range r.Members {
		members[i] = new(*m)
		members[i].Aliases = slices.Clone(m.Aliases)
	}
	return NewRoster(members)
}

func (r *Roster) changedSince(before *Roster) (changed []*Member) {
	for _, m := range r.Members {
		if was := before.Member(m.ID); was == nil || !was.equal(m) {
			changed = append(changed, m)
		}
	}
	return changed
}

// Member returns a member, or nil.
func (r *Roster) Member(id uuid.UUID) *Member { return r.byID[id] }

// Find returns a member who has not been merged away. It refuses any other id with the code given.
func (r *Roster) Find(code fault.Code, field string, id uuid.UUID) (*Member, error) {
	if m := r.byID[id]; m != nil && m.MergedInto == uuid.Nil {
		return m, nil
	}
	return nil, ErrNoMember(code, field)
}

// ErrNoMember refuses an id that is not a member's.
func ErrNoMember(code fault.Code, field string) error {
	return code.At(field, "the league has no such member")
}

// first returns the oldest member who matches, or nil.
func (r *Roster) first(matches func(*Member) bool) *Member {
	if i := slices.IndexFunc(r.Members, matches); i >= 0 {
		return r.Members[i]
	}
	return nil
}

// OfPlayer returns the member that a player has claimed, or nil.
func (r *Roster) OfPlayer(player uuid.UUID) *Member {
	return r.first(func(m *Member) bool { return m.Player == player && player != uuid.Nil })
}

// Current lists the members who have not been merged away.
func (r *Roster) Current() []*Member { return r.MergedInto(uuid.Nil) }

// MergedInto lists the members who were merged directly into one.
func (r *Roster) MergedInto(id uuid.UUID) (merged []*Member) {
	for _, m := range r.Members {
		if m.MergedInto == id {
			merged = append(merged, m)
		}
	}
	return merged
}

// successor follows a member's merges to the one who stands for them now.
func (r *Roster) successor(m *Member) *Member {
	for m.MergedInto != uuid.Nil {
		m = r.byID[m.MergedInto]
	}
	return m
}

func errBanned(m *Member) error {
	return fault.LeagueConflict.New("the account of %s is banned: unlink it to let them play on paper", m.Name)
}
