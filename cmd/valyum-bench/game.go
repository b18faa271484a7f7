package main

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// match is a two-player game, as its clients know it from the last answer.
type match struct {
	players [2]player
	id      string
	version int
	turn    gjson.Result
	moves   int // acknowledged
}

func (m *match) over() bool { return !m.turn.IsObject() }

func (m *match) post(c *connection, seat int, action, body string) error {
	answer, err := c.call(m.players[seat].token, "/v1/games/"+m.id+action, body)
	m.version, m.turn = int(field(answer, "version").Int()), field(answer, "turn")
	return err
}

// field finds a field whose name a game has only once, without parsing what comes before it.
func field(game, name string) gjson.Result {
	_, value, _ := strings.Cut(game, `"`+name+`":`)
	return gjson.Parse(value)
}

// begin has one of the players invite another, who joins.
func begin(c *connection, players []player) (*match, error) {
	first := rand.IntN(len(players))
	m := &match{players: [2]player{players[first], players[(first+1+rand.IntN(len(players)-1))%len(players)]}}
	answer, err := c.call(m.players[0].token, "/v1/games", `{"ruleset":"valyum","seats":[{"player_id":"me"},{"player_id":"`+m.players[1].id+`"}]}`)
	if err != nil {
		return nil, err
	}
	m.id = strings.Clone(gjson.Get(answer, "id").Str)
	return m, m.post(c, 1, "/join", "{}")
}

func (m *match) move(c *connection) error {
	action, body := m.choose()
	if err := m.post(c, int(m.turn.Get("seat").Int()), action, body); err != nil {
		return err
	}
	m.moves++
	return nil
}

// choose keeps the most frequent face, until a box gives 20 points or the throws run out.
func (m *match) choose() (action, body string) {
	var best gjson.Result
	most := int64(-1)
	m.turn.Get("options").ForEach(func(_, option gjson.Result) bool {
		if points := option.Get("points").Int(); points > most {
			best, most = option, points
		}
		return true
	})
	dice := m.turn.Get("dice").Raw
	hold := mostFrequent(strings.ReplaceAll(strings.Trim(dice, "[]"), ",", ""))
	if most >= 20 || len(hold) == 5 || m.turn.Get("rolls_left").Int() == 0 {
		return "/scores", fmt.Sprintf(`{"version":%d,"box":%s}`, m.version, best.Get("box").Raw)
	}
	return "/rolls", fmt.Sprintf(`{"version":%d,"hold":[%s]}`, m.version, strings.Join(hold, ","))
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

func (m *match) finish(c *connection) (err error) {
	for err == nil && !m.over() {
		err = m.move(c)
	}
	return err
}
