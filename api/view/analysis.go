package view

import (
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/analysis"
	"valyum/domain/rules"
	"valyum/domain/solver"
)

// decimals is the precision to which the solver's points can be trusted. Chances come rounded.
const decimals = 4

// Analysis shows a position's value and moves. If it has chances, they order the moves.
func Analysis(r rules.Rules, v analysis.Valued) oapi.Analysis {
	if v.Forecast != nil {
		return forecast(r, v.Forecast, v.Forecast.ByChance())
	}
	return oapi.Analysis{Exact: solver.Exact(r), ExpectedTotal: rounded(v.Analysis.Expected, decimals), Moves: valuedMoves(r, v.Analysis.Moves)}
}

// Hint is Analysis with the best move for points always first.
func Hint(r rules.Rules, v analysis.Valued) oapi.Analysis {
	if v.Forecast == nil {
		return Analysis(r, v)
	}
	shown := forecast(r, v.Forecast, v.Forecast.Moves)
	shown.Target = optional.Of(v.Target)
	return shown
}

func forecast(r rules.Rules, f *solver.Forecast, moves []solver.ForecastMove) oapi.Analysis {
	return oapi.Analysis{
		Exact: solver.Exact(r), ExpectedTotal: rounded(f.Expected, decimals),
		Chance: &f.Chance, ChanceExact: &f.ChanceExact, BestToWin: forecastMove(r, f.BestToWin()),
		Moves: Map(moves, func(m solver.ForecastMove) oapi.ValuedMove { return *forecastMove(r, &m) }),
	}
}

// SoloChance shows a lone player's chance, and no move.
func SoloChance(v analysis.Valued) oapi.SoloChance {
	if v.Forecast == nil {
		return oapi.SoloChance{}
	}
	return oapi.SoloChance{Target: &v.Target, Chance: &v.Forecast.Chance, ChanceExact: &v.Forecast.ChanceExact}
}

func valuedMove(r rules.Rules, m solver.Move) oapi.ValuedMove {
	shown := oapi.ValuedMove{ExpectedTotal: rounded(m.Expected, decimals)}
	if m.Scores {
		shown.Column, shown.Box, shown.Points = &m.Option.Column, new(r.Box(m.Option.Slot).ID), &m.Option.Points
	} else {
		shown.Hold = new(m.Hold.Positions())
	}
	return shown
}

func valuedMoves(r rules.Rules, moves []solver.Move) []oapi.ValuedMove {
	return Map(moves, func(m solver.Move) oapi.ValuedMove { return valuedMove(r, m) })
}

func forecastMove(r rules.Rules, m *solver.ForecastMove) *oapi.ValuedMove {
	if m == nil {
		return nil
	}
	shown := valuedMove(r, m.Move)
	shown.Chance = &m.Chance
	return &shown
}
