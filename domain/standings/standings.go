// Package standings turns a season's matches into its table, with exact arithmetic. The order of the matches does not matter.
package standings

import (
	"cmp"
	"maps"
	"math/big"
	"slices"
	"strconv"

	"github.com/google/uuid"
)

// Record is everything that counts in a season.
type Record struct {
	Matches     []Match
	Byes        []Bye
	Adjustments []Adjustment
}

// Bye is a round that a member sat out.
type Bye struct {
	Round  int
	Member uuid.UUID
}

// Adjustment is a penalty or a bonus.
type Adjustment struct {
	Member uuid.UUID
	Points float64
}

// Match is one table's result.
type Match struct {
	Round   int
	Entries []Entry
}

// Entry is one member's part in a match.
type Entry struct {
	Member uuid.UUID // uuid.Nil for a seat that counts as an opponent but has no row
	Score  int
	LeftAt int // 0 if they stayed; otherwise higher for a later leaver
	NoShow bool
}

// Row is one line of the table.
type Row struct {
	Member      uuid.UUID
	Rank        int
	Played      int
	Wins        int
	Rounds      int // with byes, and no-shows that are losses
	Byes        int
	Points      *big.Rat
	Adjustment  *big.Rat // the part of Points that no round gave
	Average     *big.Rat
	Buchholz    *big.Rat // nil unless it is a tie-break
	Qualified   bool     // false for too few rounds
	TotalScore  int
	BestScore   int
	DecidedBy   Criterion
	appearances []appearance
}

// appearance is what one match, or one bye, brought one member.
type appearance struct {
	match, round, place, score int
	points                     *big.Rat
	won, played                bool
}

// Compute returns the table, best first. Those who share a rank are in the order of their ids.
func Compute(scoring Scoring, record Record) []*Row {
	rows := scoring.gather(record)
	table := slices.SortedFunc(maps.Values(rows), func(a, b *Row) int { return slices.Compare(a.Member[:], b.Member[:]) })
	for _, row := range table {
		row.addUp(scoring)
	}
	if slices.Contains(scoring.TieBreaks, Buchholz) {
		addBuchholz(rows, record)
	}
	first := []Criterion{Points}
	if scoring.RankBy == ByAverage {
		first = []Criterion{MinRounds, Average}
	}
	breakTies(table, 1, append(first, scoring.TieBreaks...))
	for _, row := range table {
		row.appearances = nil // a table may be kept for long
	}
	return table
}

// gather gives a row to each member for whom something counts.
func (s Scoring) gather(record Record) map[uuid.UUID]*Row {
	rows := map[uuid.UUID]*Row{}
	rowOf := func(member uuid.UUID) *Row {
		if rows[member] == nil {
			rows[member] = &Row{Member: member, Adjustment: new(big.Rat)}
		}
		return rows[member]
	}
	places := runningSums(s.Places)
	for i, match := range record.Matches {
		s.award(match, places, func(member uuid.UUID, o appearance) {
			if member != uuid.Nil {
				o.match = i
				rowOf(member).appear(o)
			}
		})
	}
	for i, bye := range record.Byes {
		if s.ByePoints > 0 {
			rowOf(bye.Member).appear(appearance{match: len(record.Matches) + i, round: bye.Round, points: exact(s.ByePoints)})
		} else if row := rows[bye.Member]; row != nil {
			row.Rounds++ // towards the minimum, without lowering their average
		}
		if row := rows[bye.Member]; row != nil {
			row.Byes++
		}
	}
	for _, a := range record.Adjustments {
		row := rowOf(a.Member)
		row.Adjustment.Add(row.Adjustment, exact(a.Points))
	}
	return rows
}

func (r *Row) appear(o appearance) { r.appearances = append(r.appearances, o) }

// exact reads points as the decimal that was typed: 0.1 is a tenth.
func exact(points float64) *big.Rat {
	fraction, _ := new(big.Rat).SetString(strconv.FormatFloat(points, 'f', -1, 64))
	return fraction
}

func runningSums(points []float64) []*big.Rat {
	sums := []*big.Rat{new(big.Rat)}
	for i, p := range points {
		sums = append(sums, new(big.Rat).Add(sums[i], exact(p)))
	}
	return sums
}

func (s Scoring) award(match Match, places []*big.Rat, give func(uuid.UUID, appearance)) {
	field := slices.DeleteFunc(slices.Clone(match.Entries), func(e Entry) bool { return e.NoShow && s.NoShows == NoShowIgnored })
	if len(field) == 1 && len(match.Entries) > 1 {
		return // their only opponents were ignored
	}
	slices.SortFunc(field, FinishingOrder)
	for first, end := range ties(field, FinishingOrder) {
		e, points := field[first], new(big.Rat)
		switch {
		case e.NoShow:
		case s.Method == ByPlace:
			points.Sub(places[min(end, len(places)-1)], places[min(first, len(places)-1)])
			points.Quo(points, big.NewRat(int64(end-first), 1))
		case s.Method == ByShare && len(field) > 1:
			halves := 2*(len(field)-end) + (end - first - 1)
			points.SetFrac64(int64(sharePoints*halves), int64(2*(len(field)-1)))
		}
		for _, e := range field[first:end] {
			o := appearance{round: match.Round, place: first + 1, score: e.Score, points: points, played: !e.NoShow}
			o.won = first == 0 && len(field) > 1 && !e.NoShow
			if s.Method == ByScore {
				o.points = big.NewRat(int64(e.Score), 1)
			}
			give(e.Member, o)
		}
	}
}

// FinishingOrder puts those who stayed first, by score; then leavers, the later ahead; then no-shows.
func FinishingOrder(a, b Entry) int {
	key := func(e Entry) (class, value int) {
		switch {
		case e.NoShow:
			return 2, 0
		case e.LeftAt > 0:
			return 1, e.LeftAt
		}
		return 0, e.Score
	}
	classA, meritA := key(a)
	classB, meritB := key(b)
	return cmp.Or(classA-classB, meritB-meritA)
}

func (r *Row) addUp(scoring Scoring) {
	bestRounds := scoring.BestRounds
	if bestRounds > 0 {
		slices.SortFunc(r.appearances, func(a, b appearance) int {
			return cmp.Or(b.points.Cmp(a.points), b.score-a.score, a.place-b.place, a.round-b.round)
		})
	}
	r.Points = new(big.Rat).Set(r.Adjustment)
	for i, o := range r.appearances {
		if o.played {
			r.Played++
		}
		if bestRounds > 0 && i >= bestRounds {
			continue
		}
		if o.won {
			r.Wins++
		}
		r.Points.Add(r.Points, o.points)
		r.TotalScore, r.BestScore = r.TotalScore+o.score, max(r.BestScore, o.score)
	}
	r.Rounds += len(r.appearances)
	counted := min(len(r.appearances), cmp.Or(bestRounds, r.Rounds))
	r.Average = new(big.Rat).Quo(r.Points, big.NewRat(int64(max(1, counted)), 1))
	r.Qualified = scoring.RankBy != ByAverage || r.Rounds >= max(1, scoring.MinRounds)
}
