package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Unmerge brings back a member who was merged into another, with the places that they had and the results now in them.
// Places given since the merge stay with the other. For a member who is not merged, it changes nothing.
func (r *Roster) Unmerge(by Actor, seasons []*Season, id uuid.UUID) (*RosterChange, error) {
	return r.edit(by, seasons, func(d rosterDraft) (*Member, error) {
		from := d.Member(id)
		if from == nil || from.MergedInto == uuid.Nil {
			return d.Find(fault.NotFound, "member_id", id)
		}
		into := d.Member(from.MergedInto)
		if into.MergedInto != uuid.Nil {
			return nil, errLaterMerge(into)
		}
		from.MergedInto, d.byName = uuid.Nil, nil
		if from.PassedPlayer != uuid.Nil && from.PassedPlayer == into.Player {
			from.Player, from.Banned = into.Player, into.Banned
			into.unlink()
		}
		from.PassedPlayer = uuid.Nil
		for _, season := range d.seasons {
			season.unmergeEntrant(from, into)
		}
		for season, round := range d.eachRound {
			if err := season.unmergeIn(round, from, into); err != nil {
				return nil, err
			}
		}
		if err := d.rename(from, from.Name, true); err != nil { // the name may have been taken since
			return nil, err
		}
		return from, d.keepFinalRankings(from, into)
	})
}

func errLaterMerge(m *Member) error {
	return fault.LeagueConflict.New("the merge of %s came later: undo that one first", m.Name)
}

func (d *Draft) unmergeIn(r *Round, from, into *Member) error {
	i := slices.IndexFunc(r.Merges, func(m Merge) bool { return m.From == from.ID })
	if i < 0 {
		return nil
	}
	m := r.Merges[i]
	r.Merges = slices.Delete(r.Merges, i, i+1)
	for _, later := range r.Merges[i:] {
		if later.Into == into.ID {
			return errLaterMerge(d.Roster.Member(later.From))
		}
	}
	reason := unmergeReason(from, into)
	winner, loser := into, from
	if m.Inherited {
		d.passPlace(r, into.ID, from.ID, Unmerged, reason)
		winner, loser = from, into
	}
	if winner.Active() {
		d.returnTo(r, winner.ID)
	}
	d.restore(r, m, winner.ID, reason)
	// The loser may have withdrawn or returned since the merge.
	switch {
	case loser.Active():
		d.returnTo(r, loser.ID)
	case m.Reclaim:
		r.reclaim(loser.ID)
	default:
		d.withdrawFrom(r, loser.ID)
	}
	return nil
}

// restore undoes giveWay, as far as the table still allows.
func (d *Draft) restore(r *Round, m Merge, winner uuid.UUID, reason string) {
	if m.Vacancy.Member != uuid.Nil {
		r.Vacancies = append(r.Vacancies, m.Vacancy)
	}
	t := r.tableLabelled(m.Table)
	if t == nil {
		return
	}
	if empty := slices.Index(t.Seats, emptySeat(m.Seat.Position)); empty >= 0 {
		t.Seats = slices.Delete(t.Seats, empty, empty+1)
	} else if t.GameID != uuid.Nil || t.seatOf(winner) == nil {
		return // its game began without them, or it is another table under the same label
	}
	t.insertSeat(m.Seat)
	d.record(Unmerged, reason, r, t, Seat{Member: m.Seat.Member}, m.Seat.Result)
}
