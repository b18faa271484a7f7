package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// club is a public league with one season, and some members who play online.
type club struct {
	organiser player
	season    string            // its path
	online    []string          // the ids of those members, as JSON strings
	players   map[string]player // by member id
}

// newClub imports rounds at tables of four, and has some players join.
func newClub(c *connection, organiser player, members, rounds int, online []player) (*club, error) {
	const roundsInAFile = 50
	league, err := c.call(organiser.token, "/v1/leagues", `{"name":"Club","ruleset":"valyum","visibility":"public"}`)
	if err != nil {
		return nil, err
	}
	season, err := c.call(organiser.token, "/v1/leagues/"+gjson.Get(league, "id").Str+"/seasons", `{"name":"Winter"}`)
	made := &club{organiser: organiser, season: "/v1/seasons/" + gjson.Get(season, "id").Str, players: map[string]player{}}
	for first := 1; err == nil && first <= rounds; first += roundsInAFile {
		_, err = c.call(organiser.token, made.season+"/imports?add_members=true", resultsFile(members, first, min(rounds, first+roundsInAFile-1)))
	}
	for i := 0; err == nil && i < len(online); i++ {
		var member string
		member, err = c.call(online[i].token, "/v1/league-invites/"+gjson.Get(league, "join_code").Str+"/accept", "{}")
		made.online, made.players[gjson.Get(member, "id").Str] = append(made.online, gjson.Get(member, "id").Raw), online[i]
	}
	return made, err
}

func resultsFile(members, firstRound, lastRound int) string {
	var file strings.Builder
	file.WriteString("round,table,player,score\n")
	for round := firstRound; round <= lastRound; round++ {
		for seat, member := range rand.Perm(members) {
			fmt.Fprintf(&file, "%d,%d,Member %d,%d\n", round, seat/4+1, member, 150+rand.IntN(120))
		}
	}
	return file.String()
}

// startRound seats some of the online members in pairs, and returns the round's path and its games.
func (cl *club) startRound(c *connection, tables, turnSeconds int) (path string, games []*game, err error) {
	round, err := c.call(cl.organiser.token, cl.season+"/rounds",
		fmt.Sprintf(`{"table_size":2,"grouping":"standing","present":[],"online":[%s],"turn_seconds":%d}`,
			strings.Join(cl.online[:2*tables], ","), turnSeconds))
	for _, table := range gjson.Get(round, "tables").Array() {
		seated := [2]player{cl.players[table.Get("seats.0.member_id").Str], cl.players[table.Get("seats.1.member_id").Str]}
		games = append(games, &game{id: table.Get("game_id").Str, players: seated})
	}
	return cl.season + "/rounds/" + gjson.Get(round, "number").Raw, games, err
}

// startPlaying starts a round, and has both players of each game throw, so that a resignation ends it with two ranked results.
func (s *server) startPlaying(ctx context.Context, cl *club, tables int) ([]*game, error) {
	const aDay = 86_400
	c := &connection{address: s.address}
	defer c.close()
	_, games, err := cl.startRound(c, tables, aDay)
	return games, cmp.Or(err, s.each(ctx, len(games), func(c *connection, i int) error { return games[i].playOpening(c) }))
}

// playOpening plays until the second seat to move has thrown.
func (g *game) playOpening(c *connection) error {
	err := g.read(c, "/v1/games/"+g.id, "")
	for first := g.turn.Get("seat").Int(); err == nil && g.turn.Get("seat").Int() == first; {
		err = g.move(c)
	}
	return cmp.Or(err, g.move(c))
}

// timeResignation returns the milliseconds that ending the game takes.
func (g *game) timeResignation(c *connection) (float64, error) {
	began := time.Now()
	err := g.post(c, 0, "/resign", "{}")
	return millisecondsSince(began), err
}
