package view

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/oapi-codegen/runtime/types"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/competition"
	"valyum/domain/league"
	"valyum/domain/play"
	"valyum/domain/standings"
)

// League shows a league, with the reader's member or uuid.Nil. Only organisers see its join code.
func League(l *league.League, reader, member uuid.UUID) oapi.League {
	shown := oapi.League{
		ID:           l.ID.String(),
		Name:         l.Name,
		Ruleset:      l.Ruleset,
		Variant:      l.Variant,
		Visibility:   visibility(l.Public),
		OrganiserIds: Map(l.Organisers, uuid.UUID.String),
		MyMemberID:   ID(member),
	}
	if l.RunBy(reader) {
		shown.JoinCode = &l.JoinCode
	}
	return shown
}

// Member shows a member. Only organisers see a claim code, and who was merged into them.
func Member(l *league.League, roster *competition.Roster, m *competition.Member, reader uuid.UUID) oapi.Member {
	shown := oapi.Member{
		ID: m.ID.String(), LeagueID: l.ID.String(), Name: m.Name, PlayerID: ID(m.Player), Withdrawn: !m.Active(), Merged: []oapi.MergedMember{},
	}
	if !l.RunBy(reader) {
		return shown
	}
	if m.Claimable() {
		shown.ClaimCode = &m.ClaimCode
	}
	for _, merged := range roster.MergedInto(m.ID) {
		shown.Merged = append(shown.Merged, oapi.MergedMember{ID: merged.ID.String(), Name: merged.Name})
	}
	return shown
}

// Season shows a season.
func Season(s competition.Settings) oapi.Season {
	judge := s.Judge()
	shown := oapi.Season{
		ID: s.ID.String(), LeagueID: s.LeagueID.String(), Name: s.Name, Ruleset: s.Ruleset, Variant: s.Variant, Match: oapi.MatchKindGame,
		Scoring: oapi.Scoring{
			Method:      oapi.ScoringMethod(s.Scoring.Method),
			PlacePoints: append([]float64{}, s.Scoring.Places...),
			BestRounds:  s.Scoring.BestRounds,
			NoShows:     oapi.NoShowPolicy(s.Scoring.NoShows),
			TieBreaks:   Map(s.Scoring.TieBreaks, func(c standings.Criterion) oapi.TieBreak { return oapi.TieBreak(c) }),
		},
		LikelyScores: scoreRange(judge.Likely(0)), LikelyGameScores: scoreRange(judge.Likely(1)),
	}
	if s.Series {
		shown.Match = oapi.MatchKindSeries
	}
	return shown
}

func scoreRange(r competition.ScoreRange) oapi.ScoreRange {
	return oapi.ScoreRange{Min: r.Min, Max: r.Max}
}

// Round shows a round, without its results if they are held back from the reader.
func Round(season league.SeasonView, r *competition.Round) oapi.Round {
	hidden := season.Hides(r)
	return oapi.Round{
		Number:   r.Number,
		Date:     date(r.Date),
		ClosesAt: optional.Of(r.ClosesAt.UTC()),
		Closed:   r.Closed,
		Held:     r.Held,
		Complete: r.Complete(),
		Byes:     Map(r.Byes, uuid.UUID.String),
		Tables: Map(r.OccupiedTables(), func(t *competition.Table) oapi.LeagueTable {
			seats := t.Occupied()
			return oapi.LeagueTable{
				Table: t.Label, GameID: ID(t.GameID), ChallengeID: ID(t.ChallengeID), Complete: t.Complete(), Voided: t.Voided,
				EmptySeats: len(t.Seats) - len(seats),
				Seats: Map(seats, func(s competition.Seat) oapi.LeagueSeat {
					shown := oapi.LeagueSeat{MemberID: s.Member.String(), Name: season.Roster.Member(s.Member).Name}
					if !hidden {
						shown.Result = memberResult(s.Result)
					}
					return shown
				}),
			}
		}),
	}
}

func date(t time.Time) *types.Date {
	if t.IsZero() {
		return nil
	}
	return &types.Date{Time: t}
}

func memberResult(r competition.Result) *oapi.MemberResult {
	if !r.HasResult() {
		return nil
	}
	shown := &oapi.MemberResult{Score: r.Total(), Status: resultStatus(r.Status), Games: []*int{}}
	if games := r.Scores[1:]; slices.ContainsFunc(games, func(s competition.Score) bool { return s.Known }) {
		shown.Games = Map(games, points)
	}
	return shown
}

func resultStatus(s competition.Status) oapi.ResultStatus {
	return cmp.Or(oapi.ResultStatus(s), oapi.ResultStatusPlayed)
}

func points(s competition.Score) *int {
	if !s.Known {
		return nil
	}
	return &s.Points
}

// Standing shows one line of a season's table.
func Standing(s competition.Standing) oapi.StandingRow {
	exact, _ := s.Points.Float64()
	shown := oapi.StandingRow{
		Rank: s.Rank, MemberID: s.Member.String(), Name: s.Who.Name, Withdrawn: !s.Who.Active(), Played: s.Played, Wins: s.Wins,
		Points: exact, TotalScore: s.TotalScore, BestScore: s.BestScore, DecidedBy: oapi.StandingRowDecidedBy(s.DecidedBy),
	}
	if s.PreviousRank > 0 {
		shown.Movement = new(s.PreviousRank - s.Rank)
	}
	return shown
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
		At: c.At, ByID: c.By.String(), ByName: c.ByName, Action: oapi.LoggedCorrectionAction(c.Action), Reason: c.Reason,
		Round: c.Round, Table: c.Table, MemberID: c.Member.String(), Name: c.Name,
		Old: memberResult(c.Old.Value()), New: memberResult(c.New.Value()),
	}
}

// NextTable shows where a member is to play next.
func NextTable(t league.NextTable) oapi.MyTable {
	return oapi.MyTable{
		SeasonID: t.SeasonID.String(), League: leagueContext(&t.League), Date: date(t.Round.Date),
		Opponents: append([]string{}, t.Opponents...), GameID: ID(t.Round.Tables[0].GameID),
	}
}

func leagueContext(l *play.LeagueContext) *oapi.LeagueContext {
	if l.ID == uuid.Nil {
		return nil
	}
	return &oapi.LeagueContext{ID: l.ID.String(), Name: l.Name, SeasonName: l.SeasonName, Round: optional.Of(l.Round), Table: optional.Of(l.Table)}
}
