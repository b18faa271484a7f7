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
	Season             *Season // after the action
	Members            []*Member
	Rounds             []RoundChange
	SettingsChanged    bool
	PlanChanged        bool
	AdjustmentsChanged bool
	Log                []Correction
	// Started lists the tables that have just been given a game or a challenge, which the caller must create.
	Started []RoundTable
}

// RoundTable is a table in its round.
type RoundTable struct {
	Round *Round
	Table *Table
}

// RoundChange is a round that differs after an action. Before is nil if it is new, and After if it was deleted.
type RoundChange struct {
	Before, After *Round
}

// Draft is a copy of a season that an action is changing. The change is found by comparing the two,
// so an action has nothing to mark.
type Draft struct {
	*Season
	original *Season
	by       Actor
	log      []Correction
	started  []RoundTable
}

// Edit runs an action on a copy of the season, and returns what it changed. A finished season refuses it.
func (s *Season) Edit(by Actor, action func(*Draft) error) (*Change, error) {
	if s.Finished() {
		return nil, errFinished
	}
	return s.editEvenIfFinished(by, action)
}

func (s *Season) editEvenIfFinished(by Actor, action func(*Draft) error) (*Change, error) {
	d := s.draft(by, s.Roster.clone())
	if err := action(d); err != nil {
		return nil, err
	}
	if err := d.settle(); err != nil {
		return nil, err
	}
	c := d.change()
	c.Members = d.Roster.changedSince(s.Roster)
	return c, nil
}

func (s *Season) editRound(by Actor, number int, action func(*Draft, *Round) error) (*Change, error) {
	return s.Edit(by, inRound(number, action))
}

func inRound(number int, action func(*Draft, *Round) error) func(*Draft) error {
	return func(d *Draft) error {
		r, err := d.Round(number)
		if err != nil {
			return err
		}
		return action(d, r)
	}
}

func (s *Season) editTable(by Actor, ref TableRef, action func(*Draft, *Round, *Table) error) (*Change, error) {
	return s.Edit(by, atTable(ref, action))
}

func atTable(ref TableRef, action func(*Draft, *Round, *Table) error) func(*Draft) error {
	return func(d *Draft) error {
		r, t, err := d.Table(ref)
		if err != nil {
			return err
		}
		return action(d, r, t)
	}
}

func (s *Season) draft(by Actor, roster *Roster) *Draft {
	copied := &Season{Settings: s.Settings, Roster: roster, Plan: s.Plan, Adjustments: slices.Clone(s.Adjustments)}
	copied.Rounds = make([]*Round, len(s.Rounds))
	for i, r := range s.Rounds {
		copied.Rounds[i] = r.clone()
	}
	return &Draft{Season: copied, original: s, by: by}
}

// settle does what follows from any action, so that none has to remember it.
func (d *Draft) settle() error {
	d.closeStaleReports()
	return d.advancePlayoff()
}

func (d *Draft) change() *Change {
	c := &Change{Season: d.Season, PlanChanged: !d.Plan.equal(d.original.Plan), Log: d.log, Started: d.started}
	c.SettingsChanged = d.Playoff != d.original.Playoff || d.Finished() != d.original.Finished() ||
		!slices.Equal(d.Champions, d.original.Champions)
	c.AdjustmentsChanged = !slices.Equal(d.Adjustments, d.original.Adjustments)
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
