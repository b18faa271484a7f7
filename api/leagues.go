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
	club, replayed, err := s.Leagues.Create(ctx, caller(ctx), league.League{
		Name:    r.Body.Name,
		Ruleset: r.Body.Ruleset,
		Variant: optional.Value(r.Body.Variant),
		Public:  optional.Value(r.Body.Visibility) == oapi.VisibilityPublic,
	})
	response := leagueResponse(ctx, club, err)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.CreateLeague201JSONResponse{OneLeagueJSONResponse: response}, err
}

func leagueResponse(ctx context.Context, club *league.Club, err error) (response oapi.OneLeagueJSONResponse) {
	if err == nil {
		response.Body = view.League(&club.League, currentPlayer(ctx))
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
	club, err := s.Leagues.Club(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetLeague200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, club, err)}, err
}

func (s *server) UpdateLeague(ctx context.Context, r oapi.UpdateLeagueRequestObject) (oapi.UpdateLeagueResponseObject, error) {
	edit := league.Edit{Name: r.Body.Name, NewJoinCode: optional.Value(r.Body.NewJoinCode)}
	if r.Body.Visibility != nil {
		edit.Public = new(*r.Body.Visibility == oapi.VisibilityPublic)
	}
	club, err := s.Leagues.Edit(ctx, currentPlayer(ctx), ids.Parse(r.ID), edit)
	return oapi.UpdateLeague200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, club, err)}, err
}

func (s *server) AddOrganiser(ctx context.Context, r oapi.AddOrganiserRequestObject) (oapi.AddOrganiserResponseObject, error) {
	club, err := s.Leagues.SetOrganiser(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.PlayerID), true)
	return oapi.AddOrganiser200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, club, err)}, err
}

func (s *server) RemoveOrganiser(ctx context.Context, r oapi.RemoveOrganiserRequestObject) (oapi.RemoveOrganiserResponseObject, error) {
	club, err := s.Leagues.SetOrganiser(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.PlayerID), false)
	return oapi.RemoveOrganiser200JSONResponse{OneLeagueJSONResponse: leagueResponse(ctx, club, err)}, err
}
