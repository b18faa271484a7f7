package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// game is a two-player game, as its clients know it from the last answer.
type game struct {
	players [2]player
	id      string
	version int
	turn    gjson.Result
	moves   int // acknowledged
}

func (g *game) over() bool { return !g.turn.IsObject() }

func (g *game) post(c *connection, seat int, action, body string) error {
	answer, err := c.call(g.players[seat].token, "/v1/games/"+g.id+action, body)
	g.version, g.turn = int(field(answer, "version").Int()), field(answer, "turn")
	return err
}

// read sends the first player's request for a whole game: to create it, or to see it as it is now.
func (g *game) read(c *connection, path, body string) error {
	answer, err := c.call(g.players[0].token, path, body)
	g.id, g.version, g.turn = gjson.Get(answer, "id").Str, int(field(answer, "version").Int()), field(answer, "turn")
	return err
}

// field finds a field whose name a game has only once, without parsing what comes before it.
func field(game, name string) gjson.Result {
	_, value, _ := strings.Cut(game, `"`+name+`":`)
	return gjson.Parse(value)
}

// startGame has one of the players invite another, who joins.
func startGame(c *connection, players []player) (*game, error) {
	first := rand.IntN(len(players))
	g := &game{players: [2]player{players[first], players[(first+1+rand.IntN(len(players)-1))%len(players)]}}
	answer, err := c.call(g.players[0].token, "/v1/games",
		`{"ruleset":"valyum","seats":[{"player_id":"me"},{"player_id":"`+g.players[1].id+`"}]}`)
	if err != nil {
		return nil, err
	}
	g.id = strings.Clone(gjson.Get(answer, "id").Str)
	return g, g.post(c, 1, "/join", "{}")
}

func (g *game) move(c *connection) error {
	action, body := g.choose()
	if err := g.post(c, int(g.turn.Get("seat").Int()), action, body); err != nil {
		return err
	}
	g.moves++
	return nil
}

// choose keeps the most frequent face, until a box gives 20 points or the throws run out.
func (g *game) choose() (action, body string) {
	var best gjson.Result
	most := int64(-1)
	g.turn.Get("options").ForEach(func(_, option gjson.Result) bool {
		if points := option.Get("points").Int(); points > most {
			best, most = option, points
		}
		return true
	})
	dice := g.turn.Get("dice").Raw
	hold := mostFrequent(strings.ReplaceAll(strings.Trim(dice, "[]"), ",", ""))
	if most >= 20 || len(hold) == 5 || g.turn.Get("rolls_left").Int() == 0 {
		return "/scores", fmt.Sprintf(`{"version":%d,"box":%s}`, g.version, best.Get("box").Raw)
	}
	return "/rolls", fmt.Sprintf(`{"version":%d,"hold":[%s]}`, g.version, strings.Join(hold, ","))
}

func mostFrequent(faces string) (positions []string) {
	var kept rune
	for _, face := range faces {
		if strings.Count(faces, string(face)) > strings.Count(faces, string(kept)) {
			kept = face
		}
	}
	for position, face := range faces {
		if face == kept {
			positions = append(positions, strconv.Itoa(position))
		}
	}
	return positions
}

func (g *game) finish(c *connection) (err error) {
	for err == nil && !g.over() {
		err = g.move(c)
	}
	return err
}
