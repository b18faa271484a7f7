package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func (s *server) Roll(ctx context.Context, r oapi.RollRequestObject) (oapi.RollResponseObject, error) {
	result, err := s.Play.Roll(ctx, caller(ctx), ids.Parse(r.ID), r.Body.Version,
		optional.Value(r.Body.Hold), optional.Value(r.Body.ClientSeed))
	return oapi.Roll200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) Score(ctx context.Context, r oapi.ScoreRequestObject) (oapi.ScoreResponseObject, error) {
	claim := game.Claim{Box: r.Body.Box, Column: r.Body.Column, Dice: optional.Value(r.Body.Dice), Points: r.Body.Points}
	result, err := s.Play.Score(ctx, caller(ctx), ids.Parse(r.ID), r.Body.Version, claim)
	return oapi.Score200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) Resign(ctx context.Context, r oapi.ResignRequestObject) (oapi.ResignResponseObject, error) {
	result, err := s.Play.Resign(ctx, caller(ctx), ids.Parse(r.ID), r.Body.Seat)
	return oapi.Resign200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) NameStarter(ctx context.Context, r oapi.NameStarterRequestObject) (oapi.NameStarterResponseObject, error) {
	result, err := s.Play.NameStarter(ctx, caller(ctx), ids.Parse(r.ID), r.Body.Version, r.Body.Seat)
	return oapi.NameStarter200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) Correct(ctx context.Context, r oapi.CorrectRequestObject) (oapi.CorrectResponseObject, error) {
	result, err := s.correct(ctx, r.ID, *r.Body)
	return oapi.Correct200JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) correct(ctx context.Context, id string, body oapi.Correction) (play.ActionResult, error) {
	switch takeBack := optional.Value(body.TakeBack); {
	case takeBack && body != oapi.Correction{Version: body.Version, TakeBack: body.TakeBack}:
		return play.ActionResult{}, fault.InvalidValue.At("take_back", `"take_back" erases the last entry, so it goes with no field but "version"`)
	case takeBack:
		return s.Play.TakeBack(ctx, caller(ctx), ids.Parse(id), body.Version)
	case body.Seat == nil:
		return play.ActionResult{}, fault.InvalidValue.At("seat", `a correction needs "seat", unless "take_back" is true`)
	case body.Box == nil:
		return play.ActionResult{}, fault.InvalidValue.At("box", `a correction needs "box", unless "take_back" is true`)
	}
	return s.Play.Correct(ctx, caller(ctx), ids.Parse(id), body.Version, game.Correction{
		Seat: *body.Seat, Box: *body.Box, Column: body.Column,
		NewBox: body.NewBox, NewColumn: body.NewColumn, Dice: optional.Value(body.Dice), Points: body.Points,
	})
}
