package integration_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/ids"
)

func board(c *apitest.Client, path string) oapi.Leaderboard {
	return apitest.Read[oapi.Leaderboard](c.Get("/v1/leaderboards/" + path))
}

func TestBestBoard(t *testing.T) {
	s := start(t)
	ann, bob := s.Register("ann"), s.Register("bob")
	var games []oapi.Game
	for range 3 {
		games = append(games, apitest.Finish(ann.Create(nil), ann))
	}
	best := slices.MaxFunc(games, func(a, b oapi.Game) int { return a.Seats[0].Total - b.Seats[0].Total })
	apitest.Finish(bob.Create(JSON{"ranked": false}), bob)
	apitest.Finish(bob.Create(JSON{"variant": "down"}), bob)
	bob.Act(apitest.Begin(nil, ann, bob), "resign", nil)

	row := oapi.LeaderboardRow{Rank: 1, PlayerID: ann.ID, Username: "ann", Name: "ann", Value: float64(best.Seats[0].Total), Games: 3}
	equal(t, "for anyone", board(s.Client, "valyum/simple/best").Items, []oapi.LeaderboardRow{row})
	row.GameID = &best.ID
	equal(t, "for the player", board(ann, "valyum/simple/best?period=all&around=me").Items, []oapi.LeaderboardRow{row})

	bob.Get("/v1/leaderboards/valyum/simple/best?around=me").RefusedAt("not_on_board", "around")
	s.Get("/v1/leaderboards/valyum/simple/best?around=me").Refused("unauthenticated")
	s.Get("/v1/leaderboards/chess/simple/best").RefusedAt("not_found", "ruleset")
	s.Get("/v1/leaderboards/valyum/simple/worst").RefusedAt("not_found", "metric")
	s.Get("/v1/leaderboards/valyum/simple/best?period=soon").RefusedAt("invalid_value", "period")
}

func beat(winner, loser *apitest.Client) oapi.Game {
	return loser.Act(apitest.Begin(nil, winner, loser), "resign", nil)
}

func TestWeek53AndTheTurnOfTheYear(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	for _, at := range []string{"2026-12-27T23:59:00Z", "2026-12-28T00:00:00Z", "2026-12-31T23:59:00Z", "2026-12-31T19:00:00-05:00", "2027-01-03T23:59:00Z", "2027-01-04T00:00:00Z"} {
		when, err := time.Parse(time.RFC3339, at)
		s.Check(err)
		s.Clock.Set(when)
		beat(ann, bob)
	}
	for period, want := range map[string]string{
		"2026-W52": "2026-W52 1 2026-12-28", "2026-W53": "2026-W53 4 2027-01-04", "week": "2027-W01 1 2027-01-11",
		"2026": "2026 3 2027-01-01", "year": "2027 3 2028-01-01", "2026-12": "2026-12 3 2027-01-01", "2027-01": "2027-01 3 2027-02-01",
	} {
		page := board(s.Client, "valyum/simple/wins?period="+period)
		equal(t, period, fmt.Sprint(page.Period, " ", page.Items[0].Value, " ", page.PeriodEnd.Format(time.DateOnly)), want)
	}
	equal(t, "a week that begins in the year before",
		board(s.Client, "valyum/simple/best?period=2026-W01").PeriodStart.Format(time.DateOnly), "2025-12-29")
	for _, path := range []string{"wins?period=2027-W53", "wins?period=2026-W00", "wins?period=2026-13", "wins?period=2026-1", "wins?period=26", "average?period=2026", "rating?period=week"} {
		s.Get("/v1/leaderboards/valyum/simple/"+path).RefusedAt("invalid_value", "period")
	}
	s.Get("/v1/leaderboards/valyum/simple/rating?of=series").RefusedAt("not_found", "metric")
}

func TestEveryListedBoardAnswers(t *testing.T) {
	s := start(t)
	boards := apitest.Read[oapi.BoardList](s.Get("/v1/leaderboards?limit=100")).Items
	equal(t, "boards", len(boards), 2*4*7)
	for _, b := range boards {
		for _, period := range b.Periods {
			equal(t, "period",
				board(s.Client, fmt.Sprintf("%s/%s/%s?of=%s&period=%s", b.Ruleset, b.Variant, b.Metric, b.Of, period)).Period, period)
		}
	}
}

func TestFeedingWinsDoesNotPay(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2027, time.March, 1, 8, 0, 0, 0, time.UTC))
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	beat(ann, s.Guest())
	beat(ann, bob)
	row := board(s.Client, "valyum/simple/rating").Items[0]
	equal(t, "after one win", []any{row.PlayerID, row.Value, row.Games, row.Provisional}, []any{ann.ID, 1138.0, 1, true})
	for range 12 {
		beat(ann, bob)
	}
	row = board(s.Client, "valyum/simple/rating").Items[0]
	equal(t, "at the limit", []any{board(s.Client, "valyum/simple/wins").Items[0].Value, row.Games, row.Provisional},
		[]any{10.0, 10, false})
	s.Clock.Skip(24 * time.Hour)
	beat(ann, bob)
	equal(t, "the next day", board(s.Client, "valyum/simple/wins").Items[0].Value, 11)
}

func TestConcurrentFinishesLoseNoRatingUpdate(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2027, time.March, 1, 8, 0, 0, 0, time.UTC))
	other := s.Replica()
	random := rand.New(rand.NewPCG(1, 0))
	var players []*apitest.Client
	for i := range 6 {
		players = append(players, s.RegisterFast(fmt.Sprint("player", i)))
	}
	var games []oapi.Game
	for _, a := range players {
		for _, b := range players {
			if a != b {
				games = append(games, a.Game(s.StoreNearlyFinished(random, a, b)), a.Game(s.StoreNearlyFinished(random, a, b)))
			}
		}
	}
	got := outcomes(concurrently(len(games), func(i int) *apitest.Response {
		action, move := apitest.NextMove(games[i])
		if i%20 == 0 {
			s.Check(s.App.Ranking.Recount(t.Context(), ids.Parse(players[i/20].ID)))
		}
		return apitest.Mover(games[i], players...).At([]string{s.URL, other.URL}[i%2]).Post(apitest.Path(games[i], "/"+action), move)
	}))
	equal(t, "outcomes", got, map[string]int{"": len(games)})

	// A rebuild applies the games one after another, so it differs from ratings that lost an update.
	live := board(s.Client, "valyum/simple/rating")
	s.Check(s.App.Ranking.Rebuild(t.Context(), func(string, int, int) {}))
	equal(t, "ratings", board(s.Client, "valyum/simple/rating"), live)
	equal(t, "rated games", view.Map(live.Items, func(r oapi.LeaderboardRow) int { return r.Games }), slices.Repeat([]int{20}, 6))
}

func TestVoidingAGameVoidsItsSeriesLater(t *testing.T) {
	s := start(t)
	ann := s.RegisterFast("ann")
	g := apitest.Finish(apitest.BeginSeries(nil, ann), ann)
	_, err := s.App.Ranking.Void(t.Context(), ids.Parse(g.ID))
	s.Check(err)
	apitest.FinishSeries(g, ann)
	equal(t, "boards", []any{ann.Game(g.ID).Voided, board(ann, "valyum/simple/best").Items[0].Games, board(ann, "valyum/simple/best?of=series").Total}, []any{true, 2, 0})
}
