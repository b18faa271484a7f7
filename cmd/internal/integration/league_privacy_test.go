package integration_test

import (
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func (c *club) setVisibility(visibility string) {
	c.Do(http.MethodPatch, c.league, JSON{"visibility": visibility}).OK()
}

func (c *club) hold(held bool) { c.Do(http.MethodPatch, c.season+"/rounds/1", JSON{"held": held}).OK() }

// sees reports whether a reader can read a game. Every route to the game must give the same answer.
func sees(t *testing.T, reader *apitest.Client, g oapi.Game) bool {
	t.Helper()
	paths := []string{apitest.Path(g, "/events"), apitest.Path(g, "/log"), apitest.Path(g, "/scoresheet")}
	if g.SeriesID != nil {
		paths = append(paths, "/v1/series/"+*g.SeriesID, "/v1/series/"+*g.SeriesID+"/scoresheet")
	}
	status := reader.Get(apitest.Path(g, "")).Status
	for _, path := range paths {
		equal(t, path, reader.Get(path).Status, status)
	}
	return status == http.StatusOK
}

// publicTraces counts what anyone can read of two players' ranked games.
func publicTraces(s *apitest.Service, a, b *apitest.Client) map[string]int {
	return map[string]int{
		"best":    board(s.Client, "valyum/simple/best").Total,
		"rating":  board(s.Client, "valyum/simple/rating").Total,
		"results": len(resultsOf(s, a)),
		"records": len(apitest.Read[oapi.RecordList](s.Get("/v1/players/" + a.ID + "/records")).Items),
		"met":     apitest.Read[oapi.HeadToHead](s.Get("/v1/players/" + a.ID + "/head-to-head/" + b.ID)).Games,
	}
}

var (
	noTraces  = map[string]int{"best": 0, "rating": 0, "results": 0, "records": 0, "met": 0}
	oneRanked = map[string]int{"best": 2, "rating": 2, "results": 1, "records": 1, "met": 1}
)

func TestNothingOfAHeldRoundShowsUntilItIsReleased(t *testing.T) {
	for name, late := range map[string]bool{"held from the start": false, "held late": true} {
		t.Run(name, func(t *testing.T) {
			s := start(t)
			c, players := onlineClub(s, nil, "A", "B", "C", "D")
			c.setVisibility("public")
			c.seat("A B", "C D")
			c.hold(!late)
			g := apitest.Finish(c.startAt(players[0], "1", JSON{}), players...)
			c.hold(true)
			readers := func() []bool {
				return []bool{sees(t, s.Client, g), sees(t, players[2], g), sees(t, players[1], g), sees(t, c.Client, g)}
			}
			equal(t, "anyone, a member, a player, an organiser", readers(), []bool{false, false, true, true})
			equal(t, "held", publicTraces(s, players[0], players[1]), noTraces)
			s.Check(s.App.Ranking.Rebuild(t.Context(), func(string, int, int) {}))
			equal(t, "after a rebuild", publicTraces(s, players[0], players[1]), noTraces)

			c.enter(1, "2", "", map[string]int{"C": 160, "D": 210}).OK()
			equal(t, "readers once released", readers(), []bool{true, true, true, true})
			equal(t, "released", publicTraces(s, players[0], players[1]), oneRanked)
			equal(t, "the result leads to its game", resultsOf(s, players[0])[0].GameID, &g.ID)
			s.CheckLog(s.Client, g.ID)
		})
	}
}

func TestTheLastGameOfAHeldRoundReleasesTheOthers(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, JSON{"match": "series"}, "A", "B", "C", "D")
	c.seat("A B", "C D")
	c.hold(true)
	first, last := c.startAt(c.Client, "1", JSON{}), c.startAt(c.Client, "2", JSON{})
	apitest.FinishSeries(first, players...)
	equal(t, "held", []any{sees(t, players[2], first), len(resultsOf(s, players[0]))}, []any{false, 0})
	players[2].Act(last, "resign", nil)
	equal(t, "released", []any{sees(t, players[2], first), sees(t, s.Client, first), len(resultsOf(s, players[0]))}, []any{true, false, 3})
	equal(t, "the series' totals", board(s.Client, "valyum/simple/best?of=series").Total, 2)
}

