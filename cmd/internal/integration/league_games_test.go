package integration_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/cmd/internal/apitest"
)

// onlineClub has a registered player for each member.
func onlineClub(s *apitest.Service, season JSON, members ...string) (c *club, players []*apitest.Client) {
	c = newClub(s.RegisterFast("org"), season, members...)
	for _, name := range members {
		players = append(players, c.claim(s.RegisterFast("player"+name), name))
	}
	return c, players
}

// startAt starts the game of a table of round 1.
func (c *club) startAt(by *apitest.Client, label string, body JSON) oapi.Game {
	for _, table := range apitest.Read[oapi.Round](by.Post(c.table(1, label, "game"), body)).Tables {
		if table.Table == label {
			return by.Game(*table.GameID)
		}
	}
	return oapi.Game{}
}

func (c *club) closeNow(s *apitest.Service) {
	c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"closes_at": s.Clock.Now()}).OK()
	s.Sweep()
}

func resultsOf(s *apitest.Service, player *apitest.Client) []oapi.Result {
	return apitest.Read[oapi.ResultList](s.Get("/v1/players/" + player.ID + "/results")).Items
}

func TestNobodyWinsATableAtWhichNobodyThrew(t *testing.T) {
	for seating, match := range map[string]string{"A B": "game", "A B C": "series"} {
		t.Run(seating, func(t *testing.T) {
			s := start(t)
			c, players := onlineClub(s, JSON{"match": match}, strings.Fields(seating)...)
			c.seat(seating)
			g := c.startAt(c.Client, "1", JSON{})
			c.closeNow(s)
			for i, seat := range c.round(1).Tables[0].Seats {
				equal(t, seat.Name, []any{seat.Result.Status, c.standings("")[i].Points, len(resultsOf(s, players[i]))},
					[]any{oapi.ResultStatusNoShow, 0.0, 0})
			}
			s.CheckLog(c.Client, g.ID)
		})
	}
}

func TestALeagueSeatThatNeverThrewHasNoRankedResult(t *testing.T) {
	type table struct {
		*club
		service *apitest.Service
		players []*apitest.Client // in order of play
		game    oapi.Game
	}
	for name, test := range map[string]struct {
		end  func(table)
		want string // for each player: their status and number of ranked results
	}{
		"closed after one throw": {func(x table) {
			apitest.Step(x.game, x.players...)
			x.closeNow(x.service)
		}, "unfinished 1, no_show 0, no_show 0"},
		"timed out": {func(x table) {
			x.service.Advance(25 * time.Hour)
			x.service.Advance(25 * time.Hour)
		}, "no_show 0, no_show 0, unfinished 0"},
		"resigned": {func(x table) {
			apitest.Step(x.game, x.players...)
			x.players[1].Act(x.game, "resign", nil)
			x.players[0].Act(x.game, "resign", nil)
		}, "left 1, no_show 0, unfinished 0"},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			c, players := onlineClub(s, nil, "A", "B", "C")
			c.seat("A B C")
			g := c.startAt(c.Client, "1", JSON{})
			first := g.Turn.Seat
			test.end(table{c, s, append(players[first:3:3], players[:first]...), g})
			var got []string
			for i := range 3 {
				seat := (first + i) % 3
				got = append(got, fmt.Sprint(c.round(1).Tables[0].Seats[seat].Result.Status, " ", len(resultsOf(s, players[seat]))))
			}
			equal(t, "results", strings.Join(got, ", "), test.want)
			s.CheckLog(c.Client, g.ID)
		})
	}
}

func TestTheGamesOfASeriesThatTheServerPlaysAloneAreNotRanked(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, JSON{"match": "series"}, "A", "B")
	c.seat("A B")
	g := c.startAt(c.Client, "1", JSON{})
	for range 4 {
		g = apitest.Step(g, players...)
	}
	c.closeNow(s)
	results := resultsOf(s, players[0])
	equal(t, "ranked games", []any{len(results), results[0].Total}, []any{1, c.Game(g.ID).Seats[0].Total})
}

func TestAFormerKeeperCannotChangeTheSheet(t *testing.T) {
	for name, change := range map[string]JSON{"withdrawn": {"withdrawn": true}, "unlinked": {"unclaim": true}} {
		t.Run(name, func(t *testing.T) {
			c, players := onlineClub(start(t), nil, "A", "B")
			c.seat("A B")
			keeper := players[0]
			g := keeper.KeepScore(c.startAt(keeper, "1", JSON{"dice": "real"}), 20, 10)
			c.Do(http.MethodPatch, c.league+"/members/"+c.member("A").ID, change).OK()
			corrections := apitest.Path(g, "/corrections")
			keeper.Post(corrections, JSON{"version": g.Version, "seat": 1, "box": "chance", "points": 30}).Refused("forbidden")
			keeper.Post(corrections, JSON{"version": g.Version, "take_back": true}).Refused("forbidden")
			equal(t, "standings", c.summary(""), "A 6/20, B 0/10")
		})
	}
}

