// Package gametest sets up and plays games for tests.
package gametest

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/google/uuid"

	"valyum/domain/bot"
	"valyum/domain/dice"
	"valyum/domain/game"
)

// Noon is when every action happens.
var Noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)

// Player returns the id of the account in a seat. Player(0) is the creator.
func Player(seat int) uuid.UUID { return uuid.UUID{15: byte(seat + 1)} }

// Secret returns a secret that follows from a seed.
func Secret(seed int) dice.Secret {
	return dice.SecretOf([32]byte{byte(seed), byte(seed >> 8), byte(seed >> 16)})
}

// Table is a game with its whole log.
type Table struct {
	game.Game
	Log []game.Event
	t   testing.TB
}

// Seated returns so many seats, all taken.
func Seated(n int) []game.Occupant {
	occupants := make([]game.Occupant, n)
	for i := range occupants {
		occupants[i] = game.Occupant{Kind: game.PlayerSeat, State: game.Playing, Player: Player(i)}
	}
	return occupants
}

// Bots returns a seat for each level.
func Bots(levels ...bot.Level) (occupants []game.Occupant) {
	for _, level := range levels {
		occupants = append(occupants, game.Occupant{Kind: game.BotSeat, State: game.Playing, Bot: level})
	}
	return occupants
}

// New creates a game whose creator is Player(0).
func New(t testing.TB, setup game.Setup, occupants []game.Occupant, secret dice.Secret) *Table {
	t.Helper()
	setup.Creator = Player(0)
	table := Empty(t)
	table.Do(game.New(setup, occupants, secret, Noon))
	return table
}

// Empty returns a table whose first action must create its game.
func Empty(t testing.TB) *Table { return &Table{t: t} }

// Do takes the outcome of an action that must succeed.
func (table *Table) Do(c *game.Change, err error) {
	table.t.Helper()
	if err != nil {
		table.t.Fatalf("at version %d: %v", table.Version, err)
	}
	table.Game, table.Log = c.Game, append(table.Log, c.Events...)
}

// Move is a move by whoever must make the next one.
func (table *Table) Move() game.Move {
	return game.Move{Player: table.Mover(), Version: table.Version, At: Noon}
}

// Keeper is a move by the creator.
func (table *Table) Keeper() game.Move {
	return game.Move{Player: table.Creator, Version: table.Version, At: Noon}
}

// Step makes one legal move at random.
func (table *Table) Step(random *rand.Rand) {
	table.t.Helper()
	switch throws := table.Turn.Throws; {
	case table.RealDice:
		thrown := dice.Distinct()[random.IntN(len(dice.Distinct()))]
		claim, points := table.randomClaim(random, thrown)
		if random.IntN(2) == 0 {
			claim.Dice = thrown.List()
		} else {
			claim.Points = &points
		}
		table.Do(table.Score(table.Move(), claim))
	case throws == 0 && table.TurnNumber() == 1 && random.IntN(2) == 0:
		table.Do(table.Roll(table.Move(), nil, "my-seed"))
	case throws == 0:
		table.Do(table.Roll(table.Move(), nil, ""))
	case throws < game.MaxThrows && random.IntN(3) > 0:
		table.Do(table.Roll(table.Move(), random.Perm(dice.Count)[:random.IntN(dice.Count)], ""))
	default:
		claim, _ := table.randomClaim(random, table.Turn.Dice)
		table.Do(table.Score(table.Move(), claim))
	}
}

func (table *Table) randomClaim(random *rand.Rand, thrown dice.Dice) (game.Claim, int) {
	options := table.Rules.Options(&table.Seats[table.Turn.Seat].Sheet, thrown)
	option := options[random.IntN(len(options))]
	return game.Claim{Box: table.Rules.Box(option.Slot).ID, Column: &option.Column}, option.Points
}

// Finish plays at random to the end.
func (table *Table) Finish(random *rand.Rand) {
	table.t.Helper()
	for table.Status == game.Active {
		table.Step(random)
	}
}

// FinishWith fills a real-dice game with zeros, but for each seat's points in chance.
func (table *Table) FinishWith(chance ...int) {
	table.t.Helper()
	for table.Status == game.Active {
		slot := table.Rules.Open(&table.Seats[table.Turn.Seat].Sheet)[0]
		claim := game.Claim{Box: table.Rules.Box(slot).ID, Column: &slot.Column, Points: new(0)}
		if claim.Box == "chance" {
			claim.Points = &chance[table.Turn.Seat]
		}
		table.Do(table.Score(table.Move(), claim))
	}
}
