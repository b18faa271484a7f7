package apitest

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"valyum/api/gamelog"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/store"
)

// Path is the path of a game, or of something under it.
func Path(g oapi.Game, under string) string { return "/v1/games/" + g.ID + under }

// Seats returns a seat for each player.
func Seats(players ...*Client) []JSON {
	seats := make([]JSON, len(players))
	for i, player := range players {
		seats[i] = JSON{"player_id": player.ID}
	}
	return seats
}

// Game reads a game.
func (c *Client) Game(id string) oapi.Game {
	c.t.Helper()
	return Read[oapi.Game](c.Get("/v1/games/" + id))
}

// Create makes a game, of Valyum unless the settings say otherwise.
func (c *Client) Create(settings JSON) oapi.Game {
	c.t.Helper()
	return Read[oapi.Game](c.Post("/v1/games", withRuleset(settings)))
}

// Act posts an action on a game, which must succeed.
func (c *Client) Act(g oapi.Game, action string, body JSON) oapi.Game {
	c.t.Helper()
	if body == nil {
		body = JSON{}
	}
	return Read[oapi.Game](c.Post(Path(g, "/"+action), body))
}

func withRuleset(settings JSON) JSON {
	body := JSON{"ruleset": "valyum"}
	maps.Copy(body, settings)
	return body
}

// Begin has the first player invite the others, who all join.
func Begin(settings JSON, players ...*Client) oapi.Game {
	players[0].t.Helper()
	body := withRuleset(settings)
	body["seats"] = Seats(players...)
	return joinAll(players[0].Create(body), players[1:])
}

// BeginSeries is Begin for a series. It returns the first game.
func BeginSeries(settings JSON, players ...*Client) oapi.Game {
	players[0].t.Helper()
	body := withRuleset(settings)
	body["seats"] = Seats(players...)
	return joinAll(players[0].Game(Read[oapi.Series](players[0].Post("/v1/series", body)).CurrentGameID), players[1:])
}

func joinAll(g oapi.Game, players []*Client) oapi.Game {
	for _, player := range players {
		g = player.Act(g, "join", nil)
	}
	return g
}

// NextMove throws once, and then takes the most points.
func NextMove(g oapi.Game) (action string, body JSON) {
	if len(g.Turn.Options) == 0 {
		return "rolls", JSON{"version": g.Version}
	}
	best := slices.MaxFunc(g.Turn.Options, func(a, b oapi.Option) int { return *a.Points - *b.Points })
	return "scores", JSON{"version": g.Version, "box": best.Box, "column": best.Column}
}

// Mover returns the player whose seat is to move, or the first one for a name seat.
func Mover(g oapi.Game, players ...*Client) *Client {
	id := optional.Value(g.Seats[g.Turn.Seat].PlayerID)
	return players[max(0, slices.IndexFunc(players, func(c *Client) bool { return c.ID == id }))]
}

// Step makes the next move of a game with the server's dice.
func Step(g oapi.Game, players ...*Client) oapi.Game {
	players[0].t.Helper()
	action, body := NextMove(g)
	return Mover(g, players...).Act(g, action, body)
}

// Finish plays a game with the server's dice to its end.
func Finish(g oapi.Game, players ...*Client) oapi.Game {
	players[0].t.Helper()
	for g.Status == oapi.StatusActive {
		g = Step(g, players...)
	}
	return g
}

// FinishSeries plays a series to its end from one of its games, and returns the series.
func FinishSeries(g oapi.Game, players ...*Client) oapi.Series {
	players[0].t.Helper()
	for g = Finish(g, players...); g.NextGameID != nil; {
		g = Finish(players[0].Game(*g.NextGameID), players...)
	}
	return Read[oapi.Series](players[0].Get("/v1/series/" + *g.SeriesID))
}

// KeepScore fills a real-dice game with zeros, except for each seat's given points in chance.
func (c *Client) KeepScore(g oapi.Game, chance ...int) oapi.Game {
	c.t.Helper()
	for g.Status == oapi.StatusActive {
		option, points := g.Turn.Options[0], 0
		if option.Box == "chance" {
			points = chance[g.Turn.Seat]
		}
		g = c.Act(g, "scores", JSON{"version": g.Version, "box": option.Box, "column": option.Column, "points": points})
	}
	return g
}

// CheckLog fails the test unless a game that is over verifies as the reader sees it, and its stored log replays to its stored state.
func (s *Service) CheckLog(reader *Client, id string) {
	s.t.Helper()
	log, err := gamelog.Read(bytes.NewReader(reader.Get("/v1/games/" + id + "/log").OK().Body))
	if err == nil {
		_, err = log.Verify()
	}
	if _, storedErr := StoredLog(s.t.Context(), s.Store, id); err != nil || storedErr != nil {
		s.t.Fatalf("game %s: %v", id, errors.Join(err, storedErr))
	}
}

// StoredLog returns a game's events, and an error unless they are gapless and replay to its stored state.
func StoredLog(ctx context.Context, db *store.Store, id string) ([]game.Event, error) {
	record, recordErr := db.Game(ctx, ids.Parse(id))
	events, eventsErr := db.Events(ctx, record.ID, 0, record.Version+1)
	if err := errors.Join(recordErr, eventsErr); err != nil {
		return nil, err
	}
	if len(events) != record.Version || events[len(events)-1].Version != record.Version {
		return events, fmt.Errorf("the log has a gap: %d events at version %d", len(events), record.Version)
	}
	if replayed := game.Replay(events, record.Secret); !reflect.DeepEqual(replayed, record.Game) {
		return events, fmt.Errorf("the log replays to\n%+v\nnot\n%+v", replayed, record.Game)
	}
	return events, nil
}
