package schedule

import (
	"math/rand/v2"
	"slices"
)

const (
	// horizon is how many rounds a draw plans. A round that is best by itself can leave no good one for later.
	horizon = 6
	// maxPairsExamined bounds one search, in pairs looked at.
	maxPairsExamined = 20_000_000
	// tabuTenure is about how many steps a player who was moved stays where they are.
	tabuTenure = 3
)

// Meetings counts how often each two players have sat together.
type Meetings [][]int32

// NoMeetings is for n players who have not met.
func NoMeetings(n int) Meetings {
	met := make(Meetings, n)
	for i := range met {
		met[i] = make([]int32, n)
	}
	return met
}

// Add counts one table.
func (met Meetings) Add(table []int) {
	for _, a := range table {
		met.change(a, table, 1)
	}
}

// change counts a's meetings with a table, from a's side only.
func (met Meetings) change(a int, table []int, by int32) {
	for _, b := range table {
		if a != b {
			met[a][b] += by
		}
	}
}

// Draw seats all the players, at tables as InOrder sizes them, with as few repeated opponents as it can find.
// The first round is the one to play. Any others can follow it without a repeat: pass them as the next draw's plan.
func Draw(met Meetings, size int, plan []Round, random *rand.Rand) []Round {
	fresh := func() Round { return InOrder(random.Perm(len(met)), size) }
	if len(plan) > 0 && sameShape(plan[0], fresh()) {
		if s := newSearch(met, plan, random); s.repeats == 0 {
			return plan
		}
	}
	best, repeats := newSearch(met, []Round{fresh()}, random).run()
	for repeats == 0 && len(best) < horizon && len(best)*(size-1) < len(met)-1 {
		var longer []Round
		longer, repeats = newSearch(met, append(best, fresh()), random).run()
		if repeats == 0 {
			best = longer
		}
	}
	return best
}

func sameShape(a, b Round) bool {
	return slices.EqualFunc(a, b, func(x, y []int) bool { return len(x) == len(y) })
}

// search is a tabu search that swaps players between the tables of a round.
type search struct {
	met           Meetings // the past and the rounds planned
	rounds        []Round
	repeats       int // each meeting of a pair costs as many as came before it, so a third is worse than a second
	random        *rand.Rand
	tabuUntil     [][]int // by round and player: the step from which they may move again
	pairsExamined int
}

type seat struct{ round, table, chair int }

func newSearch(past Meetings, rounds []Round, random *rand.Rand) *search {
	s := &search{met: NoMeetings(len(past)), rounds: clone(rounds), random: random}
	for i := range past {
		copy(s.met[i], past[i])
	}
	for _, round := range s.rounds {
		s.tabuUntil = append(s.tabuUntil, make([]int, len(past)))
		for _, table := range round {
			for i, a := range table {
				s.repeats += s.meetingsAt(a, table[:i], a)
			}
			s.met.Add(table)
		}
	}
	return s
}

func clone(rounds []Round) []Round {
	cloned := make([]Round, len(rounds))
	for r, round := range rounds {
		for _, table := range round {
			cloned[r] = append(cloned[r], slices.Clone(table))
		}
	}
	return cloned
}

// meetingsAt counts a's meetings with those at a table, leaving one of them out.
func (s *search) meetingsAt(a int, table []int, without int) (meetings int) {
	s.pairsExamined += len(table)
	for _, b := range table {
		if b != without {
			meetings += int(s.met[a][b])
		}
	}
	return meetings
}

func (s *search) run() (best []Round, repeats int) {
	best, repeats = clone(s.rounds), s.repeats
	for step := 1; repeats > 0 && s.pairsExamined < maxPairsExamined && len(s.rounds[0]) > 1; step++ {
		if from, to, delta, found := s.bestSwap(step, repeats); found {
			s.swap(from, to, step)
			s.repeats += delta
			if s.repeats < repeats {
				best, repeats = clone(s.rounds), s.repeats
			}
		}
	}
	return best, repeats
}

// seatsWithRepeats returns some of the seats whose player meets someone there more than once.
func (s *search) seatsWithRepeats() []seat {
	const maxSeats = 16
	var seats []seat
	for r, round := range s.rounds {
		for t, table := range round {
			for chair, a := range table {
				if s.meetingsAt(a, table, a) >= len(table) {
					seats = append(seats, seat{r, t, chair})
				}
			}
		}
	}
	s.random.Shuffle(len(seats), func(i, j int) { seats[i], seats[j] = seats[j], seats[i] })
	return seats[:min(maxSeats, len(seats))]
}

func (s *search) bestSwap(step, bestRepeats int) (from, to seat, delta int, found bool) {
	equals := 0
	for _, here := range s.seatsWithRepeats() {
		round, tabuUntil := s.rounds[here.round], s.tabuUntil[here.round]
		home := round[here.table]
		a := home[here.chair]
		for t, away := range round {
			for chair := 0; chair < len(away) && t != here.table; chair++ {
				b := away[chair]
				gained := s.meetingsAt(a, away, b) + s.meetingsAt(b, home, a)
				// The counts include this round's own meetings, which are not repeats.
				lost := s.meetingsAt(a, home, a) + s.meetingsAt(b, away, b) - (len(home) - 1) - (len(away) - 1)
				d := gained - lost
				if tabu := tabuUntil[a] > step || tabuUntil[b] > step; tabu && s.repeats+d >= bestRepeats || found && d > delta {
					continue
				}
				equals++
				if !found || d < delta {
					equals = 1
				}
				if s.random.IntN(equals) == 0 {
					from, to, delta, found = here, seat{here.round, t, chair}, d, true
				}
			}
		}
	}
	return from, to, delta, found
}

func (s *search) swap(from, to seat, step int) {
	home, away := s.rounds[from.round][from.table], s.rounds[to.round][to.table]
	count := func(by int32) {
		for _, table := range [][]int{home, away} {
			for _, a := range table {
				s.met.change(a, table, by)
			}
		}
	}
	count(-1)
	home[from.chair], away[to.chair] = away[to.chair], home[from.chair]
	count(+1)
	for _, moved := range []int{home[from.chair], away[to.chair]} {
		s.tabuUntil[from.round][moved] = step + 1 + s.random.IntN(2*tabuTenure)
	}
}
