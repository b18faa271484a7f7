package competition

import (
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// SeatLatecomer has a member play whoever has the bye, in each round in which they have no place. In a round robin,
// they so meet everyone once. The byes of complete rounds stay, unless they are to be made up. It needs the whole season.
func (s *Season) SeatLatecomer(by Actor, id uuid.UUID, pastRounds bool) (*Change, error) {
	return s.Edit(by, func(d *Draft) error {
		m, err := d.Roster.Find(fault.InvalidValue, "member_id", id)
		if err != nil {
			return err
		} else if !m.Active() {
			return errWithdrawn(m)
		}
		met := map[uuid.UUID]int{}
		for _, r := range d.Rounds {
			waiting := slices.DeleteFunc(slices.Clone(r.Byes), func(other uuid.UUID) bool { return !d.Roster.Member(other).Active() })
			if len(waiting) == 0 || r.InPlayoff() || r.hasPlace(id) || r.Complete() && !pastRounds {
				continue
			}
			opponent := slices.MinFunc(waiting, func(a, b uuid.UUID) int { return met[a] - met[b] })
			met[opponent]++
			r.pairWithBye(opponent, id)
		}
		if len(met) == 0 {
			return fault.LeagueConflict.New("no round has a bye that %s could take: reseat a round, or draw a new one", m.Name)
		}
		return nil
	})
}

// RoundsOf lists the rounds in which a member has a seat.
func (s *Season) RoundsOf(member uuid.UUID) []*Round {
	return slices.DeleteFunc(slices.Clone(s.Rounds), func(r *Round) bool { return r.tableOf(member) == nil })
}

func (r *Round) pairWithBye(waiting, latecomer uuid.UUID) {
	r.removeBye(waiting)
	r.removeVacancy(waiting)
	r.removeVacancy(latecomer)
	r.Vacancies = append(r.Vacancies, Vacancy{Member: waiting}) // so that reseating can give the bye back
	r.addTables([][]uuid.UUID{{waiting, latecomer}})
}

func errWithdrawn(m *Member) error {
	return fault.LeagueConflict.New("%s has withdrawn: bring them back first", m.Name)
}
