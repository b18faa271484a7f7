package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Reply says whether a member is coming to a round.
type Reply struct {
	Member uuid.UUID
	Coming bool
}

// ReplyOf returns whether a member is coming, or nil if they have not said.
func (r *Round) ReplyOf(member uuid.UUID) *bool {
	if i := slices.IndexFunc(r.Replies, func(reply Reply) bool { return reply.Member == member }); i >= 0 {
		return new(r.Replies[i].Coming)
	}
	return nil
}

// Replied lists the members who said that they are coming, or that they are not.
func (r *Round) Replied(coming bool) (members []uuid.UUID) {
	for _, reply := range r.Replies {
		if reply.Coming == coming {
			members = append(members, reply.Member)
		}
	}
	return members
}

// SetReply says whether a member is coming to a round that is not seated yet. Nil takes their reply back.
func (s *Season) SetReply(by Actor, number int, member uuid.UUID, coming *bool) (*Change, error) {
	return s.editRound(by, number, func(d *Draft, r *Round) error {
		m, err := d.Roster.Find(fault.NotFound, "member_id", member)
		switch old := r.ReplyOf(member); {
		case err != nil:
			return err
		case old != nil && coming != nil && *old == *coming: // a repeat, even if the draw has come between
			return nil
		case r.Seated():
			return fault.LeagueConflict.New("round %d is already seated: tell an organiser, who can reseat it", r.Number)
		case !m.Active():
			return errWithdrawn(m)
		}
		r.removeReply(member)
		if coming != nil {
			r.Replies = append(r.Replies, Reply{Member: member, Coming: *coming})
		}
		return nil
	})
}

func (r *Round) removeReply(member uuid.UUID) {
	r.Replies = slices.DeleteFunc(r.Replies, func(reply Reply) bool { return reply.Member == member })
}

// passReply gives a member the reply of one merged into them, unless they have their own or have withdrawn.
func (r *Round) passReply(from, into *Member) {
	if coming := r.ReplyOf(from.ID); coming != nil && r.ReplyOf(into.ID) == nil && into.Active() {
		r.Replies = append(r.Replies, Reply{Member: into.ID, Coming: *coming})
	}
	r.removeReply(from.ID)
}

// expected lists those who said that they would come or, if nobody has, all who did not decline.
func (s *Season) expected(r *Round) []uuid.UUID {
	if coming := r.Replied(true); len(coming) > 0 {
		return coming
	}
	everyone := s.Roster.active()
	return slices.DeleteFunc(everyone, func(member uuid.UUID) bool { return r.ReplyOf(member) != nil })
}
