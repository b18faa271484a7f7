package integration_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func TestAGameShowsItsSeries(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	equal(t, "a single game", ann.Create(nil).Series, nil)
	first := apitest.BeginSeries(nil, ann, bob)
	equal(t, "at the start", *first.Series, oapi.SeriesProgress{
		GameNumber: 1, Status: oapi.StatusActive, GameIds: []string{first.ID},
		Scores: [][]int{{}, {}}, Totals: []int{0, 0}, Places: []*int{nil, nil},
	})
	first = apitest.Finish(first, ann, bob)
	second := apitest.Step(apitest.Step(ann.Game(*first.NextGameID), ann, bob), ann, bob)
	want := oapi.SeriesProgress{
		GameNumber: 2, Status: oapi.StatusActive, GameIds: []string{first.ID, second.ID},
		Scores: [][]int{{first.Seats[0].Total}, {first.Seats[1].Total}},
		Totals: []int{first.Seats[0].Total, first.Seats[1].Total}, Places: []*int{nil, nil},
	}
	equal(t, "in game two", *second.Series, want)
	want.GameNumber = 1
	equal(t, "in the answer that ended game one", *first.Series, want)

	series := apitest.FinishSeries(second, ann, bob)
	for i, id := range series.GameIds {
		equal(t, "at the end", *bob.Game(id).Series, oapi.SeriesProgress{
			GameNumber: i + 1, Status: oapi.StatusFinished, GameIds: series.GameIds,
			Scores: [][]int{series.Seats[0].Scores, series.Seats[1].Scores},
			Totals: []int{series.Seats[0].Total, series.Seats[1].Total}, Places: []*int{series.Seats[0].Place, series.Seats[1].Place},
		})
	}
}

func TestTheSeriesTotalsFollowACorrectionToAnEarlierGame(t *testing.T) {
	s := start(t)
	keeper := s.Guest()
	first := keeper.KeepScore(apitest.BeginSeries(JSON{"dice": "real"}, keeper), 20)
	second := keeper.Game(*first.NextGameID)
	second = keeper.Act(second, "scores", JSON{"version": second.Version, "box": "ones", "points": 1})
	keeper.Act(first, "corrections", JSON{"version": first.Version, "seat": 0, "box": "chance", "points": 25})
	second = keeper.Act(second, "scores", JSON{"version": second.Version, "box": "twos", "points": 2})
	equal(t, "totals", second.Series.Totals, []int{25})
}

func leagueOf(g oapi.Game) string {
	names := view.Map(g.Seats, func(seat oapi.Seat) string { return optional.Value(seat.RosterName) })
	return fmt.Sprintf("%s, %s, round %d, table %s: %v", g.League.Name, g.League.SeasonName, *g.League.Round, *g.League.Table, names)
}

func TestAGameShowsItsLeagueAsItIsNow(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), JSON{"match": "series"}, "Ann", "Bob")
	ann, bob := c.claim(s.Guest(), "Ann"), c.claim(s.Guest(), "Bob")
	equal(t, "outside a league", []any{ann.Create(nil).League == nil, ann.Create(nil).Seats[0].RosterName == nil}, []any{true, true})
	c.seat("Bob Ann")
	g := ann.Game(*apitest.Read[oapi.Round](c.Post(c.season+"/rounds/1/games", nil)).Tables[0].GameID)
	g = ann.Game(*apitest.Finish(g, ann, bob).NextGameID)
	equal(t, "in game two", []any{g.League.ID, leagueOf(g), g.ClosesAt == nil}, []any{c.League.ID, "Club, Winter, round 1, table 1: [Bob Ann]", true})

	closing := s.Clock.Now().Add(time.Hour).UTC().Truncate(time.Second)
	for _, change := range []struct {
		path string
		body JSON
	}{
		{c.league, JSON{"name": "Circle"}},
		{c.season, JSON{"name": "Spring"}},
		{c.league + "/members/" + c.member("Ann").ID, JSON{"name": "Anne"}},
		{c.season + "/rounds/1", JSON{"closes_at": closing}},
	} {
		g = apitest.Step(g, ann, bob) // which caches the game
		c.Do(http.MethodPatch, change.path, change.body).OK()
		g = apitest.Step(g, ann, bob)
		equal(t, fmt.Sprint("a move's answer after ", change.body), g, ann.Game(g.ID))
	}
	equal(t, "after the changes", []any{leagueOf(g), *g.ClosesAt}, []any{"Circle, Spring, round 1, table 1: [Bob Anne]", closing})
}

