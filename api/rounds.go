package api

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
)

const defaultTableSize = 4

func roundRef(season string, number int) league.RoundRef {
	return league.RoundRef{Season: ids.Parse(season), Number: number}
}

// memberIDs returns nil for a list that was left out, which is not the same as an empty one.
func memberIDs(list *[]string) []uuid.UUID {
	if list == nil {
		return nil
	}
	return view.Map(*list, ids.Parse)
}

func seconds(n *int) time.Duration { return time.Duration(optional.Value(n)) * time.Second }

func roundResponse(season league.SeasonView, number int, err error) (oapi.OneRoundJSONResponse, error) {
	if err != nil {
		return oapi.OneRoundJSONResponse{}, err
	}
	round, err := season.Round(number)
	if err != nil {
		return oapi.OneRoundJSONResponse{}, err
	}
	return oapi.OneRoundJSONResponse{Body: view.Round(season, round)}, nil
}

func roundViews(season league.SeasonView, rounds []*competition.Round) []oapi.Round {
	return view.Map(rounds, func(r *competition.Round) oapi.Round { return view.Round(season, r) })
}

// roundEdit turns a null, which clears a time, into the zero time. A field that was left out stays nil.
func roundEdit(c oapi.RoundChanges) competition.RoundEdit {
	edit := competition.RoundEdit{Held: c.Held}
	if c.Date.IsSpecified() {
		edit.Date = new(c.Date.GetOrEmpty().Time)
	}
	if c.ClosesAt.IsSpecified() {
		edit.ClosesAt = new(c.ClosesAt.GetOrEmpty())
	}
	return edit
}

func formatOf(body *oapi.NewRound) competition.Format {
	size := cmp.Or(optional.Value(body.TableSize), defaultTableSize)
	if optional.Value(body.Grouping) == oapi.NewRoundGroupingStanding {
		return competition.ByStanding{TableSize: size}
	}
	return competition.Mixed{TableSize: size}
}

func (s *server) DrawRound(ctx context.Context, r oapi.DrawRoundRequestObject) (oapi.DrawRoundResponseObject, error) {
	drawn, err := s.Leagues.DrawRound(ctx, caller(ctx), ids.Parse(r.ID), competition.NewRound{
		RoundEdit: roundEdit(oapi.RoundChanges{Date: r.Body.Date, ClosesAt: r.Body.ClosesAt, Held: r.Body.Held}),
		Format:    formatOf(r.Body),
		Challenge: optional.Value(r.Body.Challenge),
		Present:   memberIDs(r.Body.Present),
		Absent:    memberIDs(r.Body.Absent),
		Online:    memberIDs(r.Body.Online),
	}, seconds(r.Body.TurnSeconds))
	if err != nil {
		return nil, err
	}
	return oapi.DrawRound201JSONResponse{OneRoundJSONResponse: oapi.OneRoundJSONResponse{
		Body:    view.Round(drawn.Season, drawn.Rounds[0]),
		Headers: oapi.OneRoundResponseHeaders{IdempotencyReplayed: optional.Of(drawn.Season.Replayed)},
	}}, nil
}

func (s *server) ScheduleRoundRobin(ctx context.Context, r oapi.ScheduleRoundRobinRequestObject) (oapi.ScheduleRoundRobinResponseObject, error) {
	format := competition.RoundRobin{Double: optional.Value(r.Body.Double)}
	drawn, err := s.Leagues.DrawRounds(ctx, caller(ctx), ids.Parse(r.ID), format, memberIDs(r.Body.MemberIds))
	return oapi.ScheduleRoundRobin201JSONResponse{RoundsJSONResponse: oapi.RoundsJSONResponse{
		Body:    oapi.RoundList{Items: roundViews(drawn.Season, drawn.Rounds)},
		Headers: oapi.RoundsResponseHeaders{IdempotencyReplayed: optional.Of(drawn.Season.Replayed)},
	}}, err
}

func (s *server) ListRounds(ctx context.Context, r oapi.ListRoundsRequestObject) (oapi.ListRoundsResponseObject, error) {
	return s.seasonAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
		rounds, next, err := pageOfAll("rounds", r.Params.Limit, r.Params.Cursor, season.Rounds)
		return jsonAnswer(oapi.RoundList{Items: roundViews(season, rounds), NextCursor: next}, err)
	})
}

func (s *server) GetRound(ctx context.Context, r oapi.GetRoundRequestObject) (oapi.GetRoundResponseObject, error) {
	return s.seasonAnswer(ctx, r.ID, r, func(season league.SeasonView) (download, error) {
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
