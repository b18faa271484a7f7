package integration_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
	"valyum/domain/fault"
	"valyum/store/storetest"
)

const day = 24 * time.Hour

func eventsAfter(c *apitest.Client, g oapi.Game) []string {
	events := apitest.Read[oapi.EventList](c.Get(apitest.Path(g, fmt.Sprint("/events?limit=100&after=", g.Version)))).Items
	return view.Map(events, func(e oapi.Event) string {
		switch {
		case e.Reason != nil:
			return fmt.Sprint(e.Type, " ", *e.Reason)
		case e.Auto != nil:
			return fmt.Sprint("auto ", e.Type)
		}
		return string(e.Type)
	})
}

// underWay returns a game in which each seat has had one turn, and its players in order of play.
func underWay(s *apitest.Service, settings JSON) (g oapi.Game, mover, waiter *apitest.Client) {
	mover, waiter = s.Guest(), s.Guest()
	g = apitest.Begin(settings, mover, waiter)
	for range 4 {
		g = apitest.Step(g, mover, waiter)
	}
	if g.Turn.Seat == 1 {
		return g, waiter, mover
	}
	return g, mover, waiter
}

// left is the time to a game's deadline, to the nearest minute.
func left(s *apitest.Service, c *apitest.Client, g oapi.Game) time.Duration {
	return c.Game(g.ID).Turn.Deadline.Sub(s.Clock.Now()).Round(time.Minute)
}

func TestDefaultDeadlines(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	equal(t, "two accounts", left(s, ann, apitest.Begin(nil, ann, s.Guest())), 3*day)
	for _, g := range []oapi.Game{ann.Create(nil), ann.Create(JSON{"seats": []JSON{{"player_id": "me"}, {"name": "Left"}}}), apitest.Begin(JSON{"dice": "real"}, ann, s.Guest())} {
		equal(t, "one account", []bool{g.TurnSeconds == nil, g.Turn.Deadline == nil}, []bool{true, true})
	}
	for _, settings := range []JSON{{"turn_seconds": 4}, {"turn_seconds": 14*86400 + 1}, {"turn_seconds": 60, "dice": "real"}} {
		settings["ruleset"] = "valyum"
		ann.Post("/v1/games", settings).RefusedAt("invalid_value", "turn_seconds")
	}
}

func TestAutoplayUntilTheThirdMissInARow(t *testing.T) {
	s := start(t)
	g, idle, other := underWay(s, JSON{"turn_seconds": 3600})
	miss := func(want ...string) {
		t.Helper()
		s.Advance(59 * time.Minute)
		equal(t, "before the deadline", eventsAfter(other, g), []string{})
		s.Advance(2 * time.Minute)
		equal(t, "after it", eventsAfter(other, g), want)
		g = other.Game(g.ID)
		if g.Turn != nil {
			g = apitest.Step(apitest.Step(g, other), other)
		}
	}
	miss("timed_out", "auto rolled", "auto scored")

	g = apitest.Step(g, idle)
	seat, total := g.Turn.Seat, g.Seats[g.Turn.Seat].Total
	most := slices.Max(view.Map(g.Turn.Options, func(o oapi.Option) int { return *o.Points }))
	miss("timed_out", "auto scored")
	equal(t, "seat", []int{g.Seats[seat].Total, g.Seats[seat].Misses}, []int{total + most, 2})

	for range 4 {
		g = apitest.Step(g, idle, other)
	}
	miss("timed_out", "auto rolled", "auto scored")
	miss("timed_out", "auto rolled", "auto scored")
	miss("timed_out", "forfeited", "finished")
	equal(t, "end", []any{g.Seats[seat].State, *g.Seats[seat].Place}, []any{oapi.SeatStateForfeited, 2})
	s.CheckLog(other, g.ID)
}

