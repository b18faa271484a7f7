package view

import (
	"math"
	"slices"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/game"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/rating"
)

// Board shows a kind of board.
func Board(l ranking.Listing) oapi.Board {
	return oapi.Board{
		Category: category(l.Category),
		Metric:   string(l.Metric),
		Periods:  Map(l.Periods, func(p ranking.Period) string { return p.Name }),
	}
}

// Rows shows the lines of a board.
func Rows(metric ranking.Metric, rows []ranking.Row) []oapi.LeaderboardRow {
	return Map(rows, func(r ranking.Row) oapi.LeaderboardRow {
		return oapi.LeaderboardRow{
			Rank: r.Rank, PlayerID: r.Player.String(), Username: r.Username, Name: r.Name,
			Value: metric.DisplayValue(int(r.Value)), Games: r.Games, GameID: ID(r.GameID),
			Provisional: metric == ranking.Rating && rating.Provisional(r.Games),
		}
	})
}

// Record shows a player's figures in one category.
func Record(r ranking.PlayerStats) oapi.Record {
	shown := oapi.Record{
		Category: category(r.Category), Games: r.Games, Wins: r.Entries[ranking.Wins].Value,
		Best: optional.Of(r.Entries[ranking.Best].Value), BoxAverages: map[string]float64{}, FiveAlikes: r.FiveAlikes,
	}
	if e := r.Entries[ranking.Average]; e.Games > 0 {
		shown.Average = new(ranking.Average.DisplayValue(e.Value))
	}
	if e := r.Entries[ranking.Rating]; e.Games > 0 {
		shown.Rating = &oapi.CurrentRating{Value: e.Value, Games: e.Games, Provisional: rating.Provisional(e.Games)}
	}
	if trend := r.Trend(); trend != nil {
		shown.Trend = new(rounded(*trend, 1))
	}
	if r.OffersBonus {
		shown.BonusRate = new(rounded(float64(r.Bonuses)/float64(r.Columns), 3))
	}
	for box, points := range r.BoxPoints {
		shown.BoxAverages[box] = rounded(float64(points)/float64(r.Columns), 2)
	}
	return shown
}

// Result shows one line of a player's history. Its game is nil unless the reader may see it.
func Result(r *ranking.Result, played *play.GameRecord) oapi.Result {
	shown := oapi.Result{
		Category: category(r.Category), FinishedAt: r.FinishedAt, Players: r.Players, Total: r.Total, Place: r.Place,
		Ending: oapi.Ending(r.Ending), Contested: r.Contested, WithGuest: r.WithGuest, Carried: r.Carried, Voided: r.Voided,
		PersonalBest: personalBest(r.Best.Set, r.Best.Previous),
	}
	if r.Public {
		shown.GameID, shown.SeriesID = ID(r.GameID), ID(r.SeriesID)
	}
	if r.Public && played != nil {
		shown.Opponents = new(opponents(r, played))
	}
	if r.Rating != nil {
		shown.Rating = &oapi.Rating{Value: r.Rating.Shown(), Mu: r.Rating.Mu, Sigma: r.Rating.Sigma}
	}
	return shown
}

func opponents(r *ranking.Result, played *play.GameRecord) []oapi.Opponent {
	results := played.Results()
	if r.Of == ranking.OfSeries {
		results = played.Series().Results()
	}
	others := slices.DeleteFunc(results, func(result game.Result) bool { return result.Seat == played.SeatOf(r.Player) })
	return Map(others, func(result game.Result) oapi.Opponent {
		return oapi.Opponent{Occupant: occupant(played, result.Seat), Total: result.Total, Place: result.Place}
	})
}

func personalBest(set bool, previous int) *oapi.PersonalBest {
	if !set {
		return nil
	}
	return &oapi.PersonalBest{Previous: optional.Of(previous)}
}

func category(c ranking.Category) oapi.Category {
	return oapi.Category{Ruleset: c.Ruleset, Variant: c.Variant, Of: oapi.Subject(c.Of)}
}

func rounded(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Round(x*scale) / scale
}
