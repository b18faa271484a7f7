package integration_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func TestWhoSeesAndRunsALeague(t *testing.T) {
	s := start(t)
	c, stranger := newClub(s.Guest(), nil, "Ann"), s.Guest()
	code := *c.member("Ann").ClaimCode
	equal(t, "the link", *apitest.Read[oapi.LeagueInvite](s.Get("/v1/league-invites/" + strings.ToLower(code))).MemberName, "Ann")
	ann := c.claim(s.Guest(), "Ann")
	stranger.Post("/v1/league-invites/"+code+"/accept", nil).Refused("not_found")
	stranger.Get(c.season + "/standings").Refused("not_found")
	ann.Post(c.season+"/rounds", nil).Refused("forbidden")
	ann.Get(c.season + "/corrections").Refused("forbidden")
	equal(t, "a member sees no code", apitest.Read[oapi.League](ann.Get(c.league)).JoinCode, nil)

	c.Do(http.MethodPatch, c.league, JSON{"visibility": "public"}).OK()
	s.Get(c.season + "/standings").OK()
	join := "/v1/league-invites/" + *c.JoinCode + "/accept"
	stranger.Post(join, JSON{"name": "ANN"}).Refused("name_taken")
	stranger.Post(join, JSON{"name": "Bob"}, key, "k").OK()
	equal(t, "a repeat", stranger.Post(join, JSON{"name": "Bob"}, key, "k").OK().Replayed(), true)
	stranger.Post(join, nil).Refused("already_joined")

	c.Do(http.MethodDelete, c.league+"/organisers/"+c.Client.ID, nil).Refused("limit_reached")
	c.Do(http.MethodPut, c.league+"/organisers/"+ann.ID, nil).OK()
	ann.Post(c.season+"/rounds", nil).OK()
}

func TestRoundRobinAndWithdrawal(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C", "D", "E")
	rounds := apitest.Read[oapi.RoundList](c.Post(c.season+"/round-robin", nil, key, "k")).Items
	equal(t, "a repeat", apitest.Read[oapi.RoundList](c.Post(c.season+"/round-robin", nil, key, "k")).Items, rounds)
	var byes []string
	for _, r := range rounds {
		byes = append(byes, r.Byes...)
	}
	slices.Sort(byes)
	equal(t, "one bye each", byes, c.ids("A", "B", "C", "D", "E"))

	first := rounds[0].Tables[0].Seats
	c.enter(1, "1", "", map[string]int{first[0].Name: 200, first[1].Name: 190}).OK()
	c.Do(http.MethodPatch, c.league+"/members/"+first[0].MemberID, JSON{"withdrawn": true}).OK()
	tables := 0
	for number := range 5 {
		tables += len(c.round(number + 1).Tables)
	}
	top := c.standings("")[0]
	equal(t, "after a withdrawal", []any{tables, top.Name, top.Withdrawn, top.Points}, []any{7, first[0].Name, true, 6.0})
}

func TestReseatingGroupingAndVoiding(t *testing.T) {
	c := newClub(start(t).RegisterFast("org"), JSON{"scoring": JSON{"place_points": []int{3, 1}}}, "A", "B", "C", "D")
	c.draw(JSON{"held": true})
	reseat := func(tables ...[]string) *apitest.Response {
		return c.Do(http.MethodPut, c.season+"/rounds/1/seating", JSON{"tables": tables})
	}
	reseat(c.ids("A", "B"), c.ids("A", "C")).RefusedAt("invalid_value", "tables")
	reseat(c.ids("A", "B"), c.ids("C", "D")).OK()
	c.enter(1, "1", "", map[string]int{"A": 2000}).Refused("impossible_points")
	c.enter(1, "1", "", map[string]int{"A": 200, "B": 150}).OK()
	reseat(c.ids("A", "C"), c.ids("B", "D")).Refused("league_conflict")
	equal(t, "held back", []string{c.summary(""), c.summary("&include_held=true")}, []string{"", "A 3/200, B 1/150"})
	c.enter(1, "2", "", map[string]int{"C": 160, "D": 210}).OK()
	equal(t, "complete", c.summary(""), "D 3/210, A 3/200, C 1/160, B 1/150")

	leaders := c.draw(JSON{"table_size": 2, "grouping": "standing"}).Tables[0].Seats
	equal(t, "by standing", []string{leaders[0].Name, leaders[1].Name}, []string{"D", "A"})

	c.enter(1, "1", " ", map[string]int{"A": 140}).RefusedAt("invalid_value", "reason")
	c.Do(http.MethodPut, c.table(1, "2", "void"), JSON{"voided": true, "reason": "loaded die"}).OK()
	equal(t, "voided", []any{c.summary(""), c.log()},
		[]any{"A 3/200, B 1/150", []string{"org voided D: loaded die", "org voided C: loaded die"}})
	c.Do(http.MethodDelete, c.season+"/rounds/1", nil).Refused("league_conflict")
	c.Do(http.MethodDelete, c.season+"/rounds/2", nil).OK()
}

func TestMergingTwoSpellings(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	file := "round,player,score\n1,Hélène,200\n1,Bob,150\n2,Helene,210\n2,Bob,220\n"
	equal(t, "warned", c.load("", file).Warnings, []oapi.RowNote{{Row: 4, Message: "Helene is a new member; is it Hélène?"}})
	c.merge("Bob", "Hélène").Refused("league_conflict")
	c.merge("Helene", "Hélène").OK()
	equal(t, "merged", c.summary(""), "Hélène 6/410, Bob 6/370")
	equal(t, "the old file again", c.load("", file).Unchanged, 4)
}