func TestAMissedFirstTurnCancels(t *testing.T) {
	s := start(t)
	ann, bob := s.RegisterFast("ann"), s.RegisterFast("bob")
	settings := JSON{"on_timeout": "forfeit"}
	noShow := apitest.BeginSeries(settings, ann, bob)
	noShow = apitest.Step(apitest.Step(noShow, ann, bob), ann, bob)
	s.Advance(3 * day)
	equal(t, "events", eventsAfter(ann, noShow), []string{"timed_out", "cancelled no_show"})
	equal(t, "series", apitest.Read[oapi.Series](ann.Get("/v1/series/"+*noShow.SeriesID)).Status, oapi.StatusCancelled)
	equal(t, "results", len(apitest.Read[oapi.ResultList](ann.Get("/v1/players/me/results")).Items), 0)
	s.CheckLog(ann, noShow.ID)

	sawTheDice := apitest.Step(apitest.Begin(settings, ann, bob), ann, bob)
	gameTwo := ann.Game(*apitest.Finish(apitest.BeginSeries(settings, ann, bob), ann, bob).NextGameID)
	s.Advance(3 * day)
	for _, g := range []oapi.Game{sawTheDice, gameTwo} {
		equal(t, "for someone who has come", eventsAfter(ann, g), []string{"timed_out", "forfeited", "finished"})
	}
}

func TestATimeoutFiresOnceAndNeverOverAMove(t *testing.T) {
	s := start(t)
	replicas := []*apitest.Service{s, s.Replica(), s.Replica()}
	games, movers := make([]oapi.Game, 12), make([]*apitest.Client, 12)
	for i := range games {
		games[i], movers[i], _ = underWay(s, JSON{"turn_seconds": 600})
		games[i] = apitest.Step(games[i], movers[i])
	}
	s.SkipWhileUp(11 * time.Minute)
	var sweepers sync.WaitGroup
	for _, replica := range replicas {
		sweepers.Go(func() {
			if _, err := replica.App.Play.Sweep(t.Context(), s.Clock.Now()); err != nil {
				t.Error(err)
			}
		})
	}
	moves := concurrently(len(games)/2, func(i int) *apitest.Response {
		return movers[i].Post(apitest.Path(games[i], "/scores"), JSON{"version": games[i].Version, "box": games[i].Turn.Options[0].Box})
	})
	sweepers.Wait()
	s.Advance(0)
	for i, g := range games {
		want := []string{"timed_out", "auto scored"}
		if i < len(moves) && moves[i].Code() == "" {
			want = []string{"scored"}
		}
		equal(t, "events", eventsAfter(movers[i], g), want)
	}
}

func TestAnOutageGivesTheTimeBack(t *testing.T) {
	s := start(t)
	g, mover, _ := underWay(s, JSON{"turn_seconds": 3600})
	s.Advance(40 * time.Minute)
	s.Clock.Skip(5 * time.Hour)
	restarted := s.Replica()
	equal(t, "in the first answer", left(s, mover.At(restarted.URL), g), 20*time.Minute)
	s.Sweep()
	s.Clock.Skip(time.Hour)
	s.Sweep()
	equal(t, "after a second outage", left(s, mover, g), 20*time.Minute)
	s.Advance(21 * time.Minute)
	equal(t, "in the end", eventsAfter(mover, g)[0], "timed_out")
}

// Other tests advance the clock while the background jobs run, and rely on this.
func TestAdvancingTheClockIsNoOutageWhileHeartbeatsGoOn(t *testing.T) {
	s := start(t)
	g, mover, _ := underWay(s, JSON{"turn_seconds": 86400})
	var beating sync.WaitGroup
	defer beating.Wait()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	beating.Go(func() {
		for ctx.Err() == nil {
			if _, err := s.App.Deadlines.Heartbeat(t.Context()); err != nil {
				t.Error(err)
				return
			}
		}
	})
	for range 23 {
		s.Advance(time.Hour)
	}
	equal(t, "hours left", left(s, mover, g).Round(time.Hour), time.Hour)
}

