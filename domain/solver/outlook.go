package solver

import (
	"cmp"
	"math"
	"slices"

	"valyum/domain/dice"
	"valyum/domain/rules"
)

// Chances are rounded, so that those that differ only by the arithmetic's noise are equal, and points decide between their moves.
const (
	exactPrecision    = 1e6
	estimatePrecision = 1e4
)

// A gain in chance is clear if it is over a margin: below that, it is too small to matter, or may be the estimate's own error.
// When winning or losing is already unlikely, a share of that slim chance is enough.
const (
	exactMargin    = 0.001
	estimateMargin = 0.005
	slimShare      = 0.25
)

// Outlook is a contest at the start of a turn.
type Outlook struct {
	forecaster *Forecaster
	contest    Contest
	chances    turnChances
	exact      bool
}

// Forecast is an analysis with the mover's chance of winning, in which a tie is shared, or of reaching the target.
type Forecast struct {
	Expected float64 // under perfect play for points
	Chance   float64
	Exact    bool           // whether the chances are
	Moves    []ForecastMove // the highest expected total first
}

// ForecastMove is a move with the chance that it leaves.
type ForecastMove struct {
	Move
	Chance float64
}

func (o *Outlook) rounded(chance float64) float64 {
	if o.exact {
		return math.Round(chance*exactPrecision) / exactPrecision
	}
	return math.Round(chance*estimatePrecision) / estimatePrecision
}

func (o *Outlook) chanceOf(v value) float64 { return o.rounded(float64(v) / float64(certain)) }

// Exact reports whether the chances are exact, when everyone plays to win.
func (o *Outlook) Exact() bool { return o.exact }

// Chances returns each player's chance before the first throw, in the contest's order.
func (o *Outlook) Chances() []float64 {
	switch len(o.contest.Players) {
	case 1:
		return []float64{o.chanceOf(o.chances.before)}
	case 2:
		return []float64{o.chanceOf(o.chances.before), o.chanceOf(certain - o.chances.before)}
	}
	totals := o.forecaster.finalTotals(o.contest)
	chances := make([]float64, len(totals))
	for i, total := range totals {
		others := slices.Delete(slices.Clone(totals), i, i+1)
		chances[i] = o.rounded(total.reaches(neededToBeat(others).cumulative(), 0))
	}
	return chances
}

// Forecast values the mover's dice. With none, it values the turn before its first throw.
func (o *Outlook) Forecast(d dice.Dice, rollsLeft int) Forecast {
	s, p := o.forecaster.Solver, &Position{Sheet: o.contest.Players[0].Sheet, Dice: d, RollsLeft: rollsLeft}
	if !d.Thrown() {
		return Forecast{Expected: s.Analyse(p).Expected, Chance: o.chanceOf(o.chances.before), Exact: o.exact}
	}
	c := s.columnsOf(&p.Sheet)
	written := float64(s.rules.Total(&p.Sheet)) + s.correction(c)
	worth := func(slot rules.Slot, points int) lanes {
		return lanes{a: s.valueAfter(c, slot, points), b: o.chances.after[rules.Option{Slot: slot, Points: points}]}
	}
	f := Forecast{Exact: o.exact}
	s.eachMove(p, worth, func(m Move, worth lanes) {
		m.Expected = written + worth.a.points()
		f.Moves = append(f.Moves, ForecastMove{Move: m, Chance: o.chanceOf(worth.b)})
		f.Expected, f.Chance = max(f.Expected, m.Expected), max(f.Chance, o.chanceOf(worth.b))
	})
	slices.SortStableFunc(f.Moves, func(x, y ForecastMove) int { return cmp.Compare(y.Expected, x.Expected) })
	return f
}

// ByChance returns the moves with the highest chance first. Among equals, points decide.
func (f Forecast) ByChance() []ForecastMove {
	moves := slices.Clone(f.Moves)
	slices.SortStableFunc(moves, func(x, y ForecastMove) int { return cmp.Compare(y.Chance, x.Chance) })
	return moves
}

// BeatsBestForPoints reports whether a move leaves a clearly higher chance than the best for points.
func (f Forecast) BeatsBestForPoints(m ForecastMove) bool {
	usual, margin := f.Moves[0].Chance, estimateMargin
	if f.Exact {
		margin = exactMargin
	}
	return m.Chance > usual+min(margin, slimShare*usual, slimShare*(1-usual))
}

// BestToWin returns the move with the highest chance, or nil if the best for points is as good.
func (f Forecast) BestToWin() *ForecastMove {
	if moves := f.ByChance(); len(moves) > 0 && f.BeatsBestForPoints(moves[0]) {
		return &moves[0]
	}
	return nil
}
