package competition

import "github.com/google/uuid"

// RosterChange is the outcome of an action on a league's members.
type RosterChange struct {
	Roster  *Roster // after the action
	Member  *Member // the one that the action was about
	Members []*Member
	Deleted []uuid.UUID
	Seasons []*Change
}

// rosterDraft is a copy of a roster, and of its league's seasons, that an action is changing.
type rosterDraft struct {
	*Roster
	seasons []*Draft
}

func (r *Roster) edit(by Actor, seasons []*Season, action func(rosterDraft) (*Member, error)) (*RosterChange, error) {
	d := rosterDraft{Roster: r.clone()}
	for _, s := range seasons {
		d.seasons = append(d.seasons, s.draft(by, d.Roster))
	}
	m, err := action(d)
	if err != nil {
		return nil, err
	}
	c := &RosterChange{Roster: d.Roster, Member: m, Members: d.changedSince(r)}
	for _, before := range r.Members {
		if d.Member(before.ID) == nil {
			c.Deleted = append(c.Deleted, before.ID)
		}
	}
	for _, season := range d.seasons {
		if err := season.settle(); err != nil {
			return nil, err
		}
		c.Seasons = append(c.Seasons, season.change())
	}
	return c, nil
}

// eachRound visits the rounds of every season.
func (d rosterDraft) eachRound(yield func(*Draft, *Round) bool) {
	for _, season := range d.seasons {
		for _, r := range season.Rounds {
			if !yield(season, r) {
				return
			}
		}
	}
}
