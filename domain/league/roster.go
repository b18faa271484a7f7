package league

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/names"
)

const maxMembers = 50_000

// Member is a name in a league, which a player may claim.
type Member struct {
	ID        uuid.UUID
	Name      string
	Aliases   []string  // earlier names and merged spellings, which files may still use
	Player    uuid.UUID // uuid.Nil until claimed
	ClaimCode string
	Withdrawn bool
}

// Roster is a league's members. It notes what changes, for the store.
type Roster struct {
	Members []*Member // oldest first
	byID    map[uuid.UUID]*Member
	byName  map[string]*Member
	changed map[uuid.UUID]*Member
	removed []uuid.UUID
}

func newRoster(members []*Member) *Roster {
	r := &Roster{Members: members, byID: map[uuid.UUID]*Member{}, byName: map[string]*Member{}, changed: map[uuid.UUID]*Member{}}
	for _, m := range members {
		r.index(m)
	}
	return r
}

func (r *Roster) index(m *Member) {
	r.byID[m.ID], r.byName[names.PersonKey(m.Name)] = m, m
	for _, alias := range m.Aliases {
		r.byName[names.PersonKey(alias)] = m
	}
}

func (r *Roster) touch(m *Member) {
	r.index(m)
	r.changed[m.ID] = m
}

// Member returns a member, or nil.
func (r *Roster) Member(id uuid.UUID) *Member { return r.byID[id] }

// OfPlayer returns the member that a player has claimed, or nil.
func (r *Roster) OfPlayer(player uuid.UUID) *Member {
	if i := slices.IndexFunc(r.Members, func(m *Member) bool { return m.Player == player }); i >= 0 && player != uuid.Nil {
		return r.Members[i]
	}
	return nil
}

func (r *Roster) named(name string) *Member { return r.byName[names.PersonKey(name)] }

// find refuses, with the code given, an id that is no member's.
func (r *Roster) find(code fault.Code, field string, id uuid.UUID) (*Member, error) {
	if r.byID[id] == nil {
		return nil, code.At(field, "the league has no such member")
	}
	return r.byID[id], nil
}

func (r *Roster) add(id uuid.UUID, name string) (*Member, error) {
	if len(r.Members) >= maxMembers {
		return nil, fault.LimitReached.New("a league has at most %d members", maxMembers)
	}
	m := &Member{ID: id, ClaimCode: ids.NewCode()}
	if err := r.rename(m, name); err != nil {
		return nil, err
	}
	r.Members = append(r.Members, m)
	return m, nil
}

func (r *Roster) rename(m *Member, name string) error {
	name, err := names.Display("name", name)
	if err != nil {
		return err
	}
	switch holder := r.named(name); {
	case holder != nil && holder != m:
		return fault.NameTaken.At("name", "the league already has %s: if that is the same person, use their claim link or merge the two", holder.Name)
	case m.Name != "" && !slices.Contains(m.Aliases, m.Name) && names.PersonKey(name) != names.PersonKey(m.Name):
		m.Aliases = append(m.Aliases, m.Name)
	}
	m.Name = name
	r.touch(m)
	return nil
}

// absorb makes two members one, who answers to the names of both.
func (r *Roster) absorb(into, gone *Member) {
	into.Aliases = append(append(into.Aliases, gone.Name), gone.Aliases...)
	into.Player = cmp.Or(into.Player, gone.Player)
	r.Members = slices.DeleteFunc(r.Members, func(m *Member) bool { return m == gone })
	r.removed = append(r.removed, gone.ID)
	r.touch(into)
}