func TestAnAbandonedSheet(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B")
	keeper := players[0]
	c.seat("A B")
	keep := func() oapi.Game { return c.startAt(keeper, "1", JSON{"dice": "real"}) }
	for _, canceller := range []*apitest.Client{keeper, c.Client} {
		g := keep()
		players[1].Post(apitest.Path(g, "/cancel"), nil).Refused("forbidden")
		equal(t, "cancelled", canceller.Act(g, "cancel", nil).Status, oapi.StatusCancelled)
		equal(t, "the table is free", c.round(1).Tables[0].GameID, nil)
		s.CheckLog(keeper, g.ID)
	}

	g := keep()
	c.enter(1, "1", "", map[string]int{"A": 200}).OK()
	equal(t, "with one total typed", keeper.Game(g.ID).Status, oapi.StatusActive)
	c.enter(1, "1", "", map[string]int{"B": 150}).OK()
	equal(t, "with both", []any{keeper.Game(g.ID).Status, len(gameIDs(keeper, "/v1/me/turns")), c.summary("")},
		[]any{oapi.StatusCancelled, 0, "A 6/200, B 0/150"})
}

func TestAKeeperWhoDeletesTheirAccountDecidesNoTable(t *testing.T) {
	c, players := onlineClub(start(t), nil, "A", "B", "C")
	c.seat("A B C")
	c.startAt(players[0], "1", JSON{"dice": "real"})
	players[0].Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "the table", []string{c.seating(1), c.summary("")}, []string{"1: B, C", ""})
}

func TestAClearedTotalGivesWayToTheGamesResult(t *testing.T) {
	c, players := onlineClub(start(t), nil, "A", "B")
	c.seat("A B")
	g := c.startAt(c.Client, "1", JSON{})
	clearTotal := func(name string) {
		c.Do(http.MethodPatch, c.table(1, "1", "results"),
			JSON{"results": []JSON{{"member_id": c.member(name).ID}}, "reason": "wrong table"}).OK()
	}
	c.enter(1, "1", "", map[string]int{"A": 200, "B": 201}).OK()
	clearTotal("A")
	g = apitest.Finish(g, players...)
	clearTotal("B")
	played := fmt.Sprintf("1: A %d, B %d", g.Seats[0].Total, g.Seats[1].Total)
	equal(t, "cleared before and after the end", c.seating(1), played)
	c.enter(1, "1", "wrong table", map[string]int{"A": 300}).OK()
	clearTotal("A")
	equal(t, "typed and cleared after the end", c.seating(1), played)
}

func TestAChallengeEntryCountsAfterItsPlayerHasLeft(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B")
	id := *c.draw(JSON{"challenge": true, "closes_at": s.Clock.Now().Add(time.Hour)}).Tables[0].ChallengeID
	g := enter(players[0], id, JSON{})
	c.Do(http.MethodPatch, c.league+"/members/"+c.member("A").ID, JSON{"unclaim": true}).OK()
	g = apitest.Finish(g, players[0])
	s.Advance(2 * time.Hour)
	equal(t, "standings", c.summary(""), fmt.Sprintf("A 6/%d, B 0/0", g.Seats[0].Total))
}

func TestCancellingASheetHidesNoLoss(t *testing.T) {
	c, players := onlineClub(start(t), JSON{"match": "series"}, "A", "B")
	c.seat("A B")
	keeper := players[0]
	second := keeper.Game(*keeper.KeepScore(c.startAt(keeper, "1", JSON{"dice": "real"}), 10, 20).NextGameID)
	c.withdraw("A", true)
	keeper.Act(second, "cancel", nil)
	var log []string
	for _, l := range apitest.Read[oapi.LoggedCorrectionList](c.Get(c.season + "/corrections")).Items {
		log = append(log, fmt.Sprint(l.ByName, " ", l.Action, " ", l.Name, " ", optional.Value(l.Old).Score))
	}
	equal(t, "log", log, []string{"playerA withdrew A 0", "playerA removed B 20", "playerA removed A 10"})
	equal(t, "the keeper", c.round(1).Tables[0].Seats[0].Result.Status, oapi.ResultStatusNoShow)
}

func TestLeavingABlankSheetIsANoShow(t *testing.T) {
	c, players := onlineClub(start(t), JSON{"scoring": JSON{"no_shows": "ignore"}}, "A", "B")
	c.seat("A B")
	players[1].Act(c.startAt(c.Client, "1", JSON{"dice": "real"}), "resign", nil)
	equal(t, "the leaver, and the standings", []any{c.round(1).Tables[0].Seats[1].Result.Status, c.summary("")},
		[]any{oapi.ResultStatusNoShow, ""})
}

func TestASheetOutlivesTheAccountOfSomeoneAtItsTable(t *testing.T) {
	c, players := onlineClub(start(t), nil, "A", "B")
	c.seat("A B")
	g := c.startAt(c.Client, "1", JSON{"dice": "real"})
	players[1].Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "standings", c.summary(""), "")
	c.KeepScore(c.Game(g.ID), 10, 20)
	equal(t, "the winner's total", c.standings("")[0].TotalScore, 20)
}

func TestOnlyActiveMembersAtATableThatStandsEnterAChallenge(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B", "C")
	id := *c.draw(JSON{"challenge": true, "closes_at": s.Clock.Now().Add(time.Hour)}).Tables[0].ChallengeID
	try := func(player *apitest.Client) *apitest.Response {
		return player.Post("/v1/challenges/"+id+"/entries", JSON{})
	}

	c.withdraw("A", true)
	try(players[0]).Refused("forbidden")
	c.withdraw("A", false)
	try(players[0]).OK()

	c.Do(http.MethodDelete, c.league+"/members/"+c.member("B").ID, nil).OK()
	try(players[1]).Refused("forbidden")

	c.void("1")
	try(players[2]).Refused("forbidden")
}
