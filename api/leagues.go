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
	response, err := s.leagueResponse(ctx, l, err)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.CreateLeague201JSONResponse{OneLeagueJSONResponse: response}, err
}

// leagueResponse passes on the error of the call that gave the league.
func (s *server) leagueResponse(ctx context.Context, l league.League, err error) (oapi.OneLeagueJSONResponse, error) {
	if err != nil {
		return oapi.OneLeagueJSONResponse{}, err
	}
	shown, err := s.showLeagues(ctx, l)
	return oapi.OneLeagueJSONResponse{Body: shown[0]}, err
}

func (s *server) showLeagues(ctx context.Context, leagues ...league.League) ([]oapi.League, error) {
	reader := currentPlayer(ctx)
	members, err := s.Leagues.MembersOfPlayer(ctx, reader, view.Map(leagues, func(l league.League) uuid.UUID { return l.ID }))
	return view.Map(leagues, func(l league.League) oapi.League { return view.League(&l, reader, members[l.ID]) }), err
}

func (s *server) ListLeagues(ctx context.Context, r oapi.ListLeaguesRequestObject) (oapi.ListLeaguesResponseObject, error) {
	p, err := newPager[uuid.UUID]("leagues", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	leagues, err := s.Leagues.Mine(ctx, currentPlayer(ctx), p.position, p.fetchLimit())
	if err != nil {
		return nil, err
	}
	leagues, next := page(p, leagues, func(l *league.League) uuid.UUID { return l.ID }, func(l *league.League) league.League { return *l })
	items, err := s.showLeagues(ctx, leagues...)
	return oapi.ListLeagues200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetLeague(ctx context.Context, r oapi.GetLeagueRequestObject) (oapi.GetLeagueResponseObject, error) {
	l, err := s.Leagues.League(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	response, err := s.leagueResponse(ctx, l, err)
	return oapi.GetLeague200JSONResponse{OneLeagueJSONResponse: response}, err
}

func (s *server) UpdateLeague(ctx context.Context, r oapi.UpdateLeagueRequestObject) (oapi.UpdateLeagueResponseObject, error) {
	edit := league.Edit{Name: r.Body.Name, NewJoinCode: optional.Value(r.Body.NewJoinCode)}
	if r.Body.Visibility != nil {
		edit.Public = new(*r.Body.Visibility == oapi.VisibilityPublic)
	}
	l, err := s.Leagues.Edit(ctx, currentPlayer(ctx), ids.Parse(r.ID), edit)
	response, err := s.leagueResponse(ctx, l, err)
	return oapi.UpdateLeague200JSONResponse{OneLeagueJSONResponse: response}, err
}

func (s *server) DeleteLeague(ctx context.Context, r oapi.DeleteLeagueRequestObject) (oapi.DeleteLeagueResponseObject, error) {
	replayed, err := s.Leagues.DeleteLeague(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.DeleteLeague204Response{Headers: replayedIf(replayed)}, err
}

func (s *server) AddOrganiser(ctx context.Context, r oapi.AddOrganiserRequestObject) (oapi.AddOrganiserResponseObject, error) {
	l, err := s.Leagues.AddOrganiser(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.PlayerID))
	response, err := s.leagueResponse(ctx, l, err)
	return oapi.AddOrganiser200JSONResponse{OneLeagueJSONResponse: response}, err
}

func (s *server) RemoveOrganiser(ctx context.Context, r oapi.RemoveOrganiserRequestObject) (oapi.RemoveOrganiserResponseObject, error) {
	l, err := s.Leagues.RemoveOrganiser(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.PlayerID))
	response, err := s.leagueResponse(ctx, l, err)
	return oapi.RemoveOrganiser200JSONResponse{OneLeagueJSONResponse: response}, err
}
