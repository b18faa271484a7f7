package api

import (
	"context"
	"encoding/json"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/bot"
	"valyum/domain/game"
	"valyum/domain/ids"
	"valyum/domain/play"
)

func (s *server) CreateGame(ctx context.Context, r oapi.CreateGameRequestObject) (oapi.CreateGameResponseObject, error) {
	result, err := s.Play.Create(ctx, caller(ctx), gameRequestOf(r.Body))
	return oapi.CreateGame201JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func gameRequestOf(body *oapi.NewGame) play.GameRequest {
	house := optional.Value(body.HouseRules)
	request := play.GameRequest{
		Ruleset:            body.Ruleset,
		Variant:            optional.Value(body.Variant),
		ZeroOnlyWhenForced: optional.Value(house.ZeroOnlyWhenForced),
		SeriesStarter:      game.SeriesStarter(optional.Value(house.SeriesStarter)),
		RealDice:           optional.Value(body.Dice) == oapi.DiceModeReal,
		Public:             optional.Value(body.Visibility) == oapi.VisibilityPublic,
		Unranked:           body.Ranked != nil && !*body.Ranked,
		Hints:              optional.Value(body.Hints),
		InviteTime:         seconds(body.InviteSeconds),
		TurnTime:           seconds(body.TurnSeconds),
		NoDeadline:         optional.Value(body.NoDeadline),
		OnTimeout:          game.OnTimeout(optional.Value(body.OnTimeout)),
		Secret:             body.Secret,
		Starter:            body.Starter,
	}
	for _, seat := range optional.Value(body.Seats) {
		request.Seats = append(request.Seats, play.SeatRequest{
			PlayerID: seat.PlayerID,
			Username: seat.Username,
			Name:     seat.Name,
			Bot:      bot.Level(optional.Value(seat.Bot)),
			Open:     optional.Value(seat.Open),
		})
	}
	return request
}

func (s *server) showGame(ctx context.Context, record *play.GameRecord) oapi.Game {
	return view.Game(record, currentPlayer(ctx), s.Now())
}

// changedGameResponse is the answer to every action on a game. After a refusal there is nothing to show.
func (s *server) changedGameResponse(ctx context.Context, result play.ActionResult, err error) (response oapi.ChangedGameJSONResponse) {
	if err == nil {
		response.Body = s.showGame(ctx, &result.GameRecord)
		response.Headers.IdempotencyReplayed = optional.Of(result.Replayed)
	}
	return response
}

func (s *server) GetGame(ctx context.Context, r oapi.GetGameRequestObject) (oapi.GetGameResponseObject, error) {
	record, err := s.Play.Game(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	body := s.showGame(ctx, &record)
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	etag := etagOf(encoded)
	if matchesETag(r.Params.IfNoneMatch, etag) {
		return oapi.GetGame304Response{Headers: oapi.GetGame304ResponseHeaders{ETag: etag}}, nil
	}
	return oapi.GetGame200JSONResponse{Body: body, Headers: oapi.GetGame200ResponseHeaders{ETag: etag}}, nil
}

func (s *server) MarkSeen(ctx context.Context, r oapi.MarkSeenRequestObject) (oapi.MarkSeenResponseObject, error) {
	return oapi.MarkSeen204Response{}, s.Play.MarkSeen(ctx, currentPlayer(ctx), ids.Parse(r.ID))
}
