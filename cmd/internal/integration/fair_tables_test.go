package integration_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func TestSwissRoundsRepeatNoPairingAndShareTheByes(t *testing.T) {
	s := start(t)
	for _, names := range []string{"A B C D E F G H", "A B C D E F G H I"} {
		c := newClub(s.Guest(), nil, strings.Fields(names)...)
		met, byes := map[string]bool{}, map[string]bool{}
		for range 4 {
			standings := c.standings("")
			round := c.draw(JSON{"grouping": "swiss", "table_size": 2})
			if round.Number == 2 && len(round.Byes) > 0 {
				equal(t, "the second bye's points", standings[slices.IndexFunc(standings, func(r oapi.StandingRow) bool { return r.MemberID == round.Byes[0] })].Points, 0)
			}
			for i, table := range round.Tables {
				a, b := table.Seats[0].Name, table.Seats[1].Name
				met[min(a, b)+max(a, b)] = true
				c.score(round.Number, i+1, 300-int(a[0]), 300-int(b[0])).OK()
			}
			for _, member := range round.Byes {
				byes[member] = true
			}
		}
		equal(t, "pairings and byes", []int{len(met), len(byes)}, []int{16, 4 * (len(strings.Fields(names)) % 2)})
	}
}

func TestByesAveragesAndPenalties(t *testing.T) {
	c := newClub(start(t).Guest(), JSON{"scoring": JSON{"bye_points": 2.5}}, "A", "B", "C")
	c.Post(c.season+"/round-robin", nil).OK()
	equal(t, "before anyone plays", c.summary(""), "")
	equal(t, "round 1", c.seating(1), "1: B, C | bye: A")
	c.score(1, 1, 200, 150).OK()
	equal(t, "after it", c.summary(""), "B 6/200, A 2.5/0, C 0/150")
	equal(t, "byes", view.Map(c.standings(""), func(r oapi.StandingRow) int { return r.Byes }), []int{0, 1, 0})

	penalty := JSON{"member_id": c.member("B").ID, "points": -4, "reason": " "}
	c.Post(c.season+"/adjustments", penalty).RefusedAt("invalid_value", "reason")
	penalty["reason"] = "Late"
	given := apitest.Read[oapi.Adjustment](c.Post(c.season+"/adjustments", penalty, key, "k"))
	c.Post(c.season+"/adjustments", penalty, key, "k").OK()
	equal(t, "with a penalty", c.summary(""), "A 2.5/0, B 2/200, C 0/150")
	c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"rank_by": "average", "tie_breaks": []string{"buchholz"}}}).OK()
	equal(t, "exported", strings.Fields(string(c.Get(c.season + "/standings?format=csv").Body))[2], "2,B,1,1,2,200,200,average,,1,2,0,-4")
	c.Do(http.MethodDelete, c.season+"/adjustments/"+given.ID, nil).OK()
	equal(t, "log", c.actions(), "[adjusted unadjusted]")

	c.load("", "round,table,player,score\n4,1,D,200\n4,1,C,150")
	c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"min_rounds": 2}}).OK()
	equal(t, "only C has two rounds", c.standings("")[0].Name, "C")
}

func TestAMemberIsShownTheirByeForTheNight(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "A", "B", "C")
	a := c.claim(s.Guest(), "A")
	c.Post(c.season+"/round-robin", nil).OK()
	byes := func() []oapi.MyBye { return apitest.Read[oapi.MyTableList](a.Get("/v1/me/tables")).Byes }
	equal(t, "the round", *byes()[0].League.Round, 1)
	s.Clock.Skip(13 * time.Hour)
	equal(t, "the next day", len(byes()), 0)
}

func TestALatecomerTakesTheByes(t *testing.T) {
	c := newClub(start(t).Guest(), nil, "A", "B", "C")
	c.Post(c.season+"/round-robin", nil).OK()
	c.score(1, 1, 200, 150).OK()
	late := JSON{"member_id": apitest.Read[oapi.Member](c.Post(c.league+"/members", JSON{"name": "D"})).ID}
	c.Post(c.season+"/latecomers", late).OK()
	equal(t, "from now on", c.fixtures(), "1: B 200, C 150 | bye: A\n1: C, A | 2: B, D\n1: A, B | 2: C, D")
	c.Post(c.season+"/latecomers", late).Refused("league_conflict")
	late["past_rounds"] = true
	c.Post(c.season+"/latecomers", late).OK()
	equal(t, "made up", c.seating(1), "1: B 200, C 150 | 2: A, D")
}

func TestHouseRulesReachEveryKindOfGame(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, JSON{"house_rules": JSON{"zero_only_when_forced": true}}, "A", "B")
	c.draw(JSON{})
	challenge := c.draw(JSON{"challenge": true, "closes_at": s.Clock.Now().Add(time.Hour)}).Tables[0].ChallengeID
	entry := apitest.Read[oapi.Game](players[0].Post("/v1/challenges/"+*challenge+"/entries", nil))
	for _, g := range []oapi.Game{entry, c.startAt(players[0], "1", JSON{})} {
		equal(t, "the rule", g.HouseRules.ZeroOnlyWhenForced, true)
	}
}
