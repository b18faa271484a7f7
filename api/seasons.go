package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
	"valyum/domain/standings"
)

func (s *server) CreateSeason(ctx context.Context, r oapi.CreateSeasonRequestObject) (oapi.CreateSeasonResponseObject, error) {
	season, replayed, err := s.Leagues.CreateSeason(ctx, caller(ctx), ids.Parse(r.ID), nil, competition.NewSeason{
		SettingsEdit: seasonEdit(&r.Body.Name, r.Body.Scoring),
		Ruleset:      optional.Of(optional.Value(r.Body.Ruleset)),
		Variant:      optional.Of(optional.Value(r.Body.Variant)),
		Series:       new(optional.Value(r.Body.Match) == oapi.MatchKindSeries),
	})
	response := seasonResponse(season, err)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.CreateSeason201JSONResponse{OneSeasonJSONResponse: response}, err
}

func seasonResponse(season competition.Settings, err error) (response oapi.OneSeasonJSONResponse) {
	if err == nil {
		response.Body = view.Season(season)
	}
	return response
}

func seasonEdit(name *string, choices *oapi.ScoringChoices) competition.SettingsEdit {
	c := optional.Value(choices)
	edit := competition.SettingsEdit{
		Name:       name,
		Method:     (*standings.Method)(c.Method),
		Places:     c.PlacePoints,
		BestRounds: c.BestRounds,
		NoShows:    (*standings.NoShows)(c.NoShows),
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
	season, err := s.Leagues.EditSeason(ctx, currentPlayer(ctx), ids.Parse(r.ID), seasonEdit(r.Body.Name, r.Body.Scoring))
	return oapi.UpdateSeason200JSONResponse{OneSeasonJSONResponse: seasonResponse(season, err)}, err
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
