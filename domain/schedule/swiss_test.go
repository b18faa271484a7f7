package schedule_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"valyum/domain/schedule"
)

var fields = flag.Int("fields", 6, "how many random Swiss fields of each kind to check against brute force")

// field is a Swiss tournament between rounds.
type field struct {
	players []schedule.Contender
	met     schedule.Meetings
}

func newField(n int) *field {
	return &field{make([]schedule.Contender, n), schedule.NoMeetings(n)}
}

// randomField has a history that no tournament need have led to. Its points are whole thousandths.
func randomField(n int, random *rand.Rand) *field {
	f := newField(n)
	kind, density := random.IntN(4), random.Float64()
	for a := range n {
		few := float64(random.IntN(4))
		f.players[a].Points = []float64{
			few,
			float64(random.IntN(20_000)-10_000) / 1000,
			float64(random.Int64N(2e10) - 1e10),
			float64(random.IntN(3)-1)*1e10 + few/1000, // the smallest differences beside the largest
		}[kind]
		f.players[a].Byes = 1 + random.IntN(2)
		for b := range a {
			for times := 0; times < 3 && random.Float64() < density; times++ {
				f.met.Add([]int{a, b})
			}
		}
	}
	f.rank()
	return f
}

// rank lists the players best first.
func (f *field) rank() {
	order := listed(len(f.players))
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(f.players[b].Points, f.players[a].Points) })
	ranked := newField(len(order))
	for a, was := range order {
		ranked.players[a] = f.players[was]
		for b, other := range order {
			ranked.met[a][b] = f.met[was][other]
		}
	}
	*f = *ranked
}

// play gives a point for each opponent beaten, and one for a bye.
func (f *field) play(round schedule.Round, bye int, random *rand.Rand) {
	for _, table := range round {
		f.met.Add(table)
		for i, beaten := range random.Perm(len(table)) {
			f.players[table[i]].Points += float64(beaten)
		}
	}
	if bye != schedule.NoBye {
		f.players[bye].Points++
		f.players[bye].Byes++
	}
	f.rank()
}

func (f *field) everyoneHasMet() bool {
	for a, row := range f.met {
		if slices.Contains(row[:a], 0) {
			return false
		}
	}
	return true
}

func listed(n int) []int {
	players := make([]int, n)
	for a := range players {
		players[a] = a
	}
	return players
}

// faults is how a round falls short of each aim, the weightiest first.
type faults struct {
	earlierByes, repeats, placesBelowBye int
	squaredGaps                          *big.Int
	distances                            int
}

func (f *field) faults(round schedule.Round, bye int) faults {
	found, gap := faults{squaredGaps: new(big.Int)}, new(big.Int)
	if bye != schedule.NoBye {
		found.earlierByes, found.placesBelowBye = f.players[bye].Byes, len(f.players)-1-bye
	}
	for _, table := range round {
		for i, a := range table {
			for _, b := range table[:i] {
				gap.SetInt64(int64(math.Round(1000 * (f.players[a].Points - f.players[b].Points))))
				found.squaredGaps.Add(found.squaredGaps, gap.Mul(gap, gap))
				found.repeats += int(f.met[a][b])
				found.distances += max(a-b, b-a)
			}
		}
	}
	return found
}

func (x faults) compare(y faults) int {
	return cmp.Or(x.earlierByes-y.earlierByes, x.repeats-y.repeats, x.placesBelowBye-y.placesBelowBye,
		x.squaredGaps.Cmp(y.squaredGaps), x.distances-y.distances)
}

func tableSizes(round schedule.Round) (sizes []int) {
	for _, table := range round {
		sizes = append(sizes, len(table))
	}
	slices.Sort(sizes)
	return sizes
}

// sizesFor counts a bye as a table of one.
func sizesFor(n, size int) []int {
	if size == 2 {
		return append(slices.Repeat([]int{1}, n%2), slices.Repeat([]int{2}, n/2)...)
	}
	return tableSizes(schedule.InOrder(listed(n), size))
}

// eachRound visits every way to divide n players among tables of some sizes.
func eachRound(n int, sizes []int, visit func(schedule.Round)) {
	var seat func(player int, round schedule.Round)
	seat = func(player int, round schedule.Round) {
		if player == n {
			if slices.Equal(tableSizes(round), sizes) {
				visit(round)
			}
			return
		}
		for t, table := range round {
			if len(table) < slices.Max(sizes) {
				round[t] = append(table, player)
				seat(player+1, round)
				round[t] = table
			}
		}
		if len(round) < len(sizes) {
			seat(player+1, append(round, []int{player}))
		}
	}
	seat(0, nil)
}

func (f *field) bruteForce(size int) (best faults) {
	eachRound(len(f.players), sizesFor(len(f.players), size), func(round schedule.Round) {
		bye := schedule.NoBye
		if t := slices.IndexFunc(round, func(table []int) bool { return len(table) == 1 }); t >= 0 {
			bye = round[t][0]
		}
		if found := f.faults(round, bye); best.squaredGaps == nil || found.compare(best) < 0 {
			best = found
		}
	})
	return best
}

// draw also checks that everyone has one place, at tables of the right sizes, best first.
func (f *field) draw(t testing.TB, size int, random *rand.Rand) (schedule.Round, int) {
	t.Helper()
	round, bye := schedule.Swiss(f.players, f.met, size, random)
	n, places := len(f.players), slices.Clone(round)
	if bye != schedule.NoBye {
		places = append(places, []int{bye})
	}
	if !slices.Equal(slices.Sorted(slices.Values(slices.Concat(places...))), listed(n)) ||
		!slices.Equal(tableSizes(places), sizesFor(n, size)) || !slices.IsSortedFunc(round, slices.Compare) ||
		slices.ContainsFunc(round, func(table []int) bool { return len(table) < 2 || !slices.IsSorted(table) }) {
		t.Fatalf("%d players at tables of %d: %v with the bye %d", n, size, round, bye)
	}
	return round, bye
}

