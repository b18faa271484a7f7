package competition

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/schedule"
)

const (
	maxRoundRobin = 128
	unranked      = maxMembers + 1
)

// Format decides who sits with whom.
type Format interface {
	// Draw seats members in the season's next round, or in the next several. It changes nothing.
	Draw(s *Season, members []uuid.UUID, random *rand.Rand) (Draw, error)
}

// Draw is what a format decides.
type Draw struct {
	Rounds []Seating
	Plan   Plan
}

// Seating is one round's tables and byes.
type Seating struct {
	Tables [][]uuid.UUID
	Byes   []uuid.UUID
}

// Plan is further rounds, by table, that the last draw found could follow it without a repeated opponent.
type Plan [][][]uuid.UUID

func (p Plan) equal(other Plan) bool {
	return slices.EqualFunc(p, other, func(a, b [][]uuid.UUID) bool { return slices.EqualFunc(a, b, slices.Equal) })
}

// Mixed draws one round with as few repeated opponents as it can find.
type Mixed struct{ TableSize int }

// Draw implements Format.
func (f Mixed) Draw(s *Season, members []uuid.UUID, random *rand.Rand) (Draw, error) {
	numbers := numbered(members)
	rounds := schedule.Draw(s.meetings(numbers), f.TableSize, s.Plan.numbered(numbers), random)
	draw := Draw{Rounds: []Seating{{Tables: membersAt(members, rounds[0])}}}
	for _, round := range rounds[1:] {
		draw.Plan = append(draw.Plan, membersAt(members, round))
	}
	return draw, nil
}

func numbered(members []uuid.UUID) map[uuid.UUID]int {
	numbers := map[uuid.UUID]int{}
	for i, member := range members {
		numbers[member] = i
	}
	return numbers
}

// meetings counts how often the numbered members have sat together.
func (s *Season) meetings(numbers map[uuid.UUID]int) schedule.Meetings {
	met := schedule.NoMeetings(len(numbers))
	for _, r := range s.Rounds {
		for _, t := range r.Tables {
			if t.Voided || t.ChallengeID != uuid.Nil {
				continue
			}
			var table []int
			for _, seat := range t.Seats {
				if n, present := numbers[seat.Member]; present && seat.Status != NoShow {
					table = append(table, n)
				}
			}
			met.Add(table)
		}
	}
	return met
}

// numbered returns the plan for package schedule, or nil if it has someone who is not here today.
func (p Plan) numbered(numbers map[uuid.UUID]int) (plan []schedule.Round) {
	for _, tables := range p {
		round := make(schedule.Round, len(tables))
		for i, members := range tables {
			for _, member := range members {
				n, present := numbers[member]
				if !present {
					return nil
				}
				round[i] = append(round[i], n)
			}
		}
		plan = append(plan, round)
	}
	return plan
}

// ByStanding draws one round in which the leaders sit together. Those without a rank come last, and equals in any order.
// It leaves out rounds that are held back, whose results the seating would give away.
type ByStanding struct{ TableSize int }

// Draw implements Format.
func (f ByStanding) Draw(s *Season, members []uuid.UUID, random *rand.Rand) (Draw, error) {
	ranks := s.ranks(MaxRound, false)
	order := random.Perm(len(members))
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(ranks[members[i]], unranked) - cmp.Or(ranks[members[j]], unranked)
	})
	return Draw{Rounds: []Seating{{Tables: membersAt(members, schedule.InOrder(order, f.TableSize))}}}, nil
}

// RoundRobin draws the rounds in which every two members meet once, or twice.
type RoundRobin struct{ Double bool }

// Draw implements Format.
func (f RoundRobin) Draw(s *Season, members []uuid.UUID, _ *rand.Rand) (Draw, error) {
	if len(members) < 2 || len(members) > maxRoundRobin {
		return Draw{}, fault.InvalidValue.At("member_ids", "a round robin takes 2 to %d members, not %d", maxRoundRobin, len(members))
	}
	draw := Draw{Plan: s.Plan}
	for _, pairs := range schedule.RoundRobin(len(members), f.Double) {
		tables := membersAt(members, pairs)
		seated := slices.Concat(tables...)
		byes := slices.DeleteFunc(slices.Clone(members), func(m uuid.UUID) bool { return slices.Contains(seated, m) })
		draw.Rounds = append(draw.Rounds, Seating{Tables: tables, Byes: byes})
	}
	return draw, nil
}

func membersAt(members []uuid.UUID, round schedule.Round) [][]uuid.UUID {
	tables := make([][]uuid.UUID, len(round))
	for i, table := range round {
		for _, n := range table {
			tables[i] = append(tables[i], members[n])
		}
	}
	return tables
}
