package competition

import (
	"cmp"
	"maps"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// Placing is one line of a season's ranking.
type Placing struct {
	Rank          int
	Who           *Member
	StandingsRank int // 0 for someone who was only in the playoff
}

// Ranking is the standings or, once the season is finished, the playoff's entrants by how far they went and then the others.
func (s *Season) Ranking() (ranking []Placing) {
	var entrants []uuid.UUID
	if s.Playoff != nil && s.Finished() {
		entrants = s.Bracket(true).places()
	}
	for i, member := range entrants {
		ranking = append(ranking, Placing{Rank: i + 1, Who: s.Roster.Member(member)})
	}
	for _, row := range s.rows(s.counted(MaxRound, false)) {
		if i := slices.Index(entrants, row.Member); i >= 0 {
			ranking[i].StandingsRank = row.Rank
			continue
		}
		placing := Placing{Rank: len(ranking) + 1, Who: row.Who, StandingsRank: row.Rank}
		if last := len(ranking) - 1; last >= len(entrants) && ranking[last].StandingsRank == row.Rank {
			placing.Rank = ranking[last].Rank
		}
		ranking = append(ranking, placing)
	}
	return ranking
}

// places orders the entrants of a playoff that is over: by the round that they reached, their place in it, and their seed.
func (b Bracket) places() (order []uuid.UUID) {
	add := func(member uuid.UUID) {
		if !slices.Contains(order, member) {
			order = append(order, member)
		}
	}
	for _, m := range b.Rounds[len(b.Rounds)-1].Matches { // the final, and then any third-place match
		for _, member := range m.Order {
			add(member)
		}
	}
	for _, round := range slices.Backward(b.Rounds[:len(b.Rounds)-1]) {
		for _, member := range b.finishers(round) {
			add(member)
		}
	}
	return order
}

// finishers orders a round's entrants by their place at their table, and then by seed. No-shows come last.
func (b Bracket) finishers(round BracketRound) []uuid.UUID {
	places := map[uuid.UUID]int{}
	for _, m := range round.Matches {
		for place, member := range m.Order {
			places[member] = place
			if m.ResultOf(member).Status == NoShow {
				places[member] = b.TableSize
			}
		}
	}
	return slices.SortedFunc(maps.Keys(places), func(x, y uuid.UUID) int {
		return cmp.Or(places[x]-places[y], b.SeedOf(x)-b.SeedOf(y))
	})
}

func champions(ranking []Placing) (members []uuid.UUID) {
	for _, placing := range ranking {
		if placing.Rank == 1 {
			members = append(members, placing.Who.ID)
		}
	}
	return members
}

// keepFinalRankings lets a merge, or its undoing, change only the name under which someone has their final rank.
func (d rosterDraft) keepFinalRankings(from, into *Member) error {
	ranks := func(ranking []Placing) map[uuid.UUID]int {
		byMember := map[uuid.UUID]int{}
		for _, placing := range ranking {
			byMember[placing.Who.ID] = placing.Rank
		}
		if rank, ranked := byMember[from.ID]; ranked && byMember[into.ID] == 0 {
			byMember[into.ID] = rank
			delete(byMember, from.ID)
		}
		return byMember
	}
	for _, season := range d.seasons {
		if !season.Finished() {
			continue
		}
		ranking := season.Ranking()
		if !maps.Equal(ranks(ranking), ranks(season.original.Ranking())) {
			return fault.LeagueConflict.New("that would change the final ranking of %s: reopen that season first", season.Name)
		}
		season.Champions = champions(ranking)
	}
	return nil
}
