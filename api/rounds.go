package api

import (
	"context"

	"github.com/google/uuid"
	"github.com/oapi-codegen/nullable"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func roundRef(season string, number int) league.RoundRef {
	return league.RoundRef{Season: ids.Parse(season), Number: number}
}

func roundResponse(season league.SeasonView, number int, err error) (oapi.OneRoundJSONResponse, error) {
	if err != nil {
		return oapi.OneRoundJSONResponse{}, err
	}
	round, err := season.Round(number)
	if err != nil {
		return oapi.OneRoundJSONResponse{}, err
	}
	headers := oapi.OneRoundResponseHeaders{IdempotencyReplayed: optional.Of(season.Replayed)}
	return oapi.OneRoundJSONResponse{Body: view.Round(season, round), Headers: headers}, nil
}

func roundViews(season league.SeasonView, rounds []*competition.Round) []oapi.Round {
	return view.Map(rounds, func(r *competition.Round) oapi.Round { return view.Round(season, r) })
}

// roundEdit turns a null, which clears a field, into the zero value. A field that was left out stays nil.
func roundEdit(c oapi.RoundChanges) competition.RoundEdit {
	edit := competition.RoundEdit{
		Held: c.Held, ClosesAt: specified(c.ClosesAt), StartTime: specified(c.StartTime), TimeZone: specified(c.TimeZone), Venue: specified(c.Venue),
	}
	if c.Date.IsSpecified() {
		edit.Date = new(c.Date.GetOrEmpty().Time)
	}
	return edit
}

func specified[T any](field nullable.Nullable[T]) *T {
	if !field.IsSpecified() {
		return nil
	}
	return new(field.GetOrEmpty())
}

func (s *server) ListRounds(ctx context.Context, r oapi.ListRoundsRequestObject) (oapi.ListRoundsResponseObject, error) {
	return s.roundsAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
		rounds, next, err := pageOfAll("rounds", r.Params.Limit, r.Params.Cursor, season.Rounds)
		return jsonAnswer(oapi.RoundList{Items: roundViews(season, rounds), NextCursor: next}, err)
	})
}

func (s *server) GetRound(ctx context.Context, r oapi.GetRoundRequestObject) (oapi.GetRoundResponseObject, error) {
	return s.roundsAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
		response, err := roundResponse(season, r.Round, nil)
		return jsonAnswer(response.Body, err)
	})
}

func (s *server) UpdateRound(ctx context.Context, r oapi.UpdateRoundRequestObject) (oapi.UpdateRoundResponseObject, error) {
	season, err := s.Leagues.EditRound(ctx, caller(ctx), roundRef(r.ID, r.Round), roundEdit(*r.Body))
	response, err := roundResponse(season, r.Round, err)
	return oapi.UpdateRound200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) DeleteRound(ctx context.Context, r oapi.DeleteRoundRequestObject) (oapi.DeleteRoundResponseObject, error) {
	season, err := s.Leagues.DeleteRound(ctx, caller(ctx), roundRef(r.ID, r.Round))
	return oapi.DeleteRound204Response{Headers: replayedIf(season.Replayed)}, err
}

func (s *server) Reseat(ctx context.Context, r oapi.ReseatRequestObject) (oapi.ReseatResponseObject, error) {
	tables := view.Map(r.Body.Tables, func(table []string) []uuid.UUID { return memberIDs(&table) })
	season, err := s.Leagues.Reseat(ctx, caller(ctx), roundRef(r.ID, r.Round), tables)
	response, err := roundResponse(season, r.Round, err)
	return oapi.Reseat200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) StartRoundGames(ctx context.Context, r oapi.StartRoundGamesRequestObject) (oapi.StartRoundGamesResponseObject, error) {
	season, err := s.Leagues.StartGames(ctx, caller(ctx), roundRef(r.ID, r.Round), seconds(r.Body.TurnSeconds))
	response, err := roundResponse(season, r.Round, err)
	return oapi.StartRoundGames200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) SetReply(ctx context.Context, r oapi.SetReplyRequestObject) (oapi.SetReplyResponseObject, error) {
	season, err := s.Leagues.SetReply(ctx, caller(ctx), roundRef(r.ID, r.Round), ids.Parse(r.MemberID), &r.Body.Coming)
	response, err := roundResponse(season, r.Round, err)
	return oapi.SetReply200JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) ClearReply(ctx context.Context, r oapi.ClearReplyRequestObject) (oapi.ClearReplyResponseObject, error) {
	season, err := s.Leagues.SetReply(ctx, caller(ctx), roundRef(r.ID, r.Round), ids.Parse(r.MemberID), nil)
	response, err := roundResponse(season, r.Round, err)
	return oapi.ClearReply200JSONResponse{OneRoundJSONResponse: response}, err
}