func TestAClosingTimeHoldsOverAVacation(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"match": "series"}, "Ann", "Bob")
	ann, bob := c.claim(s.RegisterFast("ann"), "Ann"), c.claim(s.RegisterFast("bob"), "Bob")
	begin := func() oapi.Game {
		return ann.Game(*c.draw(JSON{"online": c.ids("Ann", "Bob"), "closes_at": s.Clock.Now().Add(72 * time.Hour)}).Tables[0].GameID)
	}
	g := apitest.Step(apitest.Step(begin(), ann, bob), ann, bob)
	away := apitest.Mover(g, ann, bob)
	away.Do(http.MethodPut, "/v1/me/vacation", nil).OK()
	s.Advance(71 * time.Hour)
	equal(t, "before the closing time", c.summary(""), "")
	s.Advance(2 * time.Hour)
	r := c.round(1)
	equal(t, "a no-show", []any{r.Closed, r.Tables[0].Seats[g.Turn.Seat].Result.Status, c.standings("")[0].Points},
		[]any{true, oapi.ResultStatusNoShow, 6.0})
	s.CheckLog(ann, g.ID)
	c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"no_shows": "ignore"}}).OK()
	equal(t, "ignored", c.summary(""), "")

	g = begin()
	for range 4 {
		g = apitest.Step(g, ann, bob)
	}
	s.Advance(73 * time.Hour)
	s.Sweep()
	series := apitest.Read[oapi.Series](ann.Get("/v1/series/" + *g.SeriesID))
	result := c.round(2).Tables[0].Seats[0].Result
	equal(t, "played out", []any{series.Status, result.Score, len(result.Games), result.Status},
		[]any{oapi.StatusFinished, series.Seats[0].Total, 3, oapi.ResultStatusPlayed})
	for _, id := range series.GameIds {
		s.CheckLog(ann, id)
	}
}

func TestARealDiceGameReportsItsCorrections(t *testing.T) {
	s := start(t)
	c := newClub(s.RegisterFast("org"), nil, "Ann", "Bob")
	c.claim(s.RegisterFast("ann"), "Ann")
	c.draw(JSON{})
	c.Post(c.table(1, "1", "game"), nil).Refused("league_conflict")
	table := apitest.Read[oapi.Round](c.Post(c.table(1, "1", "game"), JSON{"dice": "real"})).Tables[0]
	first, second := table.Seats[0].Name, table.Seats[1].Name
	g := c.KeepScore(c.Game(*table.GameID), 20, 10)
	equal(t, "reported", c.summary(""), first+" 6/20, "+second+" 0/10")
	g = c.Act(g, "corrections", JSON{"version": g.Version, "seat": 1, "box": "chance", "points": 30})
	equal(t, "corrected", []any{c.summary(""), c.log()},
		[]any{second + " 6/30, " + first + " 0/20", []string{"org corrected " + second + ": corrected in the game"}})
	c.Act(g, "corrections", JSON{"version": g.Version, "take_back": true})
	equal(t, "reopened, and never on a board", []any{c.summary(""), board(s.Client, "valyum/simple/best").Total}, []any{"", 0})
}

func TestWhatARoundCannotBe(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob")
	c.claim(s.Guest(), "Ann")
	c.claim(s.Guest(), "Bob")
	c.draw(JSON{})
	for field, value := range map[string]string{"closes_at": "9999-12-31T23:59:59-12:00", "date": "0000-06-01"} {
		c.Post(c.season+"/rounds", JSON{field: value}).RefusedAt("invalid_value", field)
		c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{field: value}).RefusedAt("invalid_value", field)
	}
	c.Post(c.season+"/rounds", JSON{
		"challenge": true,
		"held":      true,
		"closes_at": s.Clock.Now().Add(time.Hour),
	}).RefusedAt("invalid_value", "held")
}

func TestNullClearsARoundsTimeAndLeavingItOutKeepsIt(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "Ann", "Bob")
	c.draw(JSON{"date": "2100-03-01", "closes_at": "2100-03-02T00:00:00Z"})
	setAfter := func(changes JSON) []bool {
		r := apitest.Read[oapi.Round](c.Do(http.MethodPatch, c.season+"/rounds/1", changes))
		return []bool{r.Date != nil, r.ClosesAt != nil}
	}
	equal(t, "both left out", setAfter(JSON{"held": true}), []bool{true, true})
	equal(t, "a null date", setAfter(JSON{"date": nil}), []bool{false, true})
	equal(t, "a null closing time", setAfter(JSON{"date": "2100-03-01", "closes_at": nil}), []bool{true, false})
}

func TestCorrectingALeaversScoreKeepsTheOrderOfLeaving(t *testing.T) {
	c, players := onlineClub(start(t), nil, "A", "B", "C")
	c.seat("A B C")
	g := c.startAt(c.Client, "1", JSON{})
	for range 12 {
		g = apitest.Step(g, players...)
	}
	players[1].Act(players[0].Act(g, "resign", nil), "resign", nil)
	order := func() []string {
		return view.Map(c.standings(""), func(r oapi.StandingRow) string { return fmt.Sprint(r.Name, " ", r.Points) })
	}
	equal(t, "as played", order(), []string{"C 6", "B 3", "A 0"})

	correction := JSON{
		"results":  []JSON{{"member_id": c.member("B").ID, "score": 1, "status": "left"}},
		"reason":   "misread",
		"revision": c.round(1).Tables[0].Revision,
	}
	c.Do(http.MethodPatch, c.table(1, "1", "results"), correction).OK()
	equal(t, "once corrected", order(), []string{"C 6", "B 3", "A 0"})
	c.Do(http.MethodPatch, c.table(1, "1", "results"), correction).OK() // a repeat is not stale
}
