package competition

import (
	"cmp"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

const maxEntrants = 256

// ErrNoPlayoff refuses to show the playoff of a season that has none.
var ErrNoPlayoff = fault.NotFound.New("the season has no playoff")

// Playoff is a knockout. Its seeds are fixed when it begins, and all else follows from its results: see Bracket.
type Playoff struct {
	Seeds      []uuid.UUID // the best first
	TableSize  int
	Advance    int // from each table
	ThirdPlace bool
	Series     bool // whether a match is a La Gaspésienne
	FirstRound int
	MergedAway []uuid.UUID // the members whose seeds have passed to those whom they were merged into
}

// NewPlayoff asks for a playoff.
type NewPlayoff struct {
	Top        int // how many to take from the standings, if there are no seeds
	Seeds      []uuid.UUID
	TableSize  int
	Advance    int
	ThirdPlace bool
	Series     *bool // nil for the season's kind of match
}

// In returns the settings as they apply to a round, since a playoff has its own kind of match.
func (s Settings) In(r *Round) Settings {
	if r.InPlayoff() {
		s.Series = s.Playoff.Series
	}
	return s
}

// StartPlayoff seeds a playoff and draws its first round. It needs the whole season.
func (s *Season) StartPlayoff(by Actor, request NewPlayoff) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		switch {
		case d.Playoff != nil:
			return fault.LeagueConflict.New("the season already has a playoff")
		case request.TableSize == 2 && request.Advance > 1:
			return fault.InvalidValue.At("advance", "in pairs, only the winner goes on")
		case request.TableSize > 2 && request.ThirdPlace:
			return fault.InvalidValue.At("third_place", "a third-place match is for pairs: at larger tables, the final gives the places")
		}
		seeds, err := d.seeds(request)
		if err != nil {
			return err
		}
		first, err := d.addPlayoffRound(1)
		if err != nil {
			return err
		}
		d.Playoff = &Playoff{
			Seeds: seeds, TableSize: request.TableSize, Advance: request.Advance, ThirdPlace: request.ThirdPlace && len(seeds) >= 4,
			Series: *cmp.Or(request.Series, &d.Series), FirstRound: first.Number,
		}
		return nil
	})
}

func (s *Season) seeds(request NewPlayoff) ([]uuid.UUID, error) {
	count := cmp.Or(len(request.Seeds), request.Top)
	if count < 2 || count > maxEntrants {
		return nil, fault.InvalidValue.At("entrants", "a playoff takes 2 to %d members, not %d", maxEntrants, count)
	}
	if request.Seeds == nil {
		return s.topOfStandings(count)
	}
	if err := s.Roster.checkListed("entrants", request.Seeds); err != nil {
		return nil, err
	}
	for _, id := range request.Seeds {
		if m := s.Roster.Member(id); !m.Active() {
			return nil, errWithdrawn(m)
		}
	}
	return request.Seeds, nil
}

func (s *Season) topOfStandings(count int) (top []uuid.UUID, err error) {
	if err := s.checkSettled(); err != nil {
		return nil, err
	}
	for _, row := range s.rows(s.counted(MaxRound, false)) {
		if row.Who.Active() && len(top) < count {
			top = append(top, row.Member)
		}
	}
	if len(top) < count {
		err = fault.InvalidValue.At("entrants", "the standings fill only %d of the %d places: take fewer, or list the entrants yourself", len(top), count)
	}
	return top, err
}

// DeletePlayoff removes a playoff in which nothing counts, if there is one. The results of its void tables go to the log.
func (s *Season) DeletePlayoff(by Actor) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		var inTheWay []TableRef
		for _, r := range d.playoffRounds() {
			inTheWay = append(inTheWay, d.dropTables(r, func(*Table) bool { return true })...)
			d.undraw(r)
		}
		if len(inTheWay) > 0 {
			return fault.LeagueConflict.New("the playoff has begun: first void %s", latestFirst(inTheWay))
		}
		d.Playoff = nil
		return nil
	})
}

// ReplayMatch sends the results of a playoff's table to the log, and has its members play again.
func (s *Season) ReplayMatch(by Actor, ref TableRef, reason string) (*Change, error) {
	return s.editTable(by, ref, func(d *Draft, r *Round, t *Table) error {
		if !r.InPlayoff() {
			return fault.InvalidValue.At("replay", "only a playoff's match can be replayed: void this table, and seat its players in another round")
		}
		if err := d.setVoid(r, t, true, reason); err != nil {
			return err
		}
		d.dropTables(r, func(other *Table) bool { return other == t })
		return nil
	})
}

func (s *Season) playoffRounds() []*Round {
	return slices.DeleteFunc(slices.Clone(s.Rounds), func(r *Round) bool { return !r.InPlayoff() })
}

func errPlayoffRound(r *Round) error {
	return fault.LeagueConflict.New("round %d follows from the playoff's seeds and results: change those, or delete the playoff", r.Number)
}
