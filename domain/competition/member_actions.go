package competition

import (
	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/ids"
)

// The actions on a roster that take seasons need all of the league's, with all their rounds.

// Add adds a member, at any point of a season. With namesake, another may have the same name.
func (r *Roster) Add(name string, namesake bool) (*RosterChange, error) {
	return r.edit(Actor{}, nil, func(d rosterDraft) (*Member, error) { return d.add(name, namesake) })
}

// MemberEdit lists changes to a member. What is nil stays as it is.
type MemberEdit struct {
	Name      *string
	Namesake  bool
	Withdrawn *bool
	Unclaim   bool
}

// EditMember changes a member. It needs the seasons only to withdraw them or bring them back.
func (r *Roster) EditMember(by Actor, seasons []*Season, id uuid.UUID, edit MemberEdit) (*RosterChange, error) {
	return r.editMember(by, seasons, id, func(d rosterDraft, m *Member) error {
		if edit.Name != nil {
			if err := d.rename(m, *edit.Name, edit.Namesake); err != nil {
				return err
			}
		}
		if edit.Unclaim {
			m.unlink()
		}
		switch {
		case edit.Withdrawn == nil:
			return nil
		case !*edit.Withdrawn && m.Banned:
			return errBanned(m)
		}
		m.Withdrawn = *edit.Withdrawn
		d.updateSeats(m)
		return nil
	})
}

func (r *Roster) editMember(by Actor, seasons []*Season, id uuid.UUID, action func(rosterDraft, *Member) error) (*RosterChange, error) {
	return r.edit(by, seasons, func(d rosterDraft) (*Member, error) {
		m, err := d.Find(fault.NotFound, "member_id", id)
		if err != nil {
			return nil, err
		}
		return m, action(d, m)
	})
}

// unlink parts a member from their player. If a ban had withdrawn them, they stay withdrawn until they are brought back.
func (m *Member) unlink() {
	m.Withdrawn = m.Withdrawn || m.Banned
	m.Player, m.Banned, m.ClaimCode = uuid.Nil, false, ids.NewCode()
}

// ErrNoCode refuses a code that leads nowhere.
var ErrNoCode = fault.NotFound.At("code", "no league or unclaimed member has this code")

// ErrCodeUsed refuses the claim code of a member who has a player.
var ErrCodeUsed = fault.NotFound.At("code", "this link has already been used: if that was not you, ask an organiser for a new one")

// ErrRemoved refuses the join code to a player whom an organiser has removed.
var ErrRemoved = fault.Forbidden.New("an organiser has removed you from this league: ask them for your own link")

// Accept makes a player a member, by a member's claim code or by the league's join code.
func (r *Roster) Accept(by Actor, code, joinCode, name string) (*RosterChange, error) {
	if m := r.OfPlayer(by.Player); m != nil && (code == joinCode || code == m.ClaimCode) {
		return nil, fault.AlreadyJoined.New("you are already in this league, as %s", m.Name)
	} else if m != nil {
		return nil, fault.AlreadyJoined.New("you are already %s in this league; an organiser can merge two members", m.Name)
	}
	if m := r.first(func(m *Member) bool { return m.ClaimCode == code && m.Claimable() }); m != nil {
		return r.claim(by, m.ID)
	}
	if r.first(func(m *Member) bool { return m.ClaimCode == code && m.Player != uuid.Nil }) != nil {
		return nil, ErrCodeUsed
	}
	if code != joinCode {
		return nil, ErrNoCode
	}
	return r.join(by, name)
}

func (r *Roster) claim(by Actor, id uuid.UUID) (*RosterChange, error) {
	return r.editMember(by, nil, id, func(d rosterDraft, m *Member) error {
		for _, former := range d.Members {
			former.Removed = former.Removed && former.FormerPlayer != by.Player
		}
		m.Player, m.FormerPlayer, m.Removed = by.Player, uuid.Nil, false
		return nil
	})
}

// join gives a player the member that they left, which stays withdrawn until an organiser brings it back, or else a new one.
func (r *Roster) join(by Actor, name string) (*RosterChange, error) {
	if r.first(func(m *Member) bool { return m.Removed && m.FormerPlayer == by.Player }) != nil {
		return nil, ErrRemoved
	}
	return r.edit(by, nil, func(d rosterDraft) (m *Member, err error) {
		if left := d.first(func(m *Member) bool { return m.FormerPlayer == by.Player && d.successor(m).Claimable() }); left != nil {
			left.FormerPlayer = uuid.Nil
			m = d.successor(left)
			m.Player = by.Player
			return m, nil
		}
		// Even an earlier name is refused here, since whoever gives it is probably that member.
		if holders := d.Named(name); len(holders) > 0 {
			return nil, fault.NameTaken.At("name",
				"the league already has %s: if that is you, ask an organiser for your own link; if not, add something to your name", holders[0].Name)
		}
		if m, err = d.add(name, false); err == nil {
			m.Player = by.Player
		}
		return m, err
	})
}

// SetBanned withdraws the member of a player who is banned, or ends that.
func (r *Roster) SetBanned(by Actor, seasons []*Season, player uuid.UUID, banned bool) (*RosterChange, error) {
	return r.edit(by, seasons, func(d rosterDraft) (*Member, error) {
		m := d.OfPlayer(player)
		if m != nil && (banned || m.Banned) {
			m.Banned = banned
			d.updateSeats(m)
		}
		return m, nil
	})
}

// Forget withdraws the members that a player has or had, whose account is being deleted, and erases their names
// with those of the members merged into them. Their results stay.
func (r *Roster) Forget(by Actor, seasons []*Season) (*RosterChange, error) {
	return r.edit(by, seasons, func(d rosterDraft) (*Member, error) {
		for _, m := range d.Members {
			// A member whom they left may have passed to another account since, by a merge.
			if m.Player == by.Player || m.FormerPlayer == by.Player && d.successor(m).Player == uuid.Nil {
				d.forget(m)
			}
		}
		d.byName = nil
		return nil, nil
	})
}

func (d rosterDraft) forget(m *Member) {
	id := m.ID.String()
	m.unlink()
	m.Name, m.Aliases = "Former player "+id[len(id)-6:], nil
	m.Withdrawn, m.FormerPlayer, m.PassedPlayer, m.Removed = true, uuid.Nil, uuid.Nil, false
	d.updateSeats(m)
	for _, merged := range d.MergedInto(m.ID) {
		d.forget(merged)
	}
}