func TestAGameWhoseTableIsGoneSaysSo(t *testing.T) {
	s := start(t)
	c := newClub(s.Guest(), nil, "Ann", "Bob", "Cy", "Di")
	ann, bob := c.claim(s.Guest(), "Ann"), c.claim(s.Guest(), "Bob")
	for _, drop := range []func() *apitest.Response{
		func() *apitest.Response { return c.Do(http.MethodDelete, c.season+"/rounds/1", nil) },
		func() *apitest.Response { return c.reseat(1, "Ann Cy", "Bob Di") },
	} {
		round := c.draw(JSON{"present": c.ids("Ann", "Bob"), "online": c.ids("Ann", "Bob"), "closes_at": s.Clock.Now().Add(day)})
		c.void("1")
		g := apitest.Step(ann.Game(*round.Tables[0].GameID), ann, bob) // which caches the game
		drop().OK()
		g = apitest.Step(g, ann, bob)
		equal(t, "in a move's answer", []bool{g.League.Round == nil, g.ClosesAt == nil, g.Seats[0].RosterName == nil}, []bool{true, true, true})
	}
}

func TestAGameShowsWhoIsOnVacation(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	away := func(g oapi.Game) []*time.Time {
		return view.Map(g.Seats, func(seat oapi.Seat) *time.Time { return seat.VacationUntil })
	}
	g := apitest.Step(apitest.Begin(JSON{"no_deadline": true, "visibility": "public"}, ann, bob), ann, bob)
	until := apitest.Read[oapi.Vacation](bob.Do(http.MethodPut, "/v1/me/vacation", JSON{"until": s.Clock.Now().Add(day)})).Until
	equal(t, "in a move's answer", away(apitest.Step(g, ann, bob)), []*time.Time{nil, until})
	equal(t, "to a spectator", away(s.Guest().Game(g.ID)), []*time.Time{nil, nil})
	equal(t, "to whoever invites him", away(ann.Create(JSON{"seats": apitest.Seats(ann, bob)})), []*time.Time{nil, nil})
	s.Advance(2 * day)
	equal(t, "afterwards", away(ann.Game(g.ID)), []*time.Time{nil, nil})
}

