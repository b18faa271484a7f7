package series

import (
	"valyum/domain/game"
	"valyum/domain/solver"
)

// Contest is what the seats of a game are playing for, in their OrderOfPlay: its series, or the game itself if that is nil.
func Contest(g *game.Game, s Series) solver.Contest {
	var contest solver.Contest
	var earlier Series
	if s != nil {
		contest.GamesToCome, earlier = Length-g.SeriesGame, s[:g.SeriesGame-1]
	}
	for _, seat := range g.OrderOfPlay() {
		contest.Players = append(contest.Players, solver.Player{Sheet: g.Seats[seat].Sheet, Earlier: earlier.Total(seat)})
	}
	return contest
}
