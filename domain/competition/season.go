// Package competition has the rules of a league's seasons: the roster, rounds, tables, results and formats.
// It is pure, like package game: an action leaves what it is given as it is, and returns a change or a refusal.
package competition

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/names"
	"valyum/domain/rules"
	"valyum/domain/standings"
)

// MaxRound is the highest number that a round can have.
const MaxRound = 10_000

// Settings are a season's choices. Its ruleset, variant and kind of match never change.
type Settings struct {
	ID       uuid.UUID
	LeagueID uuid.UUID
	Name     string
	Ruleset  string
	Variant  string
	Series   bool // whether a match is a La Gaspésienne
	Scoring  standings.Scoring
}

// Season is one competition of a league. Its standings are always worked out from its results, so a correction
// is as good as having been right from the start.
//
// An action on one round reads no other, and only the members that it seats, so a caller may leave the rest out.
type Season struct {
	Settings
	Roster *Roster
	Rounds []*Round // in order
	Plan   Plan
}

// SettingsEdit lists changes to a season's settings. What is nil stays as it is.
type SettingsEdit struct {
	Name       *string
	Method     *standings.Method
	Places     *[]float64
	BestRounds *int
	TieBreaks  *[]standings.Criterion
	NoShows    *standings.NoShows
}

// NewSettings gives a new season the default scoring, and then its organiser's choices.
func NewSettings(s Settings, edit SettingsEdit) (Settings, error) {
	if err := rules.CheckNames(fault.InvalidValue, s.Ruleset, s.Variant); err != nil {
		return s, err
	}
	s.Scoring = standings.Default()
	return s.With(edit)
}

// With returns the settings after an edit.
func (s Settings) With(edit SettingsEdit) (_ Settings, err error) {
	if s.Name, err = names.Display("name", *cmp.Or(edit.Name, &s.Name)); err != nil {
		return s, err
	}
	old := s.Scoring
	if edit.Places != nil {
		old.Method = standings.ByPlace
	}
	s.Scoring = standings.Scoring{
		Method:     *cmp.Or(edit.Method, &old.Method),
		Places:     *cmp.Or(edit.Places, &old.Places),
		BestRounds: *cmp.Or(edit.BestRounds, &old.BestRounds),
		TieBreaks:  *cmp.Or(edit.TieBreaks, &old.TieBreaks),
		NoShows:    *cmp.Or(edit.NoShows, &old.NoShows),
	}
	if s.Scoring.Method == standings.ByPlace && len(s.Scoring.Places) == 0 {
		return s, fault.InvalidValue.At("scoring.place_points", "give the points for each place, first place first")
	}
	return s, nil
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