func TestAGameSaysWhyItEnded(t *testing.T) {
	s := start(t)
	ann, bob, cy := s.Guest(), s.Guest(), s.Guest()
	type ending struct {
		game   oapi.Game
		reason oapi.GameEndReason
		seats  []int
	}
	mover := func(g oapi.Game, reason oapi.GameEndReason) ending { return ending{g, reason, []int{g.Turn.Seat}} }
	steps := func(g oapi.Game, n int) oapi.Game {
		for range n {
			g = apitest.Step(g, ann, bob)
		}
		return g
	}
	invite := func() oapi.Game { return ann.Create(JSON{"seats": apitest.Seats(ann, bob)}) }
	equal(t, "while it is played", apitest.Begin(nil, ann, bob).End, nil)

	c := newClub(s.Guest(), nil, "Ann", "Bob")
	c.claim(ann, "Ann")
	c.claim(bob, "Bob")
	fixture := func(round JSON) oapi.Game {
		round["online"] = c.ids("Ann", "Bob")
		return ann.Game(*c.draw(round).Tables[0].GameID)
	}
	soon := s.Clock.Now().Add(time.Hour)
	halfBegun := steps(fixture(JSON{"closes_at": soon}), 2)

	endings := map[string]ending{
		"played out":          {apitest.Finish(apitest.Begin(nil, ann, bob), ann, bob), "completed", []int{}},
		"one of three left":   {apitest.Finish(cy.Act(apitest.Begin(nil, ann, bob, cy), "resign", nil), ann, bob), "completed", []int{}},
		"two of three left":   {ann.Act(cy.Act(apitest.Begin(nil, ann, bob, cy), "resign", nil), "resign", nil), "resigned", []int{0}},
		"a missed turn":       mover(steps(apitest.Begin(JSON{"on_timeout": "forfeit"}, ann, bob), 4), "timed_out"),
		"idle":                mover(steps(apitest.Begin(JSON{"no_deadline": true}, ann, bob), 4), "timed_out"),
		"never threw":         mover(steps(apitest.Begin(nil, ann, bob), 2), "no_show"),
		"idle and never came": mover(apitest.Begin(JSON{"no_deadline": true}, ann, bob), "no_show"),
		"a league's no-show":  mover(fixture(JSON{}), "no_show"),
		"closed":              {steps(fixture(JSON{"closes_at": soon}), 4), "closed", []int{}},
		"closed, half begun":  mover(halfBegun, "closed"),
		"never came":          {invite(), "expired", []int{1}},
		"declined":            {bob.Act(invite(), "decline", nil), "declined", []int{1}},
		"cancelled":           {ann.Act(invite(), "cancel", nil), "called_off", []int{}},
	}
	s.Advance(2 * time.Hour)
	s.Advance(31 * day)
	for name, want := range endings {
		end := &oapi.GameEnd{Reason: want.reason, Seats: want.seats}
		equal(t, name, ann.Game(want.game.ID).End, end)
		if want.game.Turn == nil && want.game.Status != oapi.StatusWaiting {
			equal(t, name+", in the last answer", want.game.End, end)
		}
	}
}

func TestAFinishedGameIsUnseenUntilItsPlayerHasLooked(t *testing.T) {
	s := start(t)
	ann, bob, spectator := s.Guest(), s.Guest(), s.Guest()
	g := apitest.Begin(JSON{"visibility": "public"}, ann, bob)
	unseen := func() []bool {
		return []bool{ann.Game(g.ID).Unseen, bob.Game(g.ID).Unseen, spectator.Game(g.ID).Unseen}
	}
	look := func(c *apitest.Client) { c.Do(http.MethodPut, apitest.Path(g, "/seen"), nil).OK() }
	look(bob) // too early to count
	equal(t, "in the answer that ended it", ann.Act(g, "resign", nil).Unseen, false)
	look(spectator)
	equal(t, "after the end", unseen(), []bool{false, true, false})
	equal(t, "after being read", unseen(), []bool{false, true, false})
	look(bob)
	equal(t, "after a look", unseen(), []bool{false, false, false})

	g = ann.Create(JSON{"visibility": "public", "seats": apitest.Seats(ann, bob)})
	s.Advance(8 * day)
	equal(t, "an invitation that ran out", unseen(), []bool{true, false, false})
}

func TestASeriesLeavesOneUnseenResult(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	series := apitest.FinishSeries(apitest.BeginSeries(nil, ann, bob), ann, bob)
	equal(t, "for both players", append(allGames(ann, "unseen=true"), allGames(bob, "unseen=true")...), []string{series.CurrentGameID})
}

func TestOnlyABotsLastTurnLeavesAGameUnseen(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	botsTurn := func() oapi.Game {
		g := ann.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"bot": "beginner"}}})
		for g.Turn.Seat == 0 {
			g = apitest.Step(g, ann)
		}
		return g
	}
	equal(t, "resigned on the bot's turn", ann.Act(botsTurn(), "resign", nil).Unseen, false)

	g := botsTurn()
	for *g.Starter != 0 { // so that the bot plays last
		g = botsTurn()
	}
	for g.Turn != nil {
		if g.Turn.Seat == 0 {
			g = apitest.Step(g, ann)
			continue
		}
		s.Sweep()
		g = ann.Game(g.ID)
	}
	equal(t, "ended by the bot", g.Unseen, true)
}
