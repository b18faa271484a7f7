package view

import (
	"slices"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/competition"
	"valyum/domain/history"
	"valyum/domain/league"
	"valyum/domain/rating"
)

const (
	podiumRanks  = 3
	maxRivalries = 100
)

// FinishedSeason shows one line of a hall of fame.
func FinishedSeason(s history.Season) oapi.FinishedSeason {
	podium := slices.DeleteFunc(slices.Clone(s.Ranking), func(p competition.Placing) bool { return p.Rank > podiumRanks })
	return oapi.FinishedSeason{SeasonID: s.ID.String(), Name: s.Name, FinishedAt: s.FinishedAt, Entrants: len(s.Ranking), Podium: Map(podium, Placing)}
}

// BestScore shows a club's record.
func BestScore(a history.Appearance) oapi.BestScore {
	return oapi.BestScore{
		Ruleset: a.Ruleset, Variant: a.Variant, Match: matchKind(a.Series), Score: a.Result.Total(),
		MemberID: a.Who.ID.String(), Name: a.Who.Name, SeasonID: a.SeasonID.String(), SeasonName: a.SeasonName, Round: a.Round,
	}
}

// AllTimeRow shows one line of the all-time table.
func AllTimeRow(row history.Ranked) oapi.AllTimeRow {
	return oapi.AllTimeRow{Rank: row.Rank, Career: career(row.Career)}
}

func career(c *history.Career) oapi.Career {
	shown := oapi.Career{
		MemberID: c.Who.ID.String(), Name: c.Who.Name, Withdrawn: !c.Who.Active(),
		Seasons: c.Seasons, Titles: c.Titles, Played: c.Played, Wins: c.Wins,
		Scores: Map(c.Scores(), func(s history.Scores) oapi.CareerScores {
			return oapi.CareerScores{
				Ruleset: s.Ruleset, Variant: s.Variant, Match: matchKind(s.Series),
				Played: s.Played, Average: float64(s.Total) / float64(s.Played), Best: s.Best,
			}
		}),
	}
	if c.Rated > 0 {
		shown.Rating = &oapi.CurrentRating{Value: c.Rating.Shown(), Games: c.Rated, Provisional: rating.Provisional(c.Rated)}
	}
	return shown
}

// MemberRecord shows a member's page.
func MemberRecord(h *history.History, c *history.Career) oapi.MemberRecord {
	rivalries := c.HeadToHead()
	return oapi.MemberRecord{
		Career: career(c), Deletable: h.Deletable(c.Who.ID),
		Seasons: Map(h.SeasonsOf(c.Who.ID), func(e history.Entry) oapi.MemberSeason {
			return oapi.MemberSeason{SeasonID: e.ID.String(), Name: e.Name, Finished: e.Finished(), Rank: e.Rank, Entrants: len(e.Ranking)}
		}),
		HeadToHead: Map(rivalries[:min(len(rivalries), maxRivalries)], func(r *history.Rivalry) oapi.Rivalry {
			return oapi.Rivalry{MemberID: r.Opponent.ID.String(), Name: r.Opponent.Name, Wins: r.Wins, Draws: r.Draws, Losses: r.Losses}
		}),
	}
}

// MemberMatch shows one of a member's results.
func MemberMatch(a *history.Appearance) oapi.MemberMatch {
	return oapi.MemberMatch{
		SeasonID: a.SeasonID.String(), SeasonName: a.SeasonName, Ruleset: a.Ruleset, Variant: a.Variant, Match: matchKind(a.Series),
		Round: a.Round, Stage: stage(a.Playoff), ThirdPlace: a.ThirdPlace, Table: a.Table, Date: date(a.Date),
		Result: memberResult(a.Result), Place: optional.Of(a.Place), Players: len(a.Players), RatingAfter: a.Rating,
	}
}

// Activity shows, for a player's export, what a season holds about them besides their results.
func Activity(a league.Activity) oapi.ExportedSeason {
	return oapi.ExportedSeason{
		SeasonID: a.Season.ID.String(), Coming: append([]int{}, a.Coming...), NotComing: append([]int{}, a.NotComing...),
		Adjustments: Map(a.Adjustments, func(given competition.Adjustment) oapi.Adjustment { return Adjustment(a.Season.Season, given) }),
		Reports:     Map(a.Reports, func(entry league.LogEntry) oapi.LoggedCorrection { return Correction(&entry) }),
	}
}