func TestALeaguesGamesFollowItsVisibility(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B", "C")
	c.setVisibility("public")
	c.seat("A B")
	g := apitest.Step(c.startAt(c.Client, "1", JSON{}), players...)
	watching := s.Stream(apitest.Path(g, "/stream"))
	for range g.Version {
		watching.Event()
	}

	c.setVisibility("private")
	g = apitest.Step(g, players...)
	_, more := watching.Event()
	equal(t, "a stream goes on; the visibility", []any{more, g.Visibility}, []any{false, oapi.VisibilityPrivate})
	g = apitest.Finish(g, players...)
	for _, visibility := range []string{"private", "public", "private"} {
		c.setVisibility(visibility)
		equal(t, visibility,
			[]bool{sees(t, s.Client, g), resultsOf(s, players[0])[0].GameID != nil, board(s.Client, "valyum/simple/best").Items[0].GameID != nil},
			[]bool{visibility == "public", visibility == "public", visibility == "public"})
		equal(t, "a member sees it", sees(t, players[2], g), true)
	}
	s.CheckLog(players[2], g.ID)
}

func TestADrawByStandingTellsNothingOfAHeldRound(t *testing.T) {
	c := newClub(start(t).Guest(), nil)
	c.load("", "round,table,player,score\n1,1,A,210\n1,1,B,200\n1,1,C,190\n1,1,D,180\n2,1,A,150\n2,1,D,250\n")
	c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"method": "score"}}).OK()
	c.reseat(2, "A D", "B C").OK()
	c.Do(http.MethodPatch, c.season+"/rounds/2", JSON{"held": true}).OK()
	c.draw(JSON{"grouping": "standing"})
	equal(t, "seating", c.seating(3), "1: A, B, C, D")
}

func TestLeavingALeagueAndBeingRemoved(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B", "C")
	c.load("", "round,player,score\n1,A,200\n1,B,150\n")
	a, b := c.league+"/members/"+c.member("A").ID, c.league+"/members/"+c.member("B").ID
	c.withdraw("A", true)
	players[2].Do(http.MethodDelete, a, nil).Refused("forbidden")
	players[0].Do(http.MethodDelete, a, nil).OK()
	c.Do(http.MethodDelete, b, nil).OK()
	for _, gone := range players[:2] {
		gone.Get(c.season + "/standings").Refused("not_found")
		equal(t, "their leagues", len(apitest.Read[oapi.LeagueList](gone.Get("/v1/leagues")).Items), 0)
	}
	equal(t, "their results stay", c.summary(""), "A 6/200, B 0/150")

	join := "/v1/league-invites/" + *c.JoinCode + "/accept"
	back := apitest.Read[oapi.Member](players[0].Post(join, nil))
	equal(t, "who left may return, but not undo a withdrawal", []any{back.Name, back.Withdrawn}, []any{"A", true})
	players[1].Post(join, JSON{"name": "B again"}).Refused("forbidden")
	players[1].Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "the name of a removed player who deletes their account", c.standings("")[1].Name[:13], "Former player")
}

func TestNobodyIsAppointedBySomeoneTheyBlock(t *testing.T) {
	s := start(t)
	c, other := newClub(s.RegisterFast("org"), nil), s.RegisterFast("other")
	other.Do(http.MethodPut, "/v1/me/blocked/"+c.Client.ID, nil).OK()
	c.Do(http.MethodPut, c.league+"/organisers/"+other.ID, nil).Refused("not_accepting")
}

func TestStandingsHaveAnETagAndAreExactOnEveryReplica(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil)
	c.load("", "round,player,score\n1,A,200\n1,B,150\n")
	elsewhere := c.At(s.Replica().URL)
	for name, change := range map[string]func(){
		"a correction": func() { c.enter(1, "1", "misread", map[string]int{"B": 210}).OK() },
		"a new name":   func() { c.Do(http.MethodPatch, c.league+"/members/"+c.member("A").ID, JSON{"name": "Ann"}).OK() },
		"the scoring":  func() { c.Do(http.MethodPatch, c.season, JSON{"scoring": JSON{"method": "score"}}).OK() },
	} {
		etag := elsewhere.Get(c.season + "/standings").OK().Header.Get("ETag")
		equal(t, "unchanged", c.Get(c.season+"/standings", "If-None-Match", etag).Status, http.StatusNotModified)
		change()
		equal(t, name, elsewhere.Get(c.season+"/standings", "If-None-Match", etag).OK().Body, c.Get(c.season+"/standings").Body)
	}
	s.Get(c.season+"/standings", "If-None-Match", "*").Refused("not_found")
}

