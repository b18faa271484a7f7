package competition

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Actor is who takes an action, and when.
type Actor struct {
	Player uuid.UUID
	At     time.Time
}

// Change is the outcome of an action on a season.
type Change struct {
	Season      *Season // after the action
	Members     []*Member
	Rounds      []RoundChange
	PlanChanged bool
	Log         []Correction
	// Started lists the tables that have just been given a game or a challenge, which the caller must create.
	Started []StartedTable
}

// StartedTable is a table in its round.
type StartedTable struct {
	Round *Round
	Table *Table
}

// RoundChange is a round that differs after an action. Before is nil if it is new, and After if it was deleted.
type RoundChange struct {
	Before, After *Round
}

// RosterChange is the outcome of an action on a league's members.
type RosterChange struct {
	Roster  *Roster // after the action
	Member  *Member // the one that the action was about
	Members []*Member
	Seasons []*Change
}

// Draft is a copy of a season that an action is changing. The change is found by comparing the two,
// so an action has nothing to mark.
type Draft struct {
	*Season
	original *Season
	by       Actor
	log      []Correction
	started  []StartedTable
}

// Edit runs an action on a copy of the season, and returns what it changed.
func (s *Season) Edit(by Actor, action func(*Draft) error) (*Change, error) {
	d := s.draft(by, s.Roster.clone())
	if err := action(d); err != nil {
		return nil, err
	}
	c := d.change()
	c.Members = d.Roster.changedSince(s.Roster)
	return c, nil
}

func (s *Season) editRound(by Actor, number int, action func(*Draft, *Round) error) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		r, err := d.Round(number)
		if err != nil {
			return err
		}
		return action(d, r)
	})
}

func (s *Season) editTable(by Actor, ref TableRef, action func(*Draft, *Round, *Table) error) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		r, t, err := d.Table(ref)
		if err != nil {
			return err
		}
		return action(d, r, t)
	})
}

func (s *Season) draft(by Actor, roster *Roster) *Draft {
	copied := &Season{Settings: s.Settings, Roster: roster, Plan: s.Plan, Rounds: make([]*Round, len(s.Rounds))}
	for i, r := range s.Rounds {
		copied.Rounds[i] = r.clone()
	}
	return &Draft{Season: copied, original: s, by: by}
}

func (d *Draft) change() *Change {
	c := &Change{Season: d.Season, PlanChanged: !d.Plan.equal(d.original.Plan), Log: d.log, Started: d.started}
	for _, before := range d.original.Rounds {
		if _, kept := d.position(before.Number); !kept {
			c.Rounds = append(c.Rounds, RoundChange{Before: before})
		}
	}
	for _, after := range d.Rounds {
		i, existed := d.original.position(after.Number)
		if !existed {
			c.Rounds = append(c.Rounds, RoundChange{After: after})
		} else if before := d.original.Rounds[i]; !before.equal(after) {
			c.Rounds = append(c.Rounds, RoundChange{Before: before, After: after})
		}
	}
	return c
}

// EnsureRound returns a round, after adding it if need be.
func (d *Draft) EnsureRound(number int) (*Round, error) {
	if number < 1 || number > MaxRound {
		return nil, fault.LimitReached.New("rounds are numbered from 1 to %d", MaxRound)
	}
	i, found := d.position(number)
	if !found {
		d.Rounds = slices.Insert(d.Rounds, i, &Round{Number: number})
	}
	return d.Rounds[i], nil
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
	for _, season := range d.seasons {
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
