package standings_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/uuid"

	"valyum/domain/standings"
)

// matches reads "A200 B150, B1 C-", where a dash is a no-show and a "!" marks a leaver.
func matches(text string) (list []standings.Match) {
	for round, table := range strings.Split(text, ",") {
		match := standings.Match{Round: round + 1}
		for seat := range strings.FieldsSeq(table) {
			e := standings.Entry{Member: uuid.UUID{seat[0]}, NoShow: seat[1] == '-', LeftAt: strings.Count(seat, "!")}
			_, _ = fmt.Sscan(strings.Trim(seat[1:], "!"), &e.Score)
			match.Entries = append(match.Entries, e)
		}
		list = append(list, match)
	}
	return list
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
	} {
		chosen, played := standings.Default(), matches(c.matches)
		if c.choose != nil {
			c.choose(&chosen)
		}
		for range 5 {
			random.Shuffle(len(played), func(i, j int) { played[i], played[j] = played[j], played[i] })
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
