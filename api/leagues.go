package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func (s *server) CreateLeague(ctx context.Context, r oapi.CreateLeagueRequestObject) (oapi.CreateLeagueResponseObject, error) {
	l, replayed, err := s.Leagues.Create(ctx, caller(ctx), league.League{
		Name:    r.Body.Name,
		Ruleset: r.Body.Ruleset,
		Variant: optional.Value(r.Body.Variant),
		Public:  optional.Value(r.Body.Visibility) == oapi.VisibilityPublic,
	})
	response := leagueResponse(ctx, l, err)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.CreateLeague201JSONResponse{OneLeagueJSONResponse: response}, err
}

func leagueResponse(ctx context.Context, l league.League, err error) (response oapi.OneLeagueJSONResponse) {
	if err == nil {
		response.Body = view.League(&l, currentPlayer(ctx))
	}
	return response
}

func (s *server) ListLeagues(ctx context.Context, r oapi.ListLeaguesRequestObject) (oapi.ListLeaguesResponseObject, error) {
	p, err := newPager[uuid.UUID]("leagues", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	leagues, err := s.Leagues.Mine(ctx, currentPlayer(ctx), p.position, p.fetchLimit())
	items, next := page(p, leagues,
		func(l *league.League) uuid.UUID { return l.ID },
		func(l *league.League) oapi.League { return view.League(l, currentPlayer(ctx)) })
	return oapi.ListLeagues200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetLeague(ctx context.Context, r oapi.GetLeagueRequestObject) (oapi.GetLeagueResponseObject, error) {
	l, err := s.Leagues.League(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetLeague200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, l, err)}, err
}

func (s *server) UpdateLeague(ctx context.Context, r oapi.UpdateLeagueRequestObject) (oapi.UpdateLeagueResponseObject, error) {
	edit := league.Edit{Name: r.Body.Name, NewJoinCode: optional.Value(r.Body.NewJoinCode)}
	if r.Body.Visibility != nil {
		edit.Public = new(*r.Body.Visibility == oapi.VisibilityPublic)
	}
	l, err := s.Leagues.Edit(ctx, currentPlayer(ctx), ids.Parse(r.ID), edit)
	return oapi.UpdateLeague200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, l, err)}, err
}

func (s *server) AddOrganiser(ctx context.Context, r oapi.AddOrganiserRequestObject) (oapi.AddOrganiserResponseObject, error) {
	l, err := s.Leagues.AddOrganiser(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.PlayerID))
	return oapi.AddOrganiser200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, l, err)}, err
}

func (s *server) RemoveOrganiser(ctx context.Context, r oapi.RemoveOrganiserRequestObject) (oapi.RemoveOrganiserResponseObject, error) {
	l, err := s.Leagues.RemoveOrganiser(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.PlayerID))
	return oapi.RemoveOrganiser200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, l, err)}, err
}
