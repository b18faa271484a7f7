package integration_test

import (
	"net/url"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

// allGames reads a list of games two at a time.
func allGames(c *apitest.Client, query string) []string {
	ids := []string{}
	for cursor := new(""); cursor != nil; {
		page := apitest.Read[oapi.GameList](c.Get("/v1/games?limit=2&" + query + "&cursor=" + *cursor))
		ids, cursor = append(ids, idsOf(page.Items...)...), page.NextCursor
	}
	return ids
}

func idsOf(games ...oapi.Game) []string {
	return view.Map(games, func(g oapi.Game) string { return g.ID })
}

func TestFilteringMyGames(t *testing.T) {
	s := start(t)
	ann, bob, cy := s.Guest(), s.Guest(), s.Guest()
	c := newClub(bob, nil, "Ann", "Cy")
	c.claim(ann, "Ann")
	c.claim(cy, "Cy")

	slow := apitest.Begin(nil, ann, bob)
	quick := bob.Act(apitest.Begin(JSON{"ruleset": "dicezee"}, ann, bob), "resign", nil)
	s.Clock.Skip(time.Second)
	fixture := ann.Act(ann.Game(*c.draw(JSON{"online": c.ids("Ann", "Cy")}).Tables[0].GameID), "resign", nil) // which bob created
	s.Clock.Skip(time.Second)
	cancelled := ann.Act(ann.Create(JSON{"variant": "down"}), "cancel", nil)
	s.Clock.Skip(time.Second)
	slow = bob.Act(slow, "resign", nil)
	solo, waiting := ann.Create(nil), ann.Create(JSON{"seats": apitest.Seats(ann, cy)})
	invitation := cy.Create(JSON{"seats": apitest.Seats(ann, cy)})

	at := func(g oapi.Game) string { return url.QueryEscape(g.EndedAt.Format(time.RFC3339Nano)) }
	for query, want := range map[string][]oapi.Game{
		"statuses=waiting&statuses=active":     {invitation, waiting, solo},
		"status=active&statuses=cancelled":     {solo, cancelled},
		"turn=others":                          {waiting},
		"opponent_id=" + bob.ID:                {quick, slow},
		"opponent_id=nobody":                   {},
		"ended_before=0001-01-01T00:00:00Z":    {},
		"ruleset=dicezee":                      {quick},
		"variant=down":                         {cancelled},
		"season_id=" + *fixture.SeasonID:       {fixture},
		"order=ended":                          {slow, cancelled, fixture, quick},
		"order=ended&status=finished":          {slow, fixture, quick},
		"order=ended&unseen=true":              {slow, quick},
		"ended_since=" + at(cancelled):         {cancelled, slow},
		"ended_before=" + at(cancelled):        {fixture, quick},
		"status=finished&opponent_id=" + cy.ID: {fixture},
	} {
		equal(t, query, allGames(ann, query), idsOf(want...))
	}
	ann.Get("/v1/games?ruleset=chess").RefusedAt("invalid_value", "ruleset")
	ann.Get("/v1/games?statuses=active&statuses=over").RefusedAt("invalid_value", "statuses[1]")
	ann.Get("/v1/games?ended_since=yesterday").RefusedAt("invalid_value", "ended_since")
	ann.Get("/v1/games?order=ended&cursor=" + *apitest.Read[oapi.GameList](ann.Get("/v1/games?limit=1")).NextCursor).Refused("invalid_cursor")
}

func TestIWaitOnlyForGamesThatIAmStillIn(t *testing.T) {
	s := start(t)
	ann, bob, cy := s.Guest(), s.Guest(), s.Guest()
	c := newClub(ann, nil, "Bob", "Cy")
	c.claim(bob, "Bob")
	c.claim(cy, "Cy")
	c.draw(JSON{"online": c.ids("Bob", "Cy")})
	ann.Act(apitest.Begin(nil, ann, bob, cy), "resign", nil)
	hosted := ann.Create(JSON{"seats": apitest.Seats(bob, cy)})
	equal(t, "waiting for others", allGames(ann, "turn=others"), idsOf(hosted))
}

func TestFilteringMySeries(t *testing.T) {
	s := start(t)
	ann := s.Guest()
	inGameTwo := *apitest.Finish(apitest.BeginSeries(nil, ann), ann).SeriesID
	finished := *ann.Act(apitest.Step(apitest.BeginSeries(nil, ann), ann), "resign", nil).SeriesID
	cancelled := *ann.Act(apitest.BeginSeries(nil, ann), "cancel", nil).SeriesID
	for query, want := range map[string][]string{
		"status=active": {inGameTwo}, "status=waiting": {}, "statuses=finished&statuses=cancelled": {cancelled, finished},
	} {
		listed := apitest.Read[oapi.SeriesList](ann.Get("/v1/series?" + query)).Items
		equal(t, query, view.Map(listed, func(series oapi.Series) string { return series.ID }), want)
	}
}

func TestTheGamesOfTheFirstReleaseAreListedByTheirEnd(t *testing.T) {
	t.Parallel()
	s, saved := restoreSample[sample](t, "testdata/releases/1.0.0")
	ann := s.As(apitest.Read[oapi.Grant](refresh(s, saved.RefreshToken)))
	over := allGames(ann, "statuses=finished&statuses=cancelled")
	equal(t, "by their end", []any{len(over), allGames(ann, "order=ended"), allGames(ann, "unseen=true")}, []any{2, over, []string{}})
	for _, id := range over {
		g := ann.Game(id)
		from := url.QueryEscape(g.EndedAt.Format(time.RFC3339Nano))
		to := url.QueryEscape(g.EndedAt.Add(time.Millisecond).Format(time.RFC3339Nano))
		equal(t, "at its end", allGames(ann, "ended_since="+from+"&ended_before="+to), []string{id})
		equal(t, "why", g.End.Reason, oapi.GameEndReasonCompleted)
	}
}
