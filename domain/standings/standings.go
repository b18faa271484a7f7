// Package standings turns a season's matches into its table, with exact arithmetic. The order of the matches does not matter.
package standings

import (
	"cmp"
	"math/big"
	"slices"
	"strconv"

	"github.com/google/uuid"
)

// Method says what a match is worth.
type Method string

// The methods.
const (
	ByShare Method = "share"  // sharePoints × the share of opponents beaten, a tie counting half
	ByPlace Method = "places" // a list of points, of which tied players share the mean
	ByScore Method = "score"
)

const sharePoints = 6

// NoShows says what becomes of a member who was seated and did not play.
type NoShows string

// The policies.
const (
	NoShowLoses   NoShows = "loss"   // no points, and the others have beaten them
	NoShowIgnored NoShows = "ignore" // as if they had not been seated
)

// Scoring is a season's choices.
type Scoring struct {
	Method     Method
	Places     []float64
	BestRounds int // 0 for all
	TieBreaks  []Criterion
	NoShows    NoShows
}

// Default is the scoring of a new season.
func Default() Scoring {
	return Scoring{Method: ByShare, TieBreaks: []Criterion{HeadToHead, Wins, TotalScore, BestScore}, NoShows: NoShowLoses}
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
	Points      *big.Rat
	TotalScore  int
	BestScore   int
	DecidedBy   Criterion
	appearances []appearance
}

// appearance is what one match brought one member.
type appearance struct {
	match, round, place, score int
	points                     *big.Rat
	won, played                bool
}

// Compute returns the table, best first. Those who share a rank are in the order of their ids.
func Compute(scoring Scoring, matches []Match) []*Row {
	rows := map[uuid.UUID]*Row{}
	var table []*Row
	places := runningSums(scoring.Places)
	for i, match := range matches {
		scoring.award(match, places, func(member uuid.UUID, o appearance) {
			if member == uuid.Nil {
				return
			}
			if rows[member] == nil {
				rows[member] = &Row{Member: member}
				table = append(table, rows[member])
			}
			o.match = i
			rows[member].appearances = append(rows[member].appearances, o)
		})
	}
	for _, row := range table {
		row.addUp(scoring.BestRounds)
	}
	slices.SortFunc(table, func(a, b *Row) int { return slices.Compare(a.Member[:], b.Member[:]) })
	breakTies(table, 1, append([]Criterion{Points}, scoring.TieBreaks...))
	for _, row := range table {
		row.appearances = nil // a table may be kept for long
	}
	return table
}

// runningSums reads the points as the decimals that were typed: 0.1 is a tenth.
func runningSums(points []float64) []*big.Rat {
	sums := []*big.Rat{new(big.Rat)}
	for i, p := range points {
		exact, _ := new(big.Rat).SetString(strconv.FormatFloat(p, 'f', -1, 64))
		sums = append(sums, exact.Add(exact, sums[i]))
	}
	return sums
}

func (s Scoring) award(match Match, places []*big.Rat, give func(uuid.UUID, appearance)) {
	field := slices.DeleteFunc(slices.Clone(match.Entries), func(e Entry) bool { return e.NoShow && s.NoShows == NoShowIgnored })
	if len(field) == 1 && len(match.Entries) > 1 {
		return // their only opponents were ignored
	}
	slices.SortFunc(field, finishingOrder)
	for first, end := 0, 0; first < len(field); first = end {
		for end < len(field) && finishingOrder(field[first], field[end]) == 0 {
			end++
		}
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

// finishingOrder puts those who stayed first, by score; then leavers, the later ahead; then no-shows.
func finishingOrder(a, b Entry) int {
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

func (r *Row) addUp(bestRounds int) {
	if bestRounds > 0 {
		slices.SortFunc(r.appearances, func(a, b appearance) int {
			return cmp.Or(b.points.Cmp(a.points), b.score-a.score, a.place-b.place, a.round-b.round)
		})
	}
	r.Points = new(big.Rat)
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
}
