package api

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"time"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/scoresheet"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/competition"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/domain/play"
	"valyum/domain/rules"
	"valyum/domain/series"
	"valyum/domain/timezone"
)

const maxPrintedPlayers = 1000

func pdfDownload(ctx context.Context, paper *oapi.PaperSize, sheets ...scoresheet.Sheet) (d download, err error) {
	d.name, d.mediaType = sheets[0].Rules.Ruleset.ID+".pdf", "application/pdf"
	d.content, err = scoresheet.Print(sheets, string(cmp.Or(optional.Value(paper), oapi.PaperSizeA4)), middleware.Info(ctx).Language)
	return d, err
}

func gameCount(isSeries bool) int {
	if isSeries {
		return series.Length
	}
	return 1
}

func (*server) PrintBlankSheet(ctx context.Context, r oapi.PrintBlankSheetRequestObject) (oapi.PrintBlankSheetResponseObject, error) {
	_, missing := findRuleset(r.ID)
	chosen, err := rules.Choose(r.ID, optional.Value(r.Params.Variant), false)
	if err = cmp.Or(missing, err); err != nil {
		return nil, err
	}
	return pdfDownload(ctx, r.Params.Paper, scoresheet.Sheet{
		Rules: chosen, Games: gameCount(optional.Value(r.Params.Match) == oapi.MatchKindSeries),
		Players: view.Map(optional.Value(r.Params.Name), func(name string) scoresheet.Player { return scoresheet.Player{Name: name} }),
	})
}

func filledSheet(ctx context.Context, latest *play.GameRecord, played series.Series, games int, zone *time.Location) scoresheet.Sheet {
	translate := middleware.Info(ctx).Language.Translate
	sheet := scoresheet.Sheet{
		Rules: latest.Rules, Games: games, Finished: latest.Status == game.Finished,
		Title: played[0].CreatedAt.In(zone).Format(time.DateOnly), LastWinnerStarts: latest.SeriesStarter == game.PreviousGame,
	}
	if latest.Status == game.Cancelled {
		sheet.Title += " · " + translate("Cancelled")
	}
	notes := map[game.SeatState]string{game.Resigned: translate("resigned"), game.Forfeited: translate("forfeited")}
	for _, seat := range latest.SeatsIn(game.Invited, game.Open, game.Playing, game.Resigned, game.Forfeited) {
		player := scoresheet.Player{Name: view.SeatName(latest, seat), Note: notes[latest.Seats[seat].State]}
		if player.Name == account.GuestName {
			player.Name = translate("Guest")
		}
		for i := range played {
			player.Games = append(player.Games, played[i].Seats[seat].Sheet)
		}
		sheet.Players = append(sheet.Players, player)
	}
	return sheet
}

func (s *server) PrintGame(ctx context.Context, r oapi.PrintGameRequestObject) (oapi.PrintGameResponseObject, error) {
	zone, zoneErr := timezone.Find(optional.Value(r.Params.TimeZone))
	record, err := s.Play.Game(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err = cmp.Or(zoneErr, err); err != nil {
		return nil, err
	}
	return pdfDownload(ctx, r.Params.Paper, filledSheet(ctx, &record, series.Series{record.Game}, 1, zone))
}

func (s *server) PrintSeries(ctx context.Context, r oapi.PrintSeriesRequestObject) (oapi.PrintSeriesResponseObject, error) {
	zone, zoneErr := timezone.Find(optional.Value(r.Params.TimeZone))
	loaded, err := s.Play.Series(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err = cmp.Or(zoneErr, err); err != nil {
		return nil, err
	}
	return pdfDownload(ctx, r.Params.Paper, filledSheet(ctx, loaded.Latest, loaded.Series, series.Length, zone))
}

func (s *server) PrintRound(ctx context.Context, r oapi.PrintRoundRequestObject) (oapi.PrintRoundResponseObject, error) {
	season, err := s.Leagues.Season(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	round, missing := season.Round(r.Round)
	chosen, err := rules.Choose(season.Ruleset, season.Variant, season.HouseRules.ZeroOnlyWhenForced)
	if err = cmp.Or(missing, err); err != nil {
		return nil, err
	}
	var sheets []scoresheet.Sheet
	players, language := 0, middleware.Info(ctx).Language
	for _, t := range round.PaperTables() {
		players += len(t.Seats)
		title := season.League.Name + " · " + season.Name + " · " + view.TableName(season.Season, round, t, language)
		if !round.Date.IsZero() {
			title += " · " + round.Date.Format(time.DateOnly)
		}
		sheets = append(sheets, scoresheet.Sheet{
			Rules: chosen, Games: gameCount(season.In(round).Series), ReportURL: s.reportURL(ctx, season, round, t),
			LastWinnerStarts: season.HouseRules.SeriesStarter == game.PreviousGame,
			Title:            title,
			Players: view.Map(t.Expected(), func(s competition.Seat) scoresheet.Player {
				return scoresheet.Player{Name: season.Roster.Member(s.Member).Name}
			}),
		})
	}
	switch {
	case len(sheets) == 0:
		return nil, fault.LeagueConflict.New("round %d has no table that plays on paper", round.Number)
	case players > maxPrintedPlayers:
		return nil, fault.LimitReached.New("sheets are printed for at most %d players", maxPrintedPlayers)
	}
	return pdfDownload(ctx, r.Params.Paper, sheets...)
}

// reportURL leads to a table's report form. Anyone may print a public league's sheets, so only an organiser's have the table's code.
func (s *server) reportURL(ctx context.Context, season league.SeasonView, r *competition.Round, t *competition.Table) string {
	switch {
	case !season.TakesCode(t):
		return ""
	case season.Organiser:
		return s.pageURL(ctx, "/report/"+season.CodeOf(r, t).String())
	}
	return s.pageURL(ctx, fmt.Sprintf("/seasons/%s/rounds/%d/tables/%s", season.ID, r.Number, url.PathEscape(t.Label)))
}
