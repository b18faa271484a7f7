package integration_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

// cup is a club whose members are named by their seeds, with a playoff of them all.
func cup(organiser *apitest.Client, entrants int, playoff JSON) *club {
	var names []string
	for seed := 1; seed <= entrants; seed++ {
		names = append(names, fmt.Sprint("S", seed))
	}
	c := newClub(organiser, nil, names...)
	playoff["entrants"] = view.Map(c.members(), func(m oapi.Member) string { return m.ID })
	c.Post(c.season+"/playoff", playoff).OK()
	return c
}

// score types the scores of a table's seats, in order.
func (c *club) score(round, table int, scores ...int) *apitest.Response {
	results, tables := []JSON{}, c.round(round).Tables
	at := tables[slices.IndexFunc(tables, func(t oapi.LeagueTable) bool { return t.Table == fmt.Sprint(table) })]
	for i, score := range scores {
		results = append(results, JSON{"member_id": at.Seats[i].MemberID, "score": score})
	}
	return c.Do(http.MethodPatch, c.table(round, at.Table, "results"), JSON{"results": results, "reason": "from the sheet"})
}

func (c *club) playoff() oapi.Playoff {
	return apitest.Read[oapi.Playoff](c.Get(c.season + "/playoff"))
}

func (c *club) finish() oapi.Season {
	return apitest.Read[oapi.Season](c.Post(c.season+"/finish", JSON{}))
}

func (c *club) ranking() string {
	rows := apitest.Read[oapi.FinalRanking](c.Get(c.season + "/ranking")).Items
	return strings.Join(view.Map(rows, func(p oapi.Placing) string { return fmt.Sprint(p.Rank, " ", p.Name) }), ", ")
}

func TestACupOfTwelve(t *testing.T) {
	c := cup(start(t).Guest(), 12, JSON{"table_size": 2, "third_place": true})
	equal(t, "first round", c.seating(1), "1: S8, S9 | 2: S5, S12 | 3: S7, S10 | 4: S6, S11 | bye: S1 | bye: S2 | bye: S3 | bye: S4")
	c.score(1, 1, 200, 200).OK()
	c.score(1, 2, 150, 200).OK()
	c.score(1, 3, 200, 150).OK()
	c.Get(c.season + "/rounds/2").Refused("not_found")
	c.score(1, 4, 200, 150).OK()
	equal(t, "second round", c.seating(2), "1: S1, S8 | 2: S4, S12 | 3: S2, S7 | 4: S3, S6")
	equal(t, "the tie", c.playoff().Rounds[0].Matches[1].DecidedBySeed, true)
	for table := 1; table <= 4; table++ {
		c.score(2, table, 150, 200).OK()
	}
	c.score(3, 1, 150, 200).OK()
	c.score(3, 2, 200, 150).OK()
	equal(t, "last round", []any{c.seating(4), c.round(4).Stage}, []any{"1: S12, S7 | 2: S8, S6", oapi.StagePlayoff})
	c.Post(c.season+"/finish", nil).Refused("league_conflict")
	c.score(4, 1, 200, 150).OK()
	c.score(4, 2, 200, 150).OK()
	equal(t, "champions", c.finish().ChampionIds, c.ids("S12"))
	equal(t, "ranking", c.ranking(), "1 S12, 2 S7, 3 S8, 4 S6, 5 S1, 6 S2, 7 S3, 8 S4, 9 S5, 10 S9, 11 S10, 12 S11")
	equal(t, "whose last match was for third place", []bool{c.resultsOf("S12")[0].ThirdPlace, c.resultsOf("S8")[0].ThirdPlace}, []bool{false, true})
	equal(t, "standings", c.summary(""), "")
	lines := func(query string) int {
		return len(apitest.Read[oapi.ResultLineList](c.Get(c.season + "/results" + query)).Items)
	}
	equal(t, "exported results", []int{lines(""), lines("?stage=playoff")}, []int{0, 24})
}

func TestAPlayoffAtTablesOfFour(t *testing.T) {
	c := cup(start(t).Guest(), 16, JSON{"table_size": 4, "advance": 2})
	equal(t, "first round", c.seating(1), "1: S1, S8, S9, S16 | 2: S2, S7, S10, S15 | 3: S3, S6, S11, S14 | 4: S4, S5, S12, S13")
	for table := 1; table <= 4; table++ {
		c.score(1, table, 150, 180, 180, 200).OK()
	}
	equal(t, "second round", c.seating(2), "1: S5, S8, S13, S16 | 2: S6, S7, S14, S15")
	c.score(2, 1, 200, 190, 150, 150).OK()
	c.score(1, 1, 150, 210, 180, 200).OK() // the same two go on
	c.score(2, 2, 150, 150, 190, 200).OK()
	c.score(3, 1, 150, 160, 170, 180).OK()
	c.finish()
	equal(t, "ranking", strings.HasPrefix(c.ranking(), "1 S15, 2 S14, 3 S8, 4 S5, 5 S6, 6 S13, 7 S7, 8 S16, 9 S9,"), true)
}

