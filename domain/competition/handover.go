package competition

import (
	"slices"

	"github.com/google/uuid"
)

// Carry gives the acting player what a guest of theirs had in the league. If both have a member, the guest's is left
// unclaimed with its results: only an organiser can say that two members are one.
func (r *Roster) Carry(by Actor, seasons []*Season, guest uuid.UUID) (*RosterChange, error) {
	return r.edit(by, seasons, func(d rosterDraft) (*Member, error) {
		if m := d.OfPlayer(guest); m != nil && d.OfPlayer(by.Player) != nil {
			m.unlink()
			m.FormerPlayer = guest
		}
		for _, m := range d.Members {
			replacePlayer(guest, by.Player, &m.Player, &m.FormerPlayer, &m.PassedPlayer)
		}
		for _, round := range d.eachRound {
			for _, t := range round.Tables {
				t.carry(guest, by.Player)
			}
		}
		return nil, nil
	})
}

func (t *Table) carry(guest, player uuid.UUID) {
	if t.Report != nil && (t.Report.By == guest || t.Report.Objector == guest) {
		t.Report = new(*t.Report) // the season before the change shares it
		replacePlayer(guest, player, &t.Report.By, &t.Report.Objector)
	}
	if slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Entrant == player }) {
		return
	}
	for i := range t.Seats {
		replacePlayer(guest, player, &t.Seats[i].Entrant)
	}
}

func replacePlayer(guest, player uuid.UUID, ids ...*uuid.UUID) {
	for _, id := range ids {
		if *id == guest {
			*id = player
		}
	}
}
