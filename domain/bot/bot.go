// Package bot is the computer's players. A strategy is given sheets and dice and nothing else, so it cannot see the secret.
package bot

import (
	"cmp"
	"slices"

	"valyum/domain/dice"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// Level is how well a bot plays.
type Level string

// The levels.
const (
	Beginner Level = "beginner"
	Club     Level = "club"
	Expert   Level = "expert"
	Champion Level = "champion"
)

// Strategy chooses a move for dice that have been thrown.
type Strategy func(p *solver.Position) solver.Move

// Strategy returns how the level plays, or nil while its solver is being built. With nobody to beat, a champion plays as an expert.
func (l Level) Strategy(r rules.Rules) Strategy {
	switch l {
	case Beginner:
		return func(p *solver.Position) solver.Move { return keepCommonestFace(r, p) }
	case Club:
		return bestMoveOf(solver.RuleOfThumb(r))
	default:
		return bestMoveOf(solver.IfReady(r))
	}
}

// StrategyIn is Strategy for one turn of a contest, which a champion plays to win.
func (l Level) StrategyIn(r rules.Rules, contest solver.Contest) Strategy {
	if l != Champion || len(contest.Players) < 2 {
		return l.Strategy(r)
	}
	forecaster := solver.ForecasterIfReady(r)
	if forecaster == nil {
		return nil
	}
	outlook := forecaster.Outlook(contest)
	return func(p *solver.Position) solver.Move {
		forecast := outlook.Forecast(p.Dice, p.RollsLeft)
		return cmp.Or(forecast.BestToWin(), &forecast.Moves[0]).Move
	}
}

func bestMoveOf(s *solver.Solver) Strategy {
	if s == nil {
		return nil
	}
	return func(p *solver.Position) solver.Move { return s.Analyse(p).Moves[0] }
}

// keepCommonestFace holds the commonest face until a box gives a high score, and then takes the most points.
func keepCommonestFace(r rules.Rules, p *solver.Position) solver.Move {
	const big = 25
	best := slices.MaxFunc(r.Options(&p.Sheet, p.Dice), func(a, b rules.Option) int { return a.Points - b.Points })
	tally := p.Dice.Tally()
	commonest := slices.MaxFunc(p.Dice.List(), func(a, b int) int { return 10*(tally[a]-tally[b]) + a - b })
	if p.RollsLeft == 0 || best.Points >= big || tally[commonest] == dice.Count {
		return solver.Move{Scores: true, Option: best}
	}
	var move solver.Move
	for position, face := range p.Dice {
		if int(face) == commonest {
			move.Hold |= 1 << position
		}
	}
	return move
}