func TestCorrectingAPlayoff(t *testing.T) {
	c := cup(start(t).Guest(), 8, JSON{})
	for table := 1; table <= 4; table++ {
		c.score(1, table, 200, 150).OK()
	}
	c.score(2, 2, 200, 150).OK()
	c.score(1, 1, 150, 200).OK()
	equal(t, "before the next match begins", c.seating(2), "1: S8, S4 | 2: S2 200, S3 150")
	c.score(2, 1, 200, 150).OK()
	c.score(3, 1, 200).OK()
	c.score(1, 1, 160, 210).OK()

	refusal := c.score(1, 1, 220, 210)
	refusal.Refused("league_conflict")
	equal(t, "it names", strings.Contains(refusal.Problem().Detail, "first void table 1 of round 3, then table 1 of round 2"), true)
	c.Do(http.MethodPut, c.table(2, "1", "void"), JSON{"voided": true, "reason": "wrong pair"}).Refused("league_conflict")
	c.Post(c.season+"/imports?overwrite=true", "round,table,player,score\n1,1,S1,220\n1,1,S8,210").Refused("file_refused")
	c.reseat(2, "S1 S4", "S2 S3").Refused("league_conflict")
	c.Do(http.MethodDelete, c.season+"/rounds/3", nil).Refused("league_conflict")
	c.Do(http.MethodDelete, c.season+"/playoff", nil).Refused("league_conflict")
	for _, round := range []int{3, 2} {
		c.Do(http.MethodPut, c.table(round, "1", "void"), JSON{"voided": true, "reason": "wrong pair"}).OK()
	}
	c.score(1, 1, 220, 210).OK()
	equal(t, "after voiding", c.seating(2), "1: S1, S4 | 2: S2 200, S3 150")
	c.Get(c.season + "/rounds/3").Refused("not_found")

	c.Do(http.MethodPut, c.table(2, "2", "void"), JSON{"voided": true, "replay": true, "reason": "cocked die"}).OK()
	equal(t, "to be replayed", c.seating(2), "1: S1, S4 | 2: S2, S3")
}

func TestAPlayoffFromTheStandingsIsPlayedOnline(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, JSON{"house_rules": JSON{"series_starter": "previous_game"}}, "A", "B", "C", "D")
	c.load("", "round,table,player,score\n1,1,A,150\n1,1,B,160\n1,1,C,170\n1,1,D,180")
	c.schedule(JSON{"dates": []string{"2098-01-02"}, "venue": "Hall"})
	for _, entrants := range []any{1, 5, []string{}, "all"} {
		c.Post(c.season+"/playoff", JSON{"entrants": entrants}).RefusedAt("invalid_value", "entrants")
	}
	c.withdraw("C", true)
	table := c.summary("")
	c.Post(c.season+"/playoff", JSON{"entrants": 3, "match": "series"}).OK()
	equal(t, "on the scheduled night", []any{c.seating(2), *c.round(2).Venue}, []any{"1: B, A | bye: D", "Hall"})

	g := c.Game(*apitest.Read[oapi.Round](players[0].Post(c.table(2, "1", "game"), nil)).Tables[0].GameID)
	equal(t, "the house rule", g.HouseRules.SeriesStarter, oapi.SeriesStarterPreviousGame)
	players[1].Act(apitest.Step(apitest.Step(g, players...), players...), "resign", nil)
	equal(t, "the final", c.seating(3), "1: D, A")
	c.score(3, 1, 600, 700).OK()
	equal(t, "champions", c.finish().ChampionIds, c.ids("A"))
	equal(t, "ranking", c.ranking(), "1 A, 2 D, 3 B, 4 C")
	equal(t, "standings", c.summary(""), table)
}

func TestAPlayoffTakesTheNextNightByItsDate(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "A", "B")
	c.schedule(JSON{"dates": []string{"2020-01-02", "2098-01-02", "2098-01-16", "2098-01-23"}})
	c.schedule(JSON{"dates": []string{"2098-01-09"}})
	taken := func() int {
		defer func() { c.Do(http.MethodDelete, c.season+"/playoff", nil).OK() }()
		return *apitest.Read[oapi.Playoff](c.Post(c.season+"/playoff", JSON{"entrants": c.ids("A", "B")})).Rounds[0].Round
	}
	equal(t, "not one that is past", taken(), 2)
	c.Post(c.season+"/rounds/5/draw", nil).OK()
	equal(t, "nor one before the last that was played", taken(), 3)
}