// drawBest also checks that no round is better. It passes no random source, as an exact draw needs none.
func (f *field) drawBest(t *testing.T, size int) (schedule.Round, int) {
	t.Helper()
	round, bye := f.draw(t, size, nil)
	if got, want := f.faults(round, bye), f.bruteForce(size); got.compare(want) != 0 {
		t.Fatalf("%v at tables of %d: %v with the bye %d has the faults %v, want %v", *f, size, round, bye, got, want)
	}
	return round, bye
}

func TestSwissPairsAreTheBestAfterAnyHistory(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for n := 2; n <= 10; n++ {
		for range 8 * *fields {
			randomField(n, random).drawBest(t, 2)
		}
	}
}

func TestSwissPairsAreTheBestUntilEveryoneHasMet(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for n := 2; n <= 10; n++ {
		for range *fields {
			for f, rounds := newField(n), 0; !f.everyoneHasMet(); rounds++ {
				if rounds > 3*n {
					t.Fatalf("%d players have not all met in %d rounds: %v", n, rounds, f.met)
				}
				round, bye := f.drawBest(t, 2)
				f.play(round, bye, random)
			}
		}
	}
}

func TestEightInSwissPairsHaveNoAvoidableRepeatInFiveRounds(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 30 * *fields {
		f := newField(8)
		for range 5 {
			round, bye := f.draw(t, 2, nil)
			if f.faults(round, bye).repeats > 0 && f.bruteForce(2).repeats == 0 {
				t.Fatalf("%v: %v has a repeat", *f, round)
			}
			f.play(round, bye, random)
		}
	}
}

func TestAThousandInSwissPairsAvoidARepeatWhateverItCostsInPoints(t *testing.T) {
	const n = 1000
	f := newField(n)
	for a := range n {
		f.players[a].Points = math.Copysign(1e10, float64(n/2-1-a))
		for b := range a {
			// Each has met everyone but their opposite in the list.
			if a+b != n-1 {
				f.met.Add([]int{a, b})
			}
		}
	}
	if found := f.faults(f.draw(t, 2, nil)); found.repeats != 0 {
		t.Errorf("%d repeats", found.repeats)
	}
}

func TestSmallFieldsGetTheBestSwissTables(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for n := 2; n <= 10; n++ {
		for size := 3; size <= 8; size++ {
			for range *fields {
				f := randomField(n, random)
				f.met.Add(random.Perm(n)[:2])
				f.drawBest(t, size)
			}
		}
	}
}

func TestSwissTablesAreInOrderWhenNobodyHasMet(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for n := 2; n <= 40; n++ {
		for size := 3; size <= 8; size++ {
			f := randomField(n, random)
			f.met = schedule.NoMeetings(n)
			if round, _ := f.draw(t, size, random); !reflect.DeepEqual(round, schedule.InOrder(listed(n), size)) {
				t.Fatalf("%d players at tables of %d: %v", n, size, round)
			}
		}
	}
}

func TestTwentyFourAtSwissTablesOfFourMeetNobodyTwiceInFourRounds(t *testing.T) {
	random, f := rand.New(rand.NewPCG(6, 0)), newField(24)
	for range 4 {
		round, bye := f.draw(t, 4, random)
		f.play(round, bye, random)
	}
	if most := mostMeetings(f.met); most != 1 {
		t.Errorf("a pair met %d times", most)
	}
}

func BenchmarkSwiss(b *testing.B) {
	points := []struct {
		name string
		of   func(random *rand.Rand) float64
	}{
		{"equal", func(*rand.Rand) float64 { return 0 }},
		{"few", func(random *rand.Rand) float64 { return float64(random.IntN(12)) }},
		{"distinct", func(random *rand.Rand) float64 { return random.Float64() * 1e10 }},
		{"skewed", func(random *rand.Rand) float64 { return math.Pow(1e10, random.Float64()) }},
	}
	histories := []struct {
		name    string
		haveMet func(a, b, n int, random *rand.Rand) bool
	}{
		{"nobody", func(int, int, int, *rand.Rand) bool { return false }},
		{"neighbours", func(a, b, n int, _ *rand.Rand) bool { return a-b < n/5 }},
		{"groups", func(a, b, n int, _ *rand.Rand) bool { return a < 2*n/3 || b >= 2*n/3 }},
		{"half", func(_, _, _ int, random *rand.Rand) bool { return random.IntN(2) == 0 }},
		{"nearly-all", func(_, _, n int, random *rand.Rand) bool { return random.IntN(n) > 2 }},
	}
	for _, n := range []int{256, 999, 1000} {
		for _, p := range points {
			for _, history := range histories {
				random, f := rand.New(rand.NewPCG(1, 0)), newField(n)
				for x := range n {
					f.players[x] = schedule.Contender{Points: p.of(random), Byes: random.IntN(2)}
					for y := range x {
						if history.haveMet(x, y, n, random) {
							f.met.Add([]int{x, y})
						}
					}
				}
				slices.SortFunc(f.players, func(x, y schedule.Contender) int { return cmp.Compare(y.Points, x.Points) })
				for _, size := range []int{2, 3, 8} {
					b.Run(fmt.Sprintf("players=%d/size=%d/points=%s/met=%s", n, size, p.name, history.name), func(b *testing.B) {
						for b.Loop() {
							f.draw(b, size, random)
						}
					})
				}
			}
		}
	}
}
