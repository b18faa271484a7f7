package view

import (
	"valyum/api/oapi"
	"valyum/domain/ranking"
)

// Rows shows the lines of a board.
func Rows(rows []ranking.Row) []oapi.LeaderboardRow {
	return Each(rows, func(r ranking.Row) oapi.LeaderboardRow {
		return oapi.LeaderboardRow{
			Rank: r.Rank, PlayerID: r.Player.String(), Username: r.Username, Name: r.Name,
			Value: float64(r.Value), Games: r.Games, GameID: ID(r.GameID),
		}
	})
}
