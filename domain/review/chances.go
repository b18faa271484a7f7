package review

import (
	"math"
	"slices"

	"valyum/domain/dice"
	"valyum/domain/game"
	"valyum/domain/rules"
	"valyum/domain/series"
	"valyum/domain/solver"
)

// Stakes is what a game was played for.
type Stakes struct {
	Forecaster *solver.Forecaster
	Series     series.Series // nil for a game by itself
	Target     int           // of a lone player
}

// Outlook values the turn in progress in one state of the game.
func (s *Stakes) Outlook(g *game.Game) *solver.Outlook {
	contest := series.Contest(g, s.Series)
	contest.Target = s.Target
	return s.Forecaster.Outlook(contest)
}

// Chances is how each seat's chance changed during a game.
type Chances struct {
	Target       int      // of a lone player
	Timeline     []Moment // before each turn, and at the end
	TurningPoint *Swing   // nil if the game was deserted, or nothing changed
}

// Moment is every seat's chance at some point of a game.
type Moment struct {
	Seat, Turn int       // whose turn comes next; game.NoSeat at the end
	Chances    []float64 // by seat
	Exact      bool
}

// Swing is what one throw, or the choice that followed it, did to the chance of its seat.
type Swing struct {
	Seat, Turn, Throw int
	Choice            bool
	Before, After     float64
}

// DecisionChance is the seat's chance around a decision.
type DecisionChance struct {
	Before, After float64 // the throw
	Exact         bool
	Best, Chosen  float64              // after the best move for points, and the one made
	BestToWin     *solver.ForecastMove // nil if the best for points is as good
	GoodGamble    bool                 // the player gave up points, and raised their chance
}

// AddChances gives each decision of a game's review its chances, and returns those of the whole game.
func AddChances(seats []Seat, g *game.Game, log []game.Event, stakes *Stakes) *Chances {
	c := &Chances{Target: stakes.Target}
	for _, e := range log {
		if e.Type != game.Rolled || e.Throw > 1 {
			continue
		}
		before := stateBefore(e.Version, log)
		outlook := stakes.Outlook(before)
		c.Timeline = append(c.Timeline, Moment{Seat: e.Seat, Turn: e.Turn, Chances: bySeat(before, outlook), Exact: outlook.ChanceExact()})
		seats[slices.IndexFunc(seats, func(s Seat) bool { return s.Seat == e.Seat })].weighTurn(e.Turn, outlook)
	}
	for i := range seats {
		seats[i].GradeToWin = seats[i].grade(g.Rules)
	}
	c.Timeline = append(c.Timeline, stakes.atEnd(g))
	if !g.Deserted() {
		c.TurningPoint = turningPoint(seats, c.Timeline[0], c.Timeline[len(c.Timeline)-1])
	}
	return c
}

func stateBefore(version int, log []game.Event) *game.Game {
	return new(game.Replay(log[:version-1], dice.Secret{}))
}

func bySeat(g *game.Game, outlook *solver.Outlook) []float64 {
	chances, order := make([]float64, len(g.Seats)), g.OrderOfPlay()
	for i, chance := range outlook.Chances() {
		chances[order[i]] = chance
	}
	return chances
}

func (s *Stakes) atEnd(g *game.Game) Moment {
	if !g.Deserted() {
		over := s.Series == nil || g.SeriesGame == series.Length
		return Moment{Seat: game.NoSeat, Chances: bySeat(g, s.Outlook(g)), Exact: over}
	}
	end := Moment{Seat: game.NoSeat, Chances: make([]float64, len(g.Seats)), Exact: true}
	for _, lastLeft := range g.SeatsIn(game.Playing) {
		end.Chances[lastLeft] = 1
	}
	return end
}

// weighTurn gives the decisions of one turn their chances.
func (s *Seat) weighTurn(turn int, outlook *solver.Outlook) {
	before := outlook.Forecast(dice.Dice{}, rules.Throws).Chance
	for i := range s.Decisions {
		d := &s.Decisions[i]
		if d.Turn != turn {
			continue
		}
		f := outlook.Forecast(d.Dice, rules.Throws-d.Throw)
		d.Chance = &DecisionChance{Before: before, After: f.Chance, Exact: f.ChanceExact, Best: f.Moves[0].Chance, BestToWin: f.BestToWin()}
		if d.Chosen != nil {
			chosen := f.Moves[slices.IndexFunc(f.Moves, func(m solver.ForecastMove) bool { return m.Is(*d.Chosen, d.Dice) })]
			d.Chance.Chosen, before = chosen.Chance, chosen.Chance
			d.Chance.GoodGamble = !d.Auto && d.Loss >= noLoss && f.BeatsBestForPoints(chosen)
		}
	}
}

// turningPoint finds the throw or choice that did most for the result: it moved its seat's chance furthest the way that it ended up.
func turningPoint(seats []Seat, start, end Moment) (point *Swing) {
	furthest := 0.0
	for _, s := range seats {
		direction := math.Copysign(1, end.Chances[s.Seat]-start.Chances[s.Seat])
		for _, d := range s.Decisions {
			swings := []Swing{{Before: d.Chance.Before, After: d.Chance.After}}
			if d.Chosen != nil {
				swings = append(swings, Swing{Choice: true, Before: d.Chance.After, After: d.Chance.Chosen})
			}
			for _, swing := range swings {
				if moved := direction * (swing.After - swing.Before); moved > furthest {
					swing.Seat, swing.Turn, swing.Throw = s.Seat, d.Turn, d.Throw
					point, furthest = &swing, moved
				}
			}
		}
	}
	return point
}
