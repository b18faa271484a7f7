package game

import (
	"slices"

	"valyum/domain/dice"
)

// start decides who begins. Contenders who tie throw again until one is left.
func (c *Change) start() {
	g := &c.Game
	contenders := g.contenders()
	var opening [][]OpeningThrow
	for len(contenders) > 1 && !g.RealDice {
		var round []OpeningThrow
		for _, seat := range contenders {
			faces := g.Secret.Faces(dice.OpeningThrow(len(opening)+1, seat), g.Rules.Ruleset.Opening.Dice)
			round = append(round, OpeningThrow{Seat: seat, Dice: faces})
		}
		opening = append(opening, round)
		contenders = g.openingWinners(round)
	}
	c.emit(Event{Type: GameStarted, Seat: contenders[0], Opening: opening})
}

// contenders lists the seats that may start: those that the setup names, if any of them came.
func (g *Game) contenders() []int {
	playing := g.SeatsIn(Playing)
	named := slices.DeleteFunc(slices.Clone(playing), func(seat int) bool { return !slices.Contains(g.Contenders, seat) })
	if len(named) > 0 {
		return named
	}
	return playing
}

func (g *Game) openingWinners(round []OpeningThrow) []int {
	var winners []int
	best := 0
	for _, throw := range round {
		sum := 0
		for _, face := range throw.Dice {
			sum += face
		}
		if g.Rules.Ruleset.Opening.LowestStarts {
			sum = -sum
		}
		switch {
		case winners == nil || sum > best:
			winners, best = []int{throw.Seat}, sum
		case sum == best:
			winners = append(winners, throw.Seat)
		}
	}
	return winners
}
