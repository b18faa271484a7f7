package api_test

import (
	"slices"
	"testing"

	"valyum/api/apitest"
	"valyum/api/oapi"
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
