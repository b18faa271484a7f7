package integration_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/cmd/internal/apitest"
)

// club is a league with one season, as its organiser sees it.
type club struct {
	*apitest.Client
	oapi.League
	league, season string // paths
}

func newClub(organiser *apitest.Client, season JSON, members ...string) *club {
	c := &club{
		Client: organiser,
		League: apitest.Read[oapi.League](organiser.Post("/v1/leagues", JSON{"name": "Club", "ruleset": "valyum"})),
	}
	c.league = "/v1/leagues/" + c.League.ID
	c.newSeason(season)
	if len(members) > 0 {
		c.Post(c.league+"/imports", "name\n"+strings.Join(members, "\n")).OK()
	}
	return c
}

func (c *club) newSeason(settings JSON) {
	body := JSON{"name": "Winter"}
	maps.Copy(body, settings)
	c.season = "/v1/seasons/" + apitest.Read[oapi.Season](c.Post(c.league+"/seasons", body)).ID
}

func (c *club) members() []oapi.Member {
	return apitest.Read[oapi.MemberList](c.Get(c.league + "/members?limit=100")).Items
}

func (c *club) member(name string) oapi.Member {
	members := c.members()
	return members[slices.IndexFunc(members, func(m oapi.Member) bool { return m.Name == name })]
}

func (c *club) ids(names ...string) []string {
	return view.Map(names, func(name string) string { return c.member(name).ID })
}

func (c *club) claim(player *apitest.Client, name string) *apitest.Client {
	player.Post("/v1/league-invites/"+*c.member(name).ClaimCode+"/accept", nil).OK()
	return player
}

func (c *club) draw(body JSON) oapi.Round {
	return apitest.Read[oapi.Round](c.Post(c.season+"/rounds", body))
}

func (c *club) round(number int) oapi.Round {
	return apitest.Read[oapi.Round](c.Get(fmt.Sprint(c.season, "/rounds/", number)))
}

func (c *club) table(round int, label, under string) string {
	return fmt.Sprintf("%s/rounds/%d/tables/%s/%s", c.season, round, label, under)
}

func (c *club) enter(round int, label, reason string, scores map[string]int) *apitest.Response {
	results := []JSON{}
	for name, score := range scores {
		results = append(results, JSON{"member_id": c.member(name).ID, "score": score})
	}
	return c.Do(http.MethodPatch, c.table(round, label, "results"), JSON{"results": results, "reason": reason})
}

func (c *club) load(query string, file any) oapi.ImportReport {
	return apitest.Read[oapi.ImportReport](c.Post(c.season+"/imports?add_members=true"+query, file))
}

func (c *club) standings(query string) []oapi.StandingRow {
	return apitest.Read[oapi.Standings](c.Get(c.season + "/standings?limit=100" + query)).Items
}

// summary is the standings as "name points/total, …".
func (c *club) summary(query string) string {
	return strings.Join(view.Map(c.standings(query), func(r oapi.StandingRow) string {
		return fmt.Sprintf("%s %g/%d", r.Name, r.Points, r.TotalScore)
	}), ", ")
}

func (c *club) log() []string {
	return view.Map(apitest.Read[oapi.LoggedCorrectionList](c.Get(c.season+"/corrections")).Items, func(l oapi.LoggedCorrection) string {
		return fmt.Sprintf("%s %s %s: %s", l.ByName, l.Action, l.Name, l.Reason)
	})
}

// reseat takes each table as names with spaces between. An underscore is a space within a name.
func (c *club) reseat(round int, tables ...string) *apitest.Response {
	seating := view.Map(tables, func(table string) []string {
		return c.ids(view.Map(strings.Fields(table), strings.NewReplacer("_", " ").Replace)...)
	})
	return c.Do(http.MethodPut, fmt.Sprint(c.season, "/rounds/", round, "/seating"), JSON{"tables": seating})
}

// seat adds a round of just these tables.
func (c *club) seat(tables ...string) {
	number := c.draw(JSON{}).Number
	c.reseat(number).OK()
	c.reseat(number, tables...).OK()
}

// void voids a table of round 1.
func (c *club) void(label string) {
	c.Do(http.MethodPut, c.table(1, label, "void"), JSON{"voided": true, "reason": "cocked die"}).OK()
}

func (c *club) withdraw(name string, withdrawn bool) {
	c.Do(http.MethodPatch, c.league+"/members/"+c.member(name).ID, JSON{"withdrawn": withdrawn}).OK()
}

func (c *club) merge(gone, into string) *apitest.Response {
	return c.Post(c.league+"/members/"+c.member(gone).ID+"/merge", JSON{"into": c.member(into).ID})
}

// seating is a round as "1: A 200, B | 2 (void): C, D | bye: E".
func (c *club) seating(number int) string {
	round := c.round(number)
	parts := view.Map(round.Tables, func(table oapi.LeagueTable) string {
		if table.Voided {
			table.Table += " (void)"
		}
		return table.Table + ": " + strings.Join(view.Map(table.Seats, func(seat oapi.LeagueSeat) string {
			if seat.Result == nil {
				return seat.Name
			}
			return fmt.Sprint(seat.Name, " ", seat.Result.Score)
		}), ", ")
	})
	for _, m := range c.members() {
		if slices.Contains(round.Byes, m.ID) {
			parts = append(parts, "bye: "+m.Name)
		}
	}
	return strings.Join(parts, " | ")
}

// fixtures is the seating of every round.
func (c *club) fixtures() string {
	rounds := apitest.Read[oapi.RoundList](c.Get(c.season + "/rounds")).Items
	return strings.Join(view.Map(rounds, func(r oapi.Round) string { return c.seating(r.Number) }), "\n")
}
