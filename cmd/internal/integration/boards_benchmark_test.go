package integration_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

// timeRequest sends a request without the contract check, whose cost is not the server's.
func timeRequest(b *testing.B, c *apitest.Client, method, path string, body any) time.Duration {
	request, err := c.Request(method, path, body)
	began := time.Now()
	var response *http.Response
	if err == nil {
		response, err = http.DefaultClient.Do(request)
	}
	if err != nil {
		b.Error(err)
		return 0
	}
	defer response.Body.Close()
	if answer, err := io.ReadAll(response.Body); err != nil || response.StatusCode != http.StatusOK {
		b.Errorf("%s: %s %s %v", path, response.Status, answer, err)
	}
	return time.Since(began)
}

func median(durations []time.Duration) float64 {
	return slices.Sorted(slices.Values(durations))[len(durations)/2].Seconds()
}

// BenchmarkFinishesAtOnce sends the last move of 1,000 rated games together, while another game is played.
func BenchmarkFinishesAtOnce(b *testing.B) {
	const games = 1000
	for b.Loop() {
		s := apitest.Start(b)
		random := rand.New(rand.NewPCG(1, 0))
		finishers := make([]func(), games)
		for i := range finishers {
			one, two := s.RegisterFast(fmt.Sprint("one", i)), s.RegisterFast(fmt.Sprint("two", i))
			g := one.Game(s.StoreNearlyFinished(random, one, two))
			action, move := apitest.NextMove(g)
			finishers[i] = func() { timeRequest(b, apitest.Mover(g, one, two), http.MethodPost, apitest.Path(g, "/"+action), move) }
		}
		bystander := s.Guest()
		other := oapi.Game{}

		var group sync.WaitGroup
		began, done := time.Now(), make(chan time.Duration, 1)
		for _, finish := range finishers {
			group.Go(finish)
		}
		go func() { group.Wait(); done <- time.Since(began) }()
		var moves []time.Duration
		for len(done) == 0 {
			if other.Turn == nil {
				other = bystander.Create(JSON{"variant": "balconny", "seats": slices.Repeat([]JSON{{"name": "Table guest"}}, 8)})
			}
			sent := time.Now()
			other = apitest.Step(other, bystander)
			moves = append(moves, time.Since(sent))
		}
		if total := board(s.Client, "valyum/simple/rating").Total; total != 2*games {
			b.Fatalf("%d players are rated", total)
		}
		b.ReportMetric((<-done).Seconds(), "s-to-answer-all")
		b.ReportMetric(float64(len(moves)), "other-moves")
		b.ReportMetric(1000*median(moves), "other-median-ms")
		b.ReportMetric(1000*slices.Max(moves).Seconds(), "other-slowest-ms")
	}
	b.ReportMetric(0, "ns/op")
}

// filledBoards puts players on a best and an average board, with bell-shaped values.
func filledBoards(b *testing.B, players int) (s *apitest.Service, middle map[string][]string) {
	s = apitest.Start(b)
	conn := storetest.Connect(b, s.DatabaseURL)
	for _, sql := range []string{
		fmt.Sprintf(`insert into players (id, username, username_key, name, created_at)
			select md5(n::text)::uuid, 'player' || n, 'player' || n, 'Player ' || n, now() from generate_series(1, %d) n`, players),
		`select setseed(0.5)`,
		`insert into board_entries select id, 'valyum/simple/game/' || metric || '/all',
				scale * (120 + 60 * (random() + random() + random())), 5, 0, null, false, true
			from players, (values ('best', 1), ('average', 10)) m (metric, scale)`,
		`vacuum analyze`,
	} {
		_, err := conn.Exec(b.Context(), sql)
		s.Check(err)
	}
	s.Check(s.Store.RecountValues(b.Context()))
	middle = map[string][]string{}
	for metric, value := range map[string]int{"best": 210, "average": 2100} {
		var players []string
		s.Check(conn.QueryRow(b.Context(), `select array_agg(player_id::text) from board_entries where board like '%/' || $1 || '/all' and value = $2`, metric, value).Scan(&players))
		middle[metric] = players
	}
	return s, middle
}

// BenchmarkBoardSize reads two sizes of board in turn, and reports the medians of the larger as ratios to the smaller.
func BenchmarkBoardSize(b *testing.B) {
	small, smallMiddle := filledBoards(b, 100_000)
	large, largeMiddle := filledBoards(b, 1_000_000)
	random := rand.New(rand.NewPCG(1, 0))
	for _, metric := range []string{"best", "average"} {
		for _, around := range []bool{false, true} {
			read := func(b *testing.B, s *apitest.Service, middle []string) time.Duration {
				query := "limit=100"
				if around {
					query = "limit=11&around=" + middle[random.IntN(len(middle))]
				}
				return timeRequest(b, s.Client, http.MethodGet, "/v1/leaderboards/valyum/simple/"+metric+"?"+query, nil)
			}
			b.Run(fmt.Sprintf("%s/around=%v", metric, around), func(b *testing.B) {
				var onSmall, onLarge []time.Duration
				for b.Loop() {
					onSmall, onLarge = append(onSmall, read(b, small, smallMiddle[metric])), append(onLarge, read(b, large, largeMiddle[metric]))
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(1000*median(onLarge), "ms-at-1M")
				b.ReportMetric(median(onLarge)/median(onSmall), "1M/100k")
			})
		}
	}
}