func TestAnAccountThatLeftHasNoHoldOnAMergedMember(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, "A", "B", "John", "Johnny")
	leave := func(player *apitest.Client, name string) {
		player.Do(http.MethodDelete, c.league+"/members/"+c.member(name).ID, nil).OK()
	}
	leave(players[2], "John")
	c.merge("Johnny", "John").OK()
	players[2].Do(http.MethodDelete, "/v1/me", nil).OK()
	equal(t, "John's new account", c.member("John").PlayerID, &players[3].ID)

	a := c.member("A").ID
	leave(players[0], "A")
	leave(players[1], "B")
	c.claim(players[0], "B")
	c.merge("A", "B").OK()
	c.Post(c.league+"/members/"+a+"/unmerge", nil).OK()
	equal(t, "after an unmerge", []*string{c.member("A").PlayerID, c.member("B").PlayerID}, []*string{nil, &players[0].ID})
}

func TestAFormerOrganiserNoLongerSeesTheGamesThatTheyStarted(t *testing.T) {
	s := start(t)
	c, _ := onlineClub(s, JSON{"match": "series"}, "A", "B", "C", "D")
	c.seat("A B", "C D")
	c.hold(true)
	deputy := s.Guest()
	own, role := deputy.Create(nil), c.league+"/organisers/"+deputy.ID
	c.Do(http.MethodPut, role, nil).OK()
	g := c.startAt(deputy, "1", JSON{})
	c.startAt(deputy, "2", JSON{})
	equal(t, "their games as an organiser", len(gameIDs(deputy, "/v1/games")), 3)

	c.Do(http.MethodDelete, role, nil).OK()
	equal(t, "afterwards", []any{sees(t, deputy, g), gameIDs(deputy, "/v1/games?limit=1")}, []any{false, []string{own.ID}})
	for _, path := range []string{"/v1/series", "/v1/me/export"} {
		equal(t, path, strings.Contains(string(deputy.Get(path).OK().Body), g.ID), false)
	}
}

func TestWhoLeftAndWasMergedReturnsAsTheMemberWhoStayed(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Jon", "John")
	player := c.claim(s.Guest(), "Jon")
	player.Do(http.MethodDelete, c.league+"/members/"+c.member("Jon").ID, nil).OK()
	c.merge("Jon", "John").OK()
	equal(t, "back", apitest.Read[oapi.Member](player.Post("/v1/league-invites/"+*c.JoinCode+"/accept", nil)).Name, "John")
}

func TestTablesThatEndTogetherOnTwoReplicasReleaseTheirRoundOnce(t *testing.T) {
	s := start(t)
	c, players := onlineClub(s, nil, strings.Fields("A B C D E F G H I J K L")...)
	c.seat("A B", "C D", "E F", "G H", "I J", "K L")
	c.hold(true)
	var games []oapi.Game
	for _, table := range apitest.Read[oapi.Round](c.Post(c.season+"/rounds/1/games", nil)).Tables {
		g := c.Game(*table.GameID)
		for range 3 {
			g = apitest.Step(g, players...)
		}
		games = append(games, g)
	}
	replicas := []string{s.URL, s.Replica().URL}
	ends := concurrently(2*len(games), func(i int) *apitest.Response {
		if i%2 == 1 {
			return c.At(replicas[i/2%2]).Get(c.season + "/standings")
		}
		return players[i].At(replicas[i/2%2]).Post(apitest.Path(games[i/2], "/resign"), nil)
	})
	equal(t, "answers", outcomes(ends), map[string]int{"": 12})
	equal(t, "in the standings, and rated", []int{len(c.standings("")), board(s.Client, "valyum/simple/rating").Total}, []int{12, 12})
}
