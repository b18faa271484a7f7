//go:build linux && faults

package main

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

// Four members play three rounds in pairs, and then a playoff.
const (
	clubSize, regularRounds, playoffRounds = 4, 3, 2
	reportsPerSeason, matchesPerPlayoff    = 6, 3
)

// season is what a club was told.
type season struct {
	path      string
	organiser *apitest.Client
	members   map[string]*apitest.Client
	scores    map[seat]int
	champion  string
}

type seat struct {
	round  int
	member string
}

// club sends a season's requests, and none after the first that is refused.
type club struct {
	season
	ledger *ledger
	err    error
}

func (c *club) send(by *apitest.Client, method, path string, body, into any) {
	if c.err == nil {
		time.Sleep(100 * time.Millisecond)
		c.err = c.ledger.retry(by, method, path, body, into)
	}
}

func (l *ledger) playSeason(front *apitest.Client) error {
	c := &club{ledger: l, season: season{members: map[string]*apitest.Client{}, scores: map[seat]int{}}}
	c.found(front)
	for number := 1; number <= regularRounds+playoffRounds; number++ {
		var round oapi.Round
		if number <= regularRounds {
			c.send(c.organiser, http.MethodPost, c.path+"/rounds", apitest.JSON{"table_size": 2}, &round)
		} else {
			if number == regularRounds+1 {
				c.send(c.organiser, http.MethodPost, c.path+"/playoff", apitest.JSON{"entrants": clubSize}, &oapi.Playoff{})
			}
			c.send(c.organiser, http.MethodGet, fmt.Sprint(c.path, "/rounds/", number), nil, &round)
		}
		for _, table := range round.Tables {
			c.playTable(round, table)
		}
	}
	c.send(c.organiser, http.MethodPost, c.path+"/finish", apitest.JSON{}, &oapi.Season{})
	if c.err == nil {
		l.note(func() { l.seasons = append(l.seasons, c.season) })
	}
	return c.err
}

func (c *club) found(front *apitest.Client) {
	guest := func() *apitest.Client {
		var grant oapi.Grant
		c.send(front, http.MethodPost, "/v1/guests", nil, &grant)
		return front.As(grant)
	}
	c.organiser = guest()
	league, created := oapi.League{JoinCode: new("")}, oapi.Season{}
	c.send(c.organiser, http.MethodPost, "/v1/leagues", apitest.JSON{"name": "Club", "ruleset": "valyum"}, &league)
	for i := range clubSize {
		player, member := guest(), oapi.Member{}
		c.send(player, http.MethodPost, "/v1/league-invites/"+*league.JoinCode+"/accept", apitest.JSON{"name": fmt.Sprint("Member ", i)}, &member)
		c.members[member.ID] = player
	}
	c.send(c.organiser, http.MethodPost, "/v1/leagues/"+league.ID+"/seasons", apitest.JSON{"name": "Year", "self_reporting": "confirmed"}, &created)
	c.path = "/v1/seasons/" + created.ID
}

// playTable has one player report and the other confirm, except that the organiser types the final.
func (c *club) playTable(round oapi.Round, table oapi.LeagueTable) {
	path := fmt.Sprint(c.path, "/rounds/", round.Number, "/tables/", table.Table)
	first, second := table.Seats[0].MemberID, table.Seats[1].MemberID
	low, high := 150+rand.IntN(50), 200+rand.IntN(50)
	results := apitest.JSON{"results": []apitest.JSON{{"member_id": first, "score": low}, {"member_id": second, "score": high}}}
	if round.Number == regularRounds+playoffRounds {
		c.send(c.organiser, http.MethodPatch, path+"/results", results, &oapi.Round{})
		c.champion = second
	} else {
		c.send(c.members[first], http.MethodPost, path+"/report", results, &oapi.Round{})
		c.send(c.members[second], http.MethodPost, path+"/report/confirm", apitest.JSON{}, &oapi.Round{})
	}
	c.scores[seat{round.Number, first}], c.scores[seat{round.Number, second}] = low, high
}

func (s season) audit() error {
	stored := map[seat]int{}
	for _, round := range apitest.Read[oapi.RoundList](s.organiser.Get(s.path + "/rounds")).Items {
		for _, table := range round.Tables {
			for _, sitter := range table.Seats {
				stored[seat{round.Number, sitter.MemberID}] = cmp.Or(sitter.Result, &oapi.MemberResult{}).Score
			}
		}
	}
	champions := apitest.Read[oapi.Season](s.organiser.Get(s.path)).ChampionIds
	if !maps.Equal(stored, s.scores) || len(champions) != 1 || champions[0] != s.champion {
		return fmt.Errorf("it was acknowledged with %v and won by %s, but has %v and %v", s.scores, s.champion, stored, champions)
	}
	logged := map[string]bool{}
	for _, entry := range apitest.Read[oapi.LoggedCorrectionList](s.organiser.Get(s.path + "/corrections?limit=100")).Items {
		line := fmt.Sprint(entry.Action, " ", entry.Round, " ", entry.Table, " ", entry.MemberID)
		if logged[line] {
			return fmt.Errorf("%s is logged twice", line)
		}
		logged[line] = true
	}
	return nil
}
