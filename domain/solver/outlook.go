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

// A small estimated gain may be the estimate's own error. So it must pass a margin, which grows with the points given up.
// These are for an even chance. A point is then worth about 0.01.
const (
	leastMargin    = 0.0005
	marginPerPoint = 0.0004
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
	Expected    float64 // under perfect play for points
	Chance      float64
	ChanceExact bool           // whether its chances are exact
	Moves       []ForecastMove // the highest expected total first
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

// ChanceExact reports whether the chances are exact, when everyone plays to win.
func (o *Outlook) ChanceExact() bool { return o.exact }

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
		return Forecast{Expected: s.Analyse(p).Expected, Chance: o.chanceOf(o.chances.before), ChanceExact: o.exact}
	}
	c := s.columnsOf(&p.Sheet)
	written := s.written(&p.Sheet, c)
	worth := func(slot rules.Slot, points int) lanes {
		return lanes{a: s.valueAfter(c, slot, points), b: o.chances.after[rules.Option{Slot: slot, Points: points}]}
	}
	f := Forecast{ChanceExact: o.exact}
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

// BeatsBestForPoints reports whether a move leaves a higher chance than the best for points: by any amount if exact, or else by a margin.
func (f Forecast) BeatsBestForPoints(m ForecastMove) bool { return f.gain(m) > 0 }

// BestToWin returns the move that beats the best for points by most, or nil if none does.
func (f Forecast) BestToWin() (best *ForecastMove) {
	most := 0.0
	for _, m := range f.Moves {
		if gain := f.gain(m); gain > most {
			best, most = &m, gain
		}
	}
	return best
}

func (f Forecast) gain(m ForecastMove) float64 {
	usual := f.Moves[0]
	if f.ChanceExact {
		return m.Chance - usual.Chance
	}
	doubt := 4 * usual.Chance * (1 - usual.Chance) // near 0 and 1, gains and errors are both smaller
	return m.Chance - usual.Chance - doubt*(leastMargin+marginPerPoint*(usual.Expected-m.Expected))
}
