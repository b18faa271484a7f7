package standings_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/standings"
)

// record reads "A200 B150, B1 C- D=, A~-2". A dash is a no-show, "!" marks a leaver, "=" a bye and "~" an adjustment.
func record(text string) (r standings.Record) {
	for round, table := range strings.Split(text, ",") {
		match := standings.Match{Round: round + 1}
		for seat := range strings.FieldsSeq(table) {
			e := standings.Entry{Member: uuid.UUID{seat[0]}, NoShow: seat[1] == '-', LeftAt: strings.Count(seat, "!")}
			_, _ = fmt.Sscan(strings.Trim(seat[1:], "!~"), &e.Score)
			switch seat[1] {
			case '=':
				r.Byes = append(r.Byes, standings.Bye{Round: match.Round, Member: e.Member})
			case '~':
				r.Adjustments = append(r.Adjustments, standings.Adjustment{Member: e.Member, Points: float64(e.Score)})
			default:
				match.Entries = append(match.Entries, e)
			}
		}
		r.Matches = append(r.Matches, match)
	}
	return r
}

func TestStandings(t *testing.T) {
	type scoring = standings.Scoring
	random := rand.New(rand.NewPCG(1, 0))
	for name, c := range map[string]struct {
		choose        func(*scoring)
		matches, want string
	}{
		"shares of four":       {nil, "A4 B3 C2 D1", "1A6points 2B4points 3C2points 4D0points"},
		"a tie counts half":    {nil, "A4 B4 C2", "1A9/2shared 1B9/2shared 3C0points"},
		"not all met":          {nil, "A2 B1, B90 C1, D9 A1", "1B6total_score 2D6total_score 3A6total_score 4C0points"},
		"two who met":          {nil, "A2 B1, B90 C1", "1A6head_to_head 2B6head_to_head 3C0points"},
		"a circle of three":    {nil, "A20 B1, B30 C1, C10 A1", "1B6total_score 2A6total_score 3C6total_score"},
		"three at one table":   {nil, "A3 B2 C1, B99 D99, C90 D1", "1A6head_to_head 2B6head_to_head 3C6head_to_head 4D3points"},
		"fifths add up":        {nil, "A2 B3 C4 D5 E6 F1, A3 B2 C4 D5 E6 F1", "1E12points 2D48/5points 3C36/5points 4A18/5shared 4B18/5shared 6F0points"},
		"leavers come last":    {nil, "A99! B50!! C1", "1C6points 2B3points 3A0points"},
		"a no-show loses":      {nil, "A1 B- C-", "1A6points 2B0shared 2C0shared"},
		"a no-show is ignored": {func(s *scoring) { s.NoShows = standings.NoShowIgnored }, "A2 B1 C-, B5 C-", "1A6points 2B0points"},
		"places, exactly": {
			func(s *scoring) { s.Method, s.Places = standings.ByPlace, []float64{0.3, 0.2, 0.1} },
			"A9 B2 C1 D0, E7 C6 F5 G5", "1A3/10total_score 2E3/10total_score 3C3/10wins 4B1/5points 5F1/20shared 5G1/20shared 7D0points",
		},
		"by score":    {func(s *scoring) { s.Method = standings.ByScore }, "A5 B4, A1 B3", "1B7points 2A6points"},
		"best rounds": {func(s *scoring) { s.BestRounds = 1 }, "A5 B4, A6 B3, B7 C1", "1A6head_to_head 2B6head_to_head 3C0points"},
		"own order": {func(s *scoring) {
			s.TieBreaks = []standings.Criterion{standings.BestScore}
		}, "A2 B1, B90 C1", "1B6best_score 2A6best_score 3C0points"},
		"a bye gives nothing":       {nil, "A2 B1 C=", "1A6points 2B0points"},
		"a bye's points are no win": {func(s *scoring) { s.ByePoints = 6 }, "A2 B1 C=", "1A6wins 2C6wins 3B0points"},
		"a bye is one of the best rounds": {
			func(s *scoring) { s.ByePoints, s.BestRounds = 2.5, 1 }, "A2 B1 C=, B2 D1 A=", "1A6head_to_head 2B6head_to_head 3C5/2points 4D0points",
		},
		"penalties and bonuses": {nil, "A2 B1, A~-4 A~-3 C~1", "1C1points 2B0points 3A-1points"},
		"by average":            {func(s *scoring) { s.RankBy = standings.ByAverage }, "A2 B1, A2 C1, D2 A1", "1D6average 2A12average 3B0shared 3C0shared"},
		"too few rounds": {
			func(s *scoring) { s.RankBy, s.MinRounds = standings.ByAverage, 2 }, "A2 B1, A2 B1, D2 A1", "1A12average 2B0average 3D6min_rounds",
		},
		"a bye without points counts towards the minimum only": {
			func(s *scoring) { s.RankBy, s.MinRounds = standings.ByAverage, 2 }, "A2 B1 C=, C2 B1 A=, D2 A1, A2 D1", "1C6average 2A12average 3D6average 4B0average",
		},
		"a no-show lowers an average": {func(s *scoring) { s.RankBy = standings.ByAverage }, "A2 B1, C1 A-", "1C6average 2A6average 3B0average"},
		"the average of the best rounds": {
			func(s *scoring) { s.RankBy, s.BestRounds = standings.ByAverage, 1 }, "A2 B1, D1 C1 A0", "1A6average 2C9/2shared 2D9/2shared 4B0average",
		},
	} {
		chosen, played := standings.Default(), record(c.matches)
		if c.choose != nil {
			c.choose(&chosen)
		}
		for range 5 {
			random.Shuffle(len(played.Matches), reflect.Swapper(played.Matches))
			var got []string
			for _, row := range standings.Compute(chosen, played) {
				got = append(got, fmt.Sprintf("%d%c%s%s", row.Rank, row.Member[0], row.Points.RatString(), row.DecidedBy))
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("%s: got %v, want %s", name, got, c.want)
				break
			}
		}
	}
}

func TestBuchholz(t *testing.T) {
	scoring := standings.Default()
	scoring.TieBreaks, scoring.ByePoints = []standings.Criterion{standings.Buchholz}, 3
	for name, c := range map[string]struct{ matches, want string }{
		"pairs add the opponents' points":        {"A2 B1, A2 C1, B2 D1, C1 D1", "A9 B15 C15 D9"},
		"a larger table adds their mean":         {"A3 B2 C1", "A3/2 B3 C9/2"},
		"a bye adds one's own":                   {"A2 B1 C=, C2 A1", "C15 A9 B6"},
		"so does a walkover, not to the no-show": {"A2 B-, A2 C1", "A12 C12 B0"},
	} {
		var got []string
		for _, row := range standings.Compute(scoring, record(c.matches)) {
			got = append(got, fmt.Sprintf("%c%s", row.Member[0], row.Buchholz.RatString()))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v, want %s", name, got, c.want)
		}
	}
}
