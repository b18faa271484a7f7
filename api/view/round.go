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
)

// Round shows a round, without its results if they are held back from the reader.
func Round(season league.SeasonView, r *competition.Round) oapi.Round {
	settings := season.In(r)
	return oapi.Round{
		Number:       r.Number,
		Stage:        stage(r.InPlayoff()),
		PlayoffRound: optional.Of(r.Stage),
		Match:        matchKind(settings.Series),
		LikelyScores: scoreRange(settings.Judge().Likely(0)),
		Date:         date(r.Date),
		StartTime:    optional.Of(r.StartTime),
		TimeZone:     optional.Of(r.TimeZone),
		StartsAt:     optional.Of(r.StartsAt().UTC()),
		Venue:        optional.Of(r.Venue),
		ClosesAt:     optional.Of(r.ClosesAt.UTC()),
		Closed:       r.Closed,
		Held:         r.Held,
		Complete:     r.Complete(),
		Coming:       Map(r.Replied(true), uuid.UUID.String),
		NotComing:    Map(r.Replied(false), uuid.UUID.String),
		Byes:         Map(r.Byes, uuid.UUID.String),
		Tables:       leagueTables(season, r),
	}
}

func stage(playoff bool) oapi.Stage {
	if playoff {
		return oapi.StagePlayoff
	}
	return oapi.StageRegular
}

func leagueTables(season league.SeasonView, r *competition.Round) []oapi.LeagueTable {
	result := func(s competition.Seat) competition.Result { return s.Result }
	if season.Hides(r) {
		result = func(competition.Seat) competition.Result { return competition.Result{} }
	}
	return Map(r.OccupiedTables(), func(t *competition.Table) oapi.LeagueTable {
		shown := oapi.LeagueTable{
			Table: t.Label, GameID: ID(t.GameID), ChallengeID: ID(t.ChallengeID),
			Begun: r.TooLateToStart(t), Complete: t.Complete(), Voided: t.Voided,
			Seats: leagueSeats(season, t, result), State: oapi.TableState(t.State()),
			Report: tableReport(season, t), CanReport: season.CanReport(t, season.Player),
		}
		shown.EmptySeats = len(t.Seats) - len(shown.Seats)
		if season.Organiser { // anyone else could work out a held result from it
			shown.Revision = new(t.Revision())
		}
		if season.Organiser && season.TakesCode(t) {
			shown.ReportCode = new(season.CodeOf(r, t).String())
		}
		return shown
	})
}

func leagueSeats(season league.SeasonView, t *competition.Table, result func(competition.Seat) competition.Result) []oapi.LeagueSeat {
	return Map(t.Occupied(), func(s competition.Seat) oapi.LeagueSeat {
		return oapi.LeagueSeat{MemberID: s.Member.String(), Name: season.Roster.Member(s.Member).Name, Result: memberResult(result(s))}
	})
}

func tableReport(season league.SeasonView, t *competition.Table) *oapi.TableReport {
	report := t.Report
	if report == nil || !season.SeesReport(t, season.Party) {
		return nil
	}
	memberOf := func(player uuid.UUID) *string {
		if m := season.MemberAt(t, player); m != nil {
			return ID(m.ID)
		}
		return nil
	}
	shown := &oapi.TableReport{
		ID: report.ID.String(), Status: oapi.TableReportStatus(report.Status), CreatedAt: report.At,
		ByCode: report.By == uuid.Nil, ReportedByID: memberOf(report.By), DisputeReason: report.Reason,
		Results:    leagueSeats(season, t, competition.Seat.AsReported),
		AwaitedIds: Map(season.Confirmers(t), func(m *competition.Member) string { return m.ID.String() }),
		CanConfirm: season.CanConfirm(t, season.Party), CanDispute: season.CanDispute(t, season.Player),
	}
	if report.Status == competition.ReportDisputed {
		shown.DisputedByID = memberOf(report.Objector)
	} else {
		shown.ChangedAfterDispute = report.Objector != uuid.Nil
	}
	return shown
}

// CodedTable shows a table to whoever holds its sheet.
func CodedTable(found league.CodedTable) oapi.CodedTable {
	season, r, t := found.Season, found.Round, found.Table
	settings := season.In(r)
	result := func(s competition.Seat) competition.Result { return r.ResultForCode(t, s) }
	return oapi.CodedTable{
		SeasonID: season.ID.String(),
		League: leagueContext(&play.LeagueContext{
			ID: season.LeagueID, Name: season.League.Name, SeasonName: season.Name, Round: r.Number, Table: t.Label,
		}),
		Match: matchKind(settings.Series), LikelyScores: scoreRange(settings.Judge().Likely(0)), LikelyGameScores: scoreRange(settings.Judge().Likely(1)),
		State: oapi.TableState(t.State()), Seats: leagueSeats(season, t, result), CanReport: t.TakesCodedReport(),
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
