package competition

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/schedule"
	"valyum/domain/standings"
)

// Swiss draws one round in which members who have not met, and whose points are close, sit together.
// In pairs, an odd member out has a bye. Like ByStanding, it leaves out the results of rounds that are held back.
type Swiss struct{ TableSize int }

// Draw implements Format.
func (f Swiss) Draw(s *Season, members []uuid.UUID, random *rand.Rand) (Draw, error) {
	points, ranks := s.swissPoints()
	members = slices.Clone(members)
	random.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
	slices.SortStableFunc(members, func(a, b uuid.UUID) int {
		return cmp.Or(cmp.Compare(points[b], points[a]), cmp.Or(ranks[a], unranked)-cmp.Or(ranks[b], unranked))
	})
	byes, contenders := s.byesSoFar(), make([]schedule.Contender, len(members))
	for i, member := range members {
		contenders[i] = schedule.Contender{Points: points[member], Byes: byes[member]}
	}
	tables, bye := schedule.Swiss(contenders, s.meetings(numbered(members)), f.TableSize, random)
	seating := Seating{Tables: membersAt(members, tables)}
	if bye != schedule.NoBye {
		seating.Byes = []uuid.UUID{members[bye]}
	}
	return Draw{Rounds: []Seating{seating}}, nil
}

// swissPoints gives each member's points, or their average if the season ranks by that.
func (s *Season) swissPoints() (points map[uuid.UUID]float64, ranks map[uuid.UUID]int) {
	points, ranks = map[uuid.UUID]float64{}, map[uuid.UUID]int{}
	for _, row := range standings.Compute(s.Scoring, s.counted(MaxRound, false)) {
		exact := row.Points
		if s.Scoring.RankBy == standings.ByAverage {
			exact = row.Average
		}
		points[row.Member], _ = exact.Float64()
		ranks[row.Member] = row.Rank
	}
	return points, ranks
}

func (s *Season) byesSoFar() map[uuid.UUID]int {
	byes := map[uuid.UUID]int{}
	for _, r := range s.Rounds {
		if len(r.Tables) == 0 {
			continue // nobody plays in it, and it may be the one that is being drawn again
		}
		for _, member := range r.Byes {
			if !r.InPlayoff() {
				byes[member]++
			}
		}
	}
	return byes
}
