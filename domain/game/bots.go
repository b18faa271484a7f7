package game

import (
	"errors"
	"time"

	"valyum/domain/bot"
	"valyum/domain/solver"
)

// BotToMove returns the level of the bot whose turn it is, or "".
func (g *Game) BotToMove() bot.Level {
	if g.Status != Active {
		return ""
	}
	return g.Seats[g.Turn.Seat].Bot
}

// Position is what the seat to move knows.
func (g *Game) Position() *solver.Position {
	return &solver.Position{Sheet: g.Seats[g.Turn.Seat].Sheet, Dice: g.Turn.Dice, RollsLeft: MaxThrows - g.Turn.Throws}
}

// PlayBot plays a bot's whole turn, through the same actions as a person's.
func (g *Game) PlayBot(strategy bot.Strategy, at time.Time) (*Change, error) {
	if g.BotToMove() == "" {
		return nil, errors.New("it is no bot's turn")
	}
	turn := g.change(at)
	for move := (solver.Move{}); !move.Scores; {
		now := &turn.Game
		if now.Turn.Throws > 0 {
			move = strategy(now.Position())
		}
		step, err := now.Make(Move{Version: now.Version, At: at}, move)
		if err != nil {
			return nil, err
		}
		turn.Game, turn.Events = step.Game, append(turn.Events, step.Events...)
	}
	return turn, nil
}

// Make rolls or scores as a solver's move says.
func (g *Game) Make(m Move, move solver.Move) (*Change, error) {
	if move.Scores {
		return g.Score(m, Claim{Box: g.Rules.Box(move.Option.Slot).ID, Column: &move.Option.Column})
	}
	return g.Roll(m, move.Hold.Positions(), "")
}
