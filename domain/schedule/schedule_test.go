package schedule_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"valyum/domain/schedule"
)

func mostMeetings(met schedule.Meetings) (most int32) {
	for _, row := range met {
		most = max(most, slices.Max(row))
	}
	return most
}

func TestRoundRobins(t *testing.T) {
	for n := 2; n <= 64; n++ {
		for cycles := 1; cycles <= 2; cycles++ {
			rounds := schedule.RoundRobin(n, cycles == 2)
			met, played := schedule.NoMeetings(n), make([]int, n)
			for _, round := range rounds {
				seated := slices.Sorted(slices.Values(slices.Concat(round...)))
				if len(round) != n/2 || len(slices.Compact(seated)) != n/2*2 {
					t.Fatalf("%d players: the round %v", n, round)
				}
				for _, pair := range round {
					met.Add(pair)
					played[pair[0]]++
					played[pair[1]]++
				}
			}
			for a := range n {
				if byes := len(rounds) - played[a]; byes != cycles*(n%2) || played[a] != cycles*(n-1) ||
					mostMeetings(met) != int32(cycles) {
					t.Fatalf("%d players, %d cycles: player %d has %d byes and meets %v", n, cycles, a, byes, met[a])
				}
			}
		}
	}
}

func TestDrawsSeatEveryoneOnceAtEvenTables(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for n := 2; n <= 64; n++ {
		size := 2 + n%7
		for other := 2; other <= 8; other++ {
			checkRound(t, schedule.InOrder(random.Perm(n), other), n, other)
		}
		checkRound(t, schedule.Draw(schedule.NoMeetings(n), size, nil, random)[0], n, size)
	}
}

func checkRound(t *testing.T, round schedule.Round, n, size int) {
	t.Helper()
	largest, smallest := len(round[0]), len(round[len(round)-1])
	seated := slices.Compact(slices.Sorted(slices.Values(slices.Concat(round...))))
	if len(seated) != n || len(slices.Concat(round...)) != n || largest-smallest > 1 || smallest < 2 || largest > max(size, 3) ||
		(len(round)-1)*size >= n {
		t.Fatalf("%d players at tables of %d: %v", n, size, round)
	}
}

func TestTwentyFourAtTablesOfFourMeetNobodyTwiceInFiveRounds(t *testing.T) {
	for seed := range uint64(20) {
		random, met := rand.New(rand.NewPCG(seed, 0)), schedule.NoMeetings(24)
		var plan []schedule.Round
		for range 5 {
			plan = schedule.Draw(met, 4, plan, random)
			for _, table := range plan[0] {
				met.Add(table)
			}
			plan = plan[1:]
		}
		if mostMeetings(met) != 1 {
			t.Errorf("seed %d: a pair met %d times", seed, mostMeetings(met))
		}
	}
}

func TestADrawFindsTheFewestRepeats(t *testing.T) {
	met := schedule.NoMeetings(8)
	met.Add([]int{0, 1, 2, 3})
	met.Add([]int{4, 5, 6, 7})
	for _, table := range schedule.Draw(met, 4, []schedule.Round{{{0, 1, 2, 3}, {4, 5, 6, 7}}}, rand.New(rand.NewPCG(1, 0)))[0] {
		if fromFirst := len(slices.DeleteFunc(slices.Clone(table), func(p int) bool { return p > 3 })); fromFirst != 2 {
			t.Errorf("the table %v should take two from each earlier one", table)
		}
	}
}
