// Package competition has the rules of a league's seasons: the roster, rounds, tables, results and formats.
// It is pure, like package game: an action leaves what it is given as it is, and returns a change or a refusal.
package competition

import (
	"cmp"
	"slices"

	"valyum/domain/fault"
)

// MaxRound is the highest number that a round can have.
const MaxRound = 10_000

// Season is one competition of a league. Its standings are always worked out from its results, so a correction
// is as good as having been right from the start.
//
// An action on one round reads no other, and only the members that it seats, so a caller may leave the rest out.
// From a playoff's first round on, it needs all of those rounds, and the playoff's entrants.
type Season struct {
	Settings
	Roster      *Roster
	Rounds      []*Round // in order
	Plan        Plan
	Adjustments []Adjustment // oldest first
}

func (s *Season) position(number int) (int, bool) {
	return slices.BinarySearchFunc(s.Rounds, number, func(r *Round, number int) int { return cmp.Compare(r.Number, number) })
}

// Round returns a round.
func (s *Season) Round(number int) (*Round, error) {
	if i, found := s.position(number); found {
		return s.Rounds[i], nil
	}
	return nil, fault.NotFound.At("round", "the season has no round %d", number)
}

// NextNumber is the number of the next round to be added.
func (s *Season) NextNumber() int {
	if len(s.Rounds) == 0 {
		return 1
	}
	return s.Rounds[len(s.Rounds)-1].Number + 1
}

// TableRef names a table of a season.
type TableRef struct {
	Round int
	Label string
}

// Table returns a table with its round.
func (s *Season) Table(ref TableRef) (*Round, *Table, error) {
	r, err := s.Round(ref.Round)
	if err != nil {
		return nil, nil, err
	}
	key := TableKey(ref.Label)
	if i := slices.IndexFunc(r.Tables, func(t *Table) bool { return TableKey(t.Label) == key }); i >= 0 {
		return r, r.Tables[i], nil
	}
	return nil, nil, fault.NotFound.At("table", "round %d has no table %q", r.Number, ref.Label)
}
