package game

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/dice"
	"valyum/domain/fault"
	"valyum/domain/rules"
)

// Move says who acts, on which version of the game, and when.
type Move struct {
	Player  uuid.UUID
	Version int
	At      time.Time
}

// Roll throws the dice that are not held.
func (g *Game) Roll(m Move, positions []int, clientSeed string) (*Change, error) {
	if g.RealDice {
		return nil, fault.WrongDiceMode.New("this game is played with real dice: send a score with its dice or points")
	}
	if err := g.checkTurn(m); err != nil {
		return nil, err
	}
	hold, err := dice.HoldOf(positions)
	switch {
	case g.Turn.Throws == MaxThrows:
		return nil, fault.NoRollsLeft.New("you have thrown %d times: fill a box", MaxThrows)
	case err != nil:
		return nil, err
	case g.Turn.Throws == 0 && hold != 0:
		return nil, fault.InvalidHold.At("hold", "there is nothing to hold before a turn's first throw")
	}
	if err := g.checkClientSeed(clientSeed); err != nil {
		return nil, err
	}
	c := g.change(m.At)
	c.roll(hold, clientSeed)
	return c, nil
}

func (c *Change) roll(hold dice.Hold, clientSeed string) {
	g := &c.Game
	e := Event{Type: Rolled, Seat: g.Turn.Seat, Turn: g.TurnNumber(), Throw: g.Turn.Throws + 1, Hold: hold, Auto: c.auto}
	if g.beforeFirstRoll() {
		e.ClientSeed = clientSeed
	} else {
		clientSeed = g.Seats[e.Seat].ClientSeed
	}
	throw := dice.SeatThrow(e.Seat, clientSeed, e.Turn, e.Throw)
	if g.ChallengeID != uuid.Nil {
		throw = dice.SharedThrow(e.Turn, e.Throw)
	}
	e.Dice = g.Turn.Dice.Rethrow(hold, g.Secret.Faces(throw, hold.Free()))
	c.emit(e)
}

func (g *Game) beforeFirstRoll() bool { return g.TurnNumber() == 1 && g.Turn.Throws == 0 }

func (g *Game) checkClientSeed(seed string) error {
	if seed == "" || seed == g.Seats[g.Turn.Seat].ClientSeed {
		return nil
	}
	if g.ChallengeID != uuid.Nil {
		return fault.InvalidValue.At("client_seed", "a challenge takes no seed, since everyone gets the same dice")
	}
	if !g.beforeFirstRoll() {
		return fault.InvalidValue.At("client_seed", "a seed can be set only with a seat's first roll of the game")
	}
	return dice.CheckClientSeed(seed)
}

// Claim is what a player asks to have written. Dice and Points are for real dice only.
type Claim struct {
	Box    string
	Column *int
	Dice   []int
	Points *int
}

// Score fills a box and ends the turn.
func (g *Game) Score(m Move, claim Claim) (*Change, error) {
	if err := g.checkTurn(m); err != nil {
		return nil, err
	}
	slot, err := g.Rules.Slot("", claim.Box, claim.Column)
	if err != nil {
		return nil, err
	}
	scoreClaim := g.scoreServerDice
	if g.RealDice {
		scoreClaim = g.scoreRealDice
	}
	thrown, points, err := scoreClaim(slot, claim)
	if err != nil {
		return nil, err
	}
	c := g.change(m.At)
	c.score(rules.Option{Slot: slot, Points: points}, thrown)
	return c, nil
}

func (c *Change) score(option rules.Option, thrown dice.Dice) {
	g := &c.Game
	c.emit(Event{
		Type:   Scored,
		Seat:   g.Turn.Seat,
		Turn:   g.TurnNumber(),
		Slot:   option.Slot,
		Points: option.Points,
		Dice:   thrown,
		Auto:   c.auto,
	})
	c.finishIfDone()
}

func (g *Game) scoreServerDice(slot rules.Slot, claim Claim) (dice.Dice, int, error) {
	switch {
	case claim.Dice != nil:
		return dice.Dice{}, 0, fault.InvalidValue.At("dice", "the server throws the dice in this game: send only the box")
	case claim.Points != nil:
		return dice.Dice{}, 0, fault.InvalidValue.At("points", "the server counts the points in this game: send only the box")
	case g.Turn.Throws == 0:
		return dice.Dice{}, 0, fault.MustRollFirst.New("throw the dice before you fill a box")
	}
	points, err := g.Rules.Score(&g.Seats[g.Turn.Seat].Sheet, slot, g.Turn.Dice)
	return g.Turn.Dice, points, err
}

func (g *Game) checkTurn(m Move) error {
	if isBot := m.Player == uuid.Nil && g.BotToMove() != ""; !isBot && !slices.Contains(g.Members(), m.Player) {
		return fault.Forbidden.New("you are not playing in this game")
	}
	if err := g.checkActive(); err != nil {
		return err
	}
	if err := g.checkVersion(m); err != nil {
		return err
	}
	switch {
	case g.Mover() == m.Player:
		return nil
	case g.RealDice:
		return fault.NotYourTurn.New("the game's creator keeps the score for every seat")
	}
	return fault.NotYourTurn.New("it is not your turn")
}

func (g *Game) checkActive() error {
	if g.Status != Active {
		return fault.GameNotActive.Refuse("", g.stage())
	}
	return nil
}

func (g *Game) checkVersion(m Move) error {
	if m.Version != g.Version {
		return fault.StaleVersion.New("the game has changed in the meantime: look at it again")
	}
	return nil
}
