package apitest

import (
	"context"
	"math/rand/v2"

	"valyum/domain/account"
	"valyum/domain/game"
	"valyum/domain/game/gametest"
	"valyum/domain/ids"
	"valyum/domain/play"
	"valyum/domain/rules"
)

// RegisterFast returns a client for a new registered player, without the time that a password hash takes.
func (s *Service) RegisterFast(username string) *Client {
	s.t.Helper()
	c := s.Guest()
	player := account.Player{ID: ids.Parse(c.ID), Username: username, Name: username, CreatedAt: s.Clock.Now()}
	s.Check(s.Store.UpdateAccount(s.t.Context(), account.Account{Player: player}))
	return c
}

// Context ends with the test.
func (c *Client) Context() context.Context { return c.t.Context() }

// Check ends the test on an error.
func (c *Client) Check(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

// StoreNearlyFinished stores a ranked game of Valyum, played at random up to its last move, and returns its id.
func (s *Service) StoreNearlyFinished(random *rand.Rand, players ...*Client) string {
	s.t.Helper()
	occupants := gametest.Seated(len(players))
	for i, player := range players {
		occupants[i].Player = ids.Parse(player.ID)
	}
	setup := game.Setup{ID: ids.New(), Creator: occupants[0].Player, Settings: game.Settings{
		Rules:         rules.Rules{Ruleset: rules.Valyum, Variant: rules.Simple},
		SeriesStarter: game.RunningTotal,
		Ranked:        true,
		OnTimeout:     game.Autoplay,
	}}
	table := gametest.Empty(s.t)
	table.Do(game.New(setup, occupants, gametest.Secret(random.Int()), gametest.Noon))
	var last game.Change
	for table.Status == game.Active {
		last = game.Change{Game: table.Game, Events: table.Log}
		table.Step(random)
	}
	s.Check(s.Store.InTx(s.t.Context(), func(ctx context.Context) error {
		return s.Store.InsertGame(ctx, play.Write{Change: &last}, "")
	}))
	return setup.ID.String()
}
