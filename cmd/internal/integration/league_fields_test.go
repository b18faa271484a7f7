package integration_test

import (
	"fmt"
	"net/http"
	"testing"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

func TestALeagueNamesTheCallersMember(t *testing.T) {
	s := start(t)
	c, other := newClub(s.Guest(), nil, "Ann", "Bob"), newClub(s.Guest(), nil, "Annie")
	c.Do(http.MethodPatch, c.league, JSON{"visibility": "public"}).OK()
	ann := other.claim(c.claim(s.Guest(), "Ann"), "Annie")
	member := func(l oapi.League) string { return optional.Value(l.MyMemberID) }
	mine := func(reader *apitest.Client) string { return member(apitest.Read[oapi.League](reader.Get(c.league))) }
	id := c.member("Ann").ID
	equal(t, "a member, the organiser, a stranger and nobody",
		[]string{mine(ann), mine(c.Client), mine(s.Guest()), mine(s.Client)}, []string{id, "", "", ""})
	equal(t, "in a list", view.Map(apitest.Read[oapi.LeagueList](ann.Get("/v1/leagues")).Items, member),
		[]string{other.member("Annie").ID, id})
	equal(t, "in an export", view.Map(apitest.Read[oapi.Export](ann.Get("/v1/me/export")).Leagues, member),
		[]string{other.member("Annie").ID, id})

	c.withdraw("Ann", true)
	equal(t, "withdrawn", mine(ann), id)
	c.merge("Ann", "Bob").OK()
	equal(t, "merged", mine(ann), c.member("Bob").ID)
	ann.Do(http.MethodDelete, c.league+"/members/"+mine(ann), nil).OK()
	equal(t, "gone", mine(ann), "")
}

func TestAnImportWarnsOfJustWhatIsOutsideTheLikelyScores(t *testing.T) {
	s := start(t)
	// A game gives at most 315. The ranges are 30% to 92% of the most, or 10% to 70% in a fixed order.
	for _, want := range []struct {
		settings    JSON
		match, game oapi.ScoreRange
	}{
		{JSON{}, oapi.ScoreRange{Min: 95, Max: 289}, oapi.ScoreRange{Min: 95, Max: 289}},
		{JSON{"match": "series"}, oapi.ScoreRange{Min: 284, Max: 869}, oapi.ScoreRange{Min: 95, Max: 289}},
		{JSON{"variant": "down"}, oapi.ScoreRange{Min: 32, Max: 220}, oapi.ScoreRange{Min: 32, Max: 220}},
	} {
		c := newClub(s.Guest(), want.settings, "A", "B", "C", "D")
		season := apitest.Read[oapi.Season](c.Get(c.season))
		equal(t, fmt.Sprint(want.settings),
			[]oapi.ScoreRange{season.LikelyScores, season.LikelyGameScores}, []oapi.ScoreRange{want.match, want.game})

		low, high := season.LikelyScores.Min, season.LikelyScores.Max
		file := fmt.Sprintf("round,player,score\n1,A,%d\n1,B,%d\n1,C,%d\n1,D,%d", low-1, low, high, high+1)
		equal(t, "warnings", c.load("", file).Warnings, []oapi.RowNote{
			{Row: 2, Message: fmt.Sprint(low-1, " is an unlikely score for A.")},
			{Row: 5, Message: fmt.Sprint(high+1, " is an unlikely score for D.")},
		})
	}
}
