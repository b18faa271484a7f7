package solver

import (
	"math"

	lru "github.com/hashicorp/golang-lru/v2"

	"valyum/domain/rules"
)

// Player is one side of a contest.
type Player struct {
	Sheet   rules.Sheet
	Earlier int // the total of their earlier games in the series
}

// Contest is what is played for: the highest total among several players, or a target for one alone.
type Contest struct {
	Players     []Player // one or more, in order of play, from the one whose turn it is
	Target      int      // the total that a lone player must reach or pass
	GamesToCome int      // in the series, after this one
}

// certain is a chance of 1 in fixed point. It leaves room for the sum of six.
const certain value = 1 << 29

func fixedChance(chance float64) value { return value(math.Round(chance * float64(certain))) }

// keptFutures is enough for a few reviews at a time, in about 1 MiB.
const keptFutures = 256

// Forecaster works out chances under one set of rules.
type Forecaster struct {
	*Solver
	distributions *distributionTable
	futures       *lru.Cache[future, distribution]
	upperBoxes    int
	upperSums     map[int][]int
}

func newForecaster(r rules.Rules) *Forecaster {
	s := solvers.start(r, New).wait()
	single := r
	if !Exact(r) {
		single.Variant = rules.Simple // which has the same column
	}
	f := &Forecaster{Solver: s, upperBoxes: s.table.upperBoxes(), upperSums: upperSumsOf(r.Ruleset)}
	f.distributions = distributionTables.start(single, func(rules.Rules) *distributionTable { return newDistributionTable(s.table) }).wait()
	f.futures, _ = lru.New[future, distribution](keptFutures) // fails only for no capacity
	return f
}

func (f *Forecaster) soFar(p *Player) int { return p.Earlier + f.rules.Total(&p.Sheet) }

// turnChances holds the mover's chance before their turn, and after each way of ending it.
type turnChances struct {
	before value
	after  map[rules.Option]value
}

func (f *Forecaster) turnChances(sheet *rules.Sheet, chance func(slot rules.Slot, points int) value) turnChances {
	c := turnChances{after: map[rules.Option]value{}}
	c.before = f.wholeTurn(f.rules.Open(sheet), func(slot rules.Slot, points int) lanes {
		after := chance(slot, points)
		c.after[rules.Option{Slot: slot, Points: points}] = after
		return lanes{a: after}
	}).a
	return c
}

// Outlook does the costly part of a turn's forecasts, once for all its throws. Near the end, that takes up to 25 ms or so.
func (f *Forecaster) Outlook(contest Contest) *Outlook {
	const farOut = 1 << 20 // beyond any total, and safe to add to
	contest.Target = max(-farOut, min(contest.Target, farOut))
	o := &Outlook{forecaster: f, contest: contest}
	if Exact(f.rules) && len(contest.Players) <= 2 && contest.GamesToCome == 0 {
		o.chances, o.exact = f.search(contest)
	}
	if !o.exact {
		o.chances = f.estimate(contest)
	}
	return o
}