func TestAWithdrawalFromAPlayoffIsAWalkover(t *testing.T) {
	c := cup(start(t).Guest(), 4, JSON{})
	c.score(1, 2, 200, 150).OK()
	c.withdraw("S1", true)
	equal(t, "withdrawn", c.seating(2), "1: S4, S2")
	c.withdraw("S1", false)
	equal(t, "back in time", c.fixtures(), "1: S1, S4 | 2: S2 200, S3 150")
	c.withdraw("S1", true)
	c.score(2, 1, 200, 150).OK()
	c.withdraw("S1", false)
	equal(t, "back too late", *c.playoff().WinnerID, c.member("S4").ID)
}

func TestAPlayoffTablePlaysWithoutWhoeverHasWithdrawn(t *testing.T) {
	t.Parallel()
	for match, hasAccount := range map[string]bool{"game": false, "series": true} {
		t.Run(match, func(t *testing.T) {
			s := start(t)
			c, players := onlineClub(s, nil, "A", "B")
			c.Post(c.league+"/members", JSON{"name": "C"}).OK()
			if hasAccount {
				c.claim(s.Guest(), "C")
			}
			c.Post(c.season+"/playoff", JSON{"entrants": c.ids("A", "B", "C"), "table_size": 3, "match": match}).OK()
			c.withdraw("C", true)

			sheet := c.startAt(c.Client, "1", JSON{"dice": "real"})
			equal(t, "on a scoresheet", sheet.Seats[2].State, oapi.SeatStateAbsent)
			c.Post(apitest.Path(sheet, "/cancel"), nil).OK()

			g := c.startAt(players[0], "1", JSON{})
			equal(t, "online", g.Seats[2].State, oapi.SeatStateAbsent)
			c.withdraw("C", false)
			for g = apitest.Finish(g, players...); g.NextGameID != nil; {
				g = apitest.Finish(c.Game(*g.NextGameID), players...)
			}
			equal(t, "the result", view.Map(c.round(1).Tables[0].Seats, func(seat oapi.LeagueSeat) oapi.ResultStatus { return seat.Result.Status }),
				[]oapi.ResultStatus{oapi.ResultStatusPlayed, oapi.ResultStatusPlayed, oapi.ResultStatusNoShow})
			c.finish()
			equal(t, "last", strings.HasSuffix(c.ranking(), "3 C"), true)
		})
	}
}

func TestAHeldPlayoffRoundHidesItsWinners(t *testing.T) {
	s := start(t)
	c := cup(s.Guest(), 4, JSON{})
	c.setVisibility("public")
	c.hold(true)
	c.score(1, 1, 200, 150).OK()
	seen := apitest.Read[oapi.Playoff](s.Get(c.season + "/playoff"))
	equal(t, "in public", []bool{seen.Rounds[0].Matches[0].Seats[0].Result == nil, seen.Rounds[1].Matches[0].Seats[0].Name == nil}, []bool{true, true})
	equal(t, "for an organiser", *c.playoff().Rounds[1].Matches[0].Seats[0].Name, "S1")
}

func TestComingBackDoesNotReopenAMatchPlayedMeanwhile(t *testing.T) {
	c := cup(start(t).Guest(), 6, JSON{"table_size": 3})
	c.withdraw("S5", true)
	c.score(1, 1, 200, 150).OK()
	c.score(1, 2, 200, 150, 160).OK()
	played := c.fixtures()
	c.withdraw("S5", false)
	equal(t, "the rounds", c.fixtures(), played)
	equal(t, "the final", c.seating(2), "1: S1, S2")
}

func TestAWithdrawalInTheMiddleOfAMatchCanBeUndone(t *testing.T) {
	c := cup(start(t).Guest(), 2, JSON{})
	c.score(1, 1, 200).OK()
	c.withdraw("S2", true)
	c.withdraw("S2", false)
	equal(t, "the final", c.seating(1), "1: S1 200, S2")
}

func TestWhoeverHasWithdrawnIsNotExpectedAtTheirTable(t *testing.T) {
	c, players := onlineClub(start(t), nil, "Ann", "Bob", "Cy", "Dee", "Fay")
	c.Post(c.season+"/playoff", JSON{"entrants": c.ids("Ann", "Bob", "Cy", "Dee", "Fay"), "table_size": 3}).OK()
	equal(t, "drawn", c.seating(1), "1: Ann, Dee, Fay | 2: Bob, Cy")
	c.withdraw("Fay", true)
	c.withdraw("Cy", true)
	equal(t, "at home", sitsAt(players[0]), "Winter 1/1 [Dee]")
	pages := pdfPages(t, c.Get(c.season+"/rounds/1/scoresheets"))
	equal(t, "sheets, and whether Fay is on one", []any{len(pages), strings.Contains(pages[0], "Fay")}, []any{1, false})
}

func TestANoShowRanksBelowThoseWhoLostInTheSameRound(t *testing.T) {
	c := cup(start(t).Guest(), 4, JSON{})
	c.withdraw("S1", true)
	c.score(1, 2, 200, 150).OK()
	c.score(2, 1, 150, 200).OK()
	c.finish()
	equal(t, "ranking", c.ranking(), "1 S2, 2 S4, 3 S3, 4 S1")
}
