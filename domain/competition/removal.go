package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Remove deletes a member for whom nothing counts. One who has results, or who leaves by themselves, stays as a withdrawn name,
// and only their player goes. A player who leaves can return with the join code; one whom an organiser removes needs a claim code.
func (r *Roster) Remove(by Actor, seasons []*Season, id uuid.UUID, organiser bool) (*RosterChange, error) {
	return r.editMember(by, seasons, id, func(d rosterDraft, m *Member) error {
		switch {
		case organiser && !slices.ContainsFunc(seasons, func(s *Season) bool { return s.Participants()[id] }):
			d.delete(m)
			return nil
		case m.Player == uuid.Nil:
			return fault.LeagueConflict.New("%s has results, and so cannot be deleted: withdraw them, or merge them into another member", m.Name)
		}
		m.FormerPlayer = m.Player
		m.unlink()
		m.Withdrawn, m.Removed = true, m.FormerPlayer != by.Player
		d.updateSeats(m)
		return nil
	})
}

// Participants are the members whom a whole season cannot lose: those at a table that has begun, in the playoff,
// with points for a bye or an adjustment, or with any place once it is finished.
func (s *Season) Participants() map[uuid.UUID]bool {
	members := map[uuid.UUID]bool{}
	for _, r := range s.Rounds {
		for _, t := range r.Tables {
			begun := t.Begun()
			for _, seat := range t.Seats {
				members[seat.Member] = members[seat.Member] || begun || s.Finished()
			}
		}
		for _, member := range r.Byes {
			members[member] = members[member] || s.Scoring.ByePoints > 0 && r.counts() || s.Finished()
		}
	}
	for _, a := range s.Adjustments {
		members[s.Adjusted(a).ID] = true
	}
	if s.Playoff != nil {
		for _, member := range s.Playoff.Seeds {
			members[member] = true
		}
	}
	return members
}

// delete takes a member, and those merged into them, out of every round and of the roster.
func (d rosterDraft) delete(m *Member) {
	for _, merged := range d.MergedInto(m.ID) {
		d.delete(merged)
	}
	for _, r := range d.eachRound {
		if r.hasPlace(m.ID) {
			r.vacate(m.ID)
		}
		r.removeVacancy(m.ID)
		r.removeReply(m.ID)
		r.Merges = slices.DeleteFunc(r.Merges, func(merge Merge) bool { return merge.From == m.ID })
	}
	d.Members = slices.DeleteFunc(d.Members, func(other *Member) bool { return other == m })
	delete(d.byID, m.ID)
	d.byName = nil
}
