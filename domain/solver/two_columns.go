package solver

import (
	"math/rand/v2"

	"valyum/domain/dice"
	"valyum/domain/rules"
)

// Training on ten times as many games gains less than a point.
const (
	trainingGames = 150
	learningRate  = 0.25
)

// exactMeans has the means of perfect play that can be worked out, in minutes, for want of a bonus. BenchmarkExactBalconny does so.
var exactMeans = map[rules.Rules]float64{
	{Ruleset: rules.DiceZee, Variant: rules.Balconny}:                           663.6062,
	{Ruleset: rules.DiceZee, Variant: rules.Balconny, ZeroOnlyWhenForced: true}: 662.6553,
}

// twoColumns estimates two columns played at once: what each would bring alone, plus the gain from being free to
// choose between them. That gain is a sum of weights, which are learnt from seeded solo games.
type twoColumns struct {
	*valueTable
	// weights are by box, by whether it is open in one column or both, and for the start and the end of a game.
	weights [rules.MaxBoxes][2][2]float64
}

func newTwoColumnSolver(r rules.Rules, single *valueTable) *Solver {
	p := &twoColumns{valueTable: single}
	s := &Solver{rules: r, payouts: single.payouts, table: single, remaining: p.estimate}
	random := rand.New(rand.NewPCG(1, 1))
	for game := range trainingGames {
		p.learn(s, random, learningRate*(1-float64(game)/trainingGames))
	}
	if mean, known := exactMeans[r]; known {
		s.shortfall = mean - s.Analyse(&Position{}).Expected
	}
	return s
}

// correction takes the known bias out of a two-column estimate. Against the exact values, that shrinks evenly until a quarter
// of the boxes are open, and is gone once a column is full. It is added to all of a turn's moves alike, so it changes no choice.
func (s *Solver) correction(c columns) float64 {
	if s.shortfall == 0 {
		return 0
	}
	first, second := s.table.openBoxes(c[0].filled), s.table.openBoxes(c[1].filled)
	if first == 0 || second == 0 {
		return 0
	}
	open := float64(first+second) / float64(2*len(s.payouts))
	return s.shortfall * max(0, (open-0.25)/0.75)
}

// eachWeight visits the weights that bear on two columns, each with its share. None does once a column is full.
func (p *twoColumns) eachWeight(c columns, visit func(weight *float64, share float64)) {
	boxes := len(p.payouts)
	first, second := float64(p.openBoxes(c[0].filled)), float64(p.openBoxes(c[1].filled))
	if first == 0 || second == 0 {
		return
	}
	balance, early := 4*first*second/((first+second)*(first+second)), (first+second)/float64(2*boxes)
	for box := range boxes {
		if filled := c[0].filled>>box&1 + c[1].filled>>box&1; filled < 2 {
			visit(&p.weights[box][filled][0], balance*early)
			visit(&p.weights[box][filled][1], balance*(1-early))
		}
	}
}

func (p *twoColumns) estimate(c columns) value {
	gain := 0.0
	p.eachWeight(c, func(weight *float64, share float64) { gain += *weight * share })
	return p.remaining(c[0]) + p.remaining(c[1]) + value(max(0, gain)*float64(point))
}

// learn plays a game. Before each turn it moves the estimate towards what looking one turn ahead gives.
func (p *twoColumns) learn(s *Solver, random *rand.Rand, rate float64) {
	var sheet rules.Sheet
	for !s.rules.Complete(&sheet) {
		c := s.columnsOf(&sheet)
		residual := s.Analyse(&Position{Sheet: sheet}).Expected - float64(s.rules.Total(&sheet)) - p.estimate(c).points()
		p.eachWeight(c, func(weight *float64, share float64) { *weight += rate * residual * share })
		playTurn(&sheet, random, func(p *Position) Move { return s.Analyse(p).Moves[0] })
	}
}

func playTurn(sheet *rules.Sheet, random *rand.Rand, choose func(*Position) Move) {
	position := Position{Sheet: *sheet, RollsLeft: rules.Throws}
	var move Move
	for !move.Scores {
		var faces [dice.Count]int
		for i := range faces {
			faces[i] = 1 + random.IntN(dice.Faces)
		}
		position.Dice, position.RollsLeft = position.Dice.Rethrow(move.Hold, faces[:]), position.RollsLeft-1
		move = choose(&position)
	}
	sheet.Write(move.Option.Slot, move.Option.Points)
}
