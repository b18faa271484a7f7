package view

import (
	"math/big"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/competition"
	"valyum/domain/league"
	"valyum/domain/standings"
)

// Season shows a season.
func Season(s competition.Settings) oapi.Season {
	judge := s.Judge()
	shown := oapi.Season{
		ID: s.ID.String(), LeagueID: s.LeagueID.String(), Name: s.Name, Ruleset: s.Ruleset, Variant: s.Variant, Match: matchKind(s.Series),
		Scoring: oapi.Scoring{
			Method:      oapi.ScoringMethod(s.Scoring.Method),
			PlacePoints: append([]float64{}, s.Scoring.Places...),
			BestRounds:  s.Scoring.BestRounds,
			NoShows:     oapi.NoShowPolicy(s.Scoring.NoShows),
			TieBreaks:   Map(s.Scoring.TieBreaks, func(c standings.Criterion) oapi.TieBreak { return oapi.TieBreak(c) }),
			ByePoints:   s.Scoring.ByePoints,
			RankBy:      oapi.RankBy(s.Scoring.RankBy),
			MinRounds:   s.Scoring.MinRounds,
		},
		LikelyScores: scoreRange(judge.Likely(0)), LikelyGameScores: scoreRange(judge.Likely(1)),
		HouseRules: oapi.HouseRules{
			ZeroOnlyWhenForced: s.HouseRules.ZeroOnlyWhenForced, SeriesStarter: oapi.SeriesStarter(s.HouseRules.SeriesStarter),
		},
		SelfReporting: oapi.SelfReporting(s.SelfReporting), HasPlayoff: s.Playoff != nil,
		Status: oapi.SeasonStatusActive, FinishedAt: optional.Of(s.FinishedAt), ChampionIds: Map(s.Champions, uuid.UUID.String),
	}
	if s.Finished() {
		shown.Status = oapi.SeasonStatusFinished
	}
	return shown
}

func matchKind(isSeries bool) oapi.MatchKind {
	if isSeries {
		return oapi.MatchKindSeries
	}
	return oapi.MatchKindGame
}

func scoreRange(r competition.ScoreRange) oapi.ScoreRange {
	return oapi.ScoreRange{Min: r.Min, Max: r.Max}
}

// Standing shows one line of a season's table.
func Standing(s competition.Standing) oapi.StandingRow {
	shown := oapi.StandingRow{
		Rank: s.Rank, MemberID: s.Member.String(), Name: s.Who.Name, Withdrawn: !s.Who.Active(), Played: s.Played, Wins: s.Wins,
		Points: nearest(s.Points), TotalScore: s.TotalScore, BestScore: s.BestScore, DecidedBy: oapi.StandingRowDecidedBy(s.DecidedBy),
		Rounds: s.Rounds, Byes: s.Byes, Adjustment: nearest(s.Adjustment), AveragePoints: nearest(s.Average), Qualified: s.Qualified,
	}
	if s.Buchholz != nil {
		shown.Buchholz = new(nearest(s.Buchholz))
	}
	if s.PreviousRank > 0 {
		shown.Movement = new(s.PreviousRank - s.Rank)
	}
	return shown
}

func nearest(exact *big.Rat) float64 {
	number, _ := exact.Float64()
	return number
}

// ResultLine shows one member's score in one game.
func ResultLine(l competition.Line) oapi.ResultLine {
	return oapi.ResultLine{
		Round:    l.Round,
		Table:    l.Table,
		MemberID: l.Who.ID.String(),
		Name:     l.Who.Name,
		Date:     date(l.Date),
		Game:     optional.Of(l.Game),
		Score:    points(l.Score),
		Status:   resultStatus(l.Status),
	}
}

// Correction shows one line of a season's log.
func Correction(c *league.LogEntry) oapi.LoggedCorrection {
	return oapi.LoggedCorrection{
		At: c.At, ByID: optional.Value(ID(c.By)), ByName: c.ByName, Action: oapi.LoggedCorrectionAction(c.Action), Reason: c.Reason,
		Round: c.Round, Table: c.Table, MemberID: optional.Value(ID(c.Member)), Name: c.Name, Points: optional.Of(c.Points),
		Old: memberResult(c.Old.Value()), New: memberResult(c.New.Value()),
	}
}

// Adjustment shows a penalty or a bonus.
func Adjustment(season *competition.Season, a competition.Adjustment) oapi.Adjustment {
	who := season.Adjusted(a)
	return oapi.Adjustment{
		ID: a.ID.String(), MemberID: who.ID.String(), Name: who.Name, Points: a.Points, Reason: a.Reason, CreatedAt: a.At, Round: optional.Of(a.Round),
	}
}

// Placing shows one line of a season's final ranking.
func Placing(p competition.Placing) oapi.Placing {
	return oapi.Placing{Rank: p.Rank, MemberID: p.Who.ID.String(), Name: p.Who.Name, StandingsRank: optional.Of(p.StandingsRank)}
}