func TestVacation(t *testing.T) {
	s := start(t)
	s.Clock.Set(time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC))
	slow, away, other := underWay(s, JSON{"turn_seconds": 86400})
	vacation := func(method string, body any) oapi.Vacation {
		t.Helper()
		return apitest.Read[oapi.Vacation](away.Do(method, "/v1/me/vacation", body))
	}
	s.Advance(22 * time.Hour)
	vacation(http.MethodPut, nil)
	fast := apitest.Begin(JSON{"turn_seconds": 86399}, away, other)
	s.Advance(10 * day)
	equal(t, "a fast game", other.Game(fast.ID).Status, oapi.StatusCancelled)
	equal(t, "shown to the opponent", other.Game(slow.ID).Turn.VacationUntil, vacation(http.MethodGet, nil).Until)

	back := vacation(http.MethodDelete, nil)
	equal(t, "back early", []any{left(s, other, slow), back.Until == nil, (time.Duration(back.SecondsLeft) * time.Second).Round(time.Hour)}, []any{2 * time.Hour, true, 20 * day})
	s.Advance(121 * time.Minute)
	equal(t, "two hours on", eventsAfter(other, slow)[0], "timed_out")
	equal(t, "the opponent's clock", left(s, other, slow), day)

	for _, until := range []any{s.Clock.Now().Add(21 * day), s.Clock.Now().Add(-time.Hour), "next week"} {
		away.Do(http.MethodPut, "/v1/me/vacation", JSON{"until": until}).RefusedAt("invalid_value", "until")
	}
	away.Do(http.MethodPut, "/v1/me/vacation", JSON{"until": "2027-02-30T00:00:00Z"}).Refused("invalid_value")
	vacation(http.MethodPut, nil)
	s.Advance(25 * day)
	away.Do(http.MethodPut, "/v1/me/vacation", nil).Refused("limit_reached")
	s.Clock.Set(time.Date(2028, time.January, 1, 0, 0, 0, 0, time.UTC))
	equal(t, "a new year", vacation(http.MethodGet, nil).SecondsLeft, 30*86400)
}

func TestInvitationsExpireAndIdleGamesAreResigned(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	invitation := ann.Create(JSON{"seats": apitest.Seats(ann, s.Guest())})
	ranked, practice := ann.Create(nil), ann.Create(JSON{"ranked": false})
	s.Advance(6 * day)
	equal(t, "after six days", eventsAfter(ann, invitation), []string{})
	ranked = apitest.Step(ranked, ann)
	s.Advance(29 * day)
	equal(t, "invitation", eventsAfter(ann, invitation), []string{"cancelled expired"})
	equal(t, "29 days after a throw", eventsAfter(ann, ranked), []string{})
	s.Advance(day)
	equal(t, "ranked", eventsAfter(ann, ranked), []string{"resigned idle", "finished"})
	equal(t, "unranked", eventsAfter(ann, practice), []string{})
	s.CheckLog(ann, invitation.ID)
	s.CheckLog(ann, ranked.ID)
}

func TestMyTurnsAreMostUrgentFirst(t *testing.T) {
	s := start(t)
	ann, bob := s.Guest(), s.Guest()
	annToMove := func(seconds int) string {
		g := apitest.Begin(JSON{"turn_seconds": seconds}, ann, bob)
		for apitest.Mover(g, ann, bob) != ann {
			g = apitest.Step(g, bob)
		}
		return g.ID
	}
	solo, slow, fast := ann.Create(nil).ID, annToMove(86400), annToMove(600)
	invitation := bob.Create(JSON{"seats": apitest.Seats(bob, ann), "invite_seconds": 3600}).ID
	ann.Create(JSON{"seats": apitest.Seats(ann, bob)})
	s.Clock.Skip(time.Minute)
	turns := apitest.Read[oapi.TurnList](ann.Get("/v1/me/turns"))
	equal(t, "order", view.Map(turns.Items, func(g oapi.Game) string { return g.ID }), []string{fast, invitation, slow, solo})
	equal(t, "time left", turns.Items[0].Turn.Deadline.Sub(turns.ServerTime).Round(time.Minute), 9*time.Minute)
}

func TestAFinishThatMustWaitHoldsUpNoOtherTimeout(t *testing.T) {
	s := start(t)
	ann := s.RegisterFast("ann")
	settings := JSON{"turn_seconds": 60, "on_timeout": "forfeit"}
	ranked := apitest.Step(ann.Create(settings), ann)
	settings["ranked"] = false
	friendly := apitest.Step(ann.Create(settings), ann)
	rebuild := storetest.Connect(t, s.DatabaseURL)
	_, err := rebuild.Exec(t.Context(), "begin; lock table board_counts in exclusive mode")
	s.Check(err)
	s.SkipWhileUp(time.Hour)
	_, err = s.App.Play.Sweep(t.Context(), s.Clock.Now())
	equal(t, "while locked", []any{errors.Is(err, fault.Unavailable), ann.Game(ranked.ID).Status, ann.Game(friendly.ID).Status},
		[]any{true, oapi.StatusActive, oapi.StatusFinished})
	_, err = rebuild.Exec(t.Context(), "rollback")
	s.Check(err)
	s.Advance(0)
	equal(t, "afterwards", ann.Game(ranked.ID).Status, oapi.StatusFinished)
}
