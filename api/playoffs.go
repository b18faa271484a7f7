package api

import (
	"cmp"
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func (s *server) CreatePlayoff(ctx context.Context, r oapi.CreatePlayoffRequestObject) (oapi.CreatePlayoffResponseObject, error) {
	request := competition.NewPlayoff{
		TableSize:  cmp.Or(optional.Value(r.Body.TableSize), 2),
		Advance:    cmp.Or(optional.Value(r.Body.Advance), 1),
		ThirdPlace: optional.Value(r.Body.ThirdPlace),
		Series:     isSeries(r.Body.Match),
	}
	if listed, err := r.Body.Entrants.AsNewPlayoffEntrants1(); err == nil {
		request.Seeds = memberIDs(&listed)
	} else {
		request.Top, _ = r.Body.Entrants.AsNewPlayoffEntrants0() // one too large for an int is refused as 0 is
	}
	season, err := s.Leagues.StartPlayoff(ctx, caller(ctx), ids.Parse(r.ID), request)
	if err != nil {
		return nil, err
	}
	playoff, err := showPlayoff(season)
	return oapi.CreatePlayoff201JSONResponse{OnePlayoffJSONResponse: oapi.OnePlayoffJSONResponse{
		Body: playoff, Headers: oapi.OnePlayoffResponseHeaders{IdempotencyReplayed: optional.Of(season.Replayed)},
	}}, err
}

func showPlayoff(season league.SeasonView) (oapi.Playoff, error) {
	if season.Playoff == nil {
		return oapi.Playoff{}, competition.ErrNoPlayoff
	}
	return view.Playoff(season), nil
}

func (s *server) GetPlayoff(ctx context.Context, r oapi.GetPlayoffRequestObject) (oapi.GetPlayoffResponseObject, error) {
	return s.seasonAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) { return jsonAnswer(showPlayoff(season)) })
}

func (s *server) DeletePlayoff(ctx context.Context, r oapi.DeletePlayoffRequestObject) (oapi.DeletePlayoffResponseObject, error) {
	season, err := s.Leagues.DeletePlayoff(ctx, caller(ctx), ids.Parse(r.ID))
	return oapi.DeletePlayoff204Response{Headers: replayedIf(season.Replayed)}, err
}
