package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/domain/standings"
)

func (s *server) CreateSeason(ctx context.Context, r oapi.CreateSeasonRequestObject) (oapi.CreateSeasonResponseObject, error) {
	request := competition.NewSeason{
		SettingsEdit: seasonEdit(oapi.SeasonChanges{
			Name: &r.Body.Name, Scoring: r.Body.Scoring, SelfReporting: r.Body.SelfReporting, HouseRules: r.Body.HouseRules,
		}),
		Ruleset: optional.Of(optional.Value(r.Body.Ruleset)), // an empty one stands for the default too
		Variant: optional.Of(optional.Value(r.Body.Variant)),
		Series:  isSeries(r.Body.Match),
	}
	season, replayed, err := s.Leagues.CreateSeason(ctx, caller(ctx), ids.Parse(r.ID), idIfGiven(r.Body.SettingsFrom), request)
	response := seasonResponse(season, err)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.CreateSeason201JSONResponse{OneSeasonJSONResponse: response}, err
}

func isSeries(match *oapi.MatchKind) *bool {
	if match == nil {
		return nil
	}
	return new(*match == oapi.MatchKindSeries)
}

func seasonResponse(season competition.Settings, err error) (response oapi.OneSeasonJSONResponse) {
	if err == nil {
		response.Body = view.Season(season)
	}
	return response
}

func seasonEdit(changes oapi.SeasonChanges) competition.SettingsEdit {
	c, house := optional.Value(changes.Scoring), optional.Value(changes.HouseRules)
	edit := competition.SettingsEdit{
		Name:       changes.Name,
		Method:     (*standings.Method)(c.Method),
		Places:     c.PlacePoints,
		BestRounds: c.BestRounds,
		NoShows:    (*standings.NoShows)(c.NoShows),
		ByePoints:  c.ByePoints,
		RankBy:     (*standings.RankBy)(c.RankBy),
		MinRounds:  c.MinRounds,

		SelfReporting:      (*competition.SelfReporting)(changes.SelfReporting),
		ZeroOnlyWhenForced: house.ZeroOnlyWhenForced,
		SeriesStarter:      (*game.SeriesStarter)(house.SeriesStarter),
	}
	if c.TieBreaks != nil {
		edit.TieBreaks = new(view.Map(*c.TieBreaks, func(t oapi.TieBreak) standings.Criterion { return standings.Criterion(t) }))
	}
	return edit
}

func (s *server) ListSeasons(ctx context.Context, r oapi.ListSeasonsRequestObject) (oapi.ListSeasonsResponseObject, error) {
	seasons, err := s.Leagues.Seasons(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	items, next, err := pageOfAll("seasons", r.Params.Limit, r.Params.Cursor, seasons)
	return oapi.ListSeasons200JSONResponse{Items: view.Map(items, view.Season), NextCursor: next}, err
}

func (s *server) GetSeason(ctx context.Context, r oapi.GetSeasonRequestObject) (oapi.GetSeasonResponseObject, error) {
	season, err := s.Leagues.SeasonSettings(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetSeason200JSONResponse{OneSeasonJSONResponse: seasonResponse(season, err)}, err
}

func (s *server) UpdateSeason(ctx context.Context, r oapi.UpdateSeasonRequestObject) (oapi.UpdateSeasonResponseObject, error) {
	season, err := s.Leagues.EditSeason(ctx, currentPlayer(ctx), ids.Parse(r.ID), seasonEdit(*r.Body))
	return oapi.UpdateSeason200JSONResponse{OneSeasonJSONResponse: seasonResponse(season, err)}, err
}

func (s *server) DeleteSeason(ctx context.Context, r oapi.DeleteSeasonRequestObject) (oapi.DeleteSeasonResponseObject, error) {
	replayed, err := s.Leagues.DeleteSeason(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.DeleteSeason204Response{Headers: replayedIf(replayed)}, err
}

func editedSeason(season league.SeasonView, err error) (response oapi.OneSeasonJSONResponse, _ error) {
	if err == nil {
		response.Body, response.Headers.IdempotencyReplayed = view.Season(season.Settings), optional.Of(season.Replayed)
	}
	return response, err
}

func (s *server) FinishSeason(ctx context.Context, r oapi.FinishSeasonRequestObject) (oapi.FinishSeasonResponseObject, error) {
	response, err := editedSeason(s.Leagues.Finish(ctx, caller(ctx), ids.Parse(r.ID), optional.Value(r.Body.VoidUnplayed)))
	return oapi.FinishSeason200JSONResponse{OneSeasonJSONResponse: response}, err
}

func (s *server) ReopenSeason(ctx context.Context, r oapi.ReopenSeasonRequestObject) (oapi.ReopenSeasonResponseObject, error) {
	response, err := editedSeason(s.Leagues.Reopen(ctx, caller(ctx), ids.Parse(r.ID), optional.Value(r.Body.Reason)))
	return oapi.ReopenSeason200JSONResponse{OneSeasonJSONResponse: response}, err
}

func (s *server) ListCorrections(ctx context.Context, r oapi.ListCorrectionsRequestObject) (oapi.ListCorrectionsResponseObject, error) {
	p, err := newPager[int64]("corrections", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	corrections, err := s.Leagues.Corrections(ctx, currentPlayer(ctx), ids.Parse(r.ID), p.position, p.fetchLimit())
	items, next := page(p, corrections, func(c *league.LogEntry) int64 { return c.Seq }, view.Correction)
	return oapi.ListCorrections200JSONResponse{Items: items, NextCursor: next}, err
}
