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
		replace := func(players ...*uuid.UUID) {
			for _, player := range players {
				if *player == guest {
					*player = by.Player
				}
			}
		}
		for _, m := range d.Members {
			replace(&m.Player, &m.FormerPlayer, &m.PassedPlayer)
		}
		for _, round := range d.eachRound {
			for _, t := range round.Tables {
				if t.Report != nil && (t.Report.By == guest || t.Report.Objector == guest) {
					t.Report = new(*t.Report) // the season before the change shares it
					replace(&t.Report.By, &t.Report.Objector)
				}
				if !slices.ContainsFunc(t.Seats, func(s Seat) bool { return s.Entrant == by.Player }) {
					for i := range t.Seats {
						replace(&t.Seats[i].Entrant)
					}
				}
			}
		}
		return nil, nil
	})
}
