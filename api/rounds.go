package api

import (
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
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

func roundResponse(ctx context.Context, sitting league.Sitting, err error) (response oapi.OneRoundJSONResponse) {
	if err == nil {
		response.Body = view.Round(sitting.Book, sitting.Round, currentPlayer(ctx))
	}
	return response
}

func roundViews(ctx context.Context, b *league.Book, rounds []*league.Round) []oapi.Round {
	return view.Map(rounds, func(r *league.Round) oapi.Round { return view.Round(b, r, currentPlayer(ctx)) })
}

// roundEdit turns a null, which clears a time, into the zero time. A field that was left out stays nil.
func roundEdit(c oapi.RoundChanges) league.RoundEdit {
	edit := league.RoundEdit{Held: c.Held}
	if c.Date.IsSpecified() {
		edit.Date = new(c.Date.GetOrEmpty().Time)
	}
	if c.ClosesAt.IsSpecified() {
		edit.ClosesAt = new(c.ClosesAt.GetOrEmpty())
	}
	return edit
}

func (s *server) DrawRound(ctx context.Context, r oapi.DrawRoundRequestObject) (oapi.DrawRoundResponseObject, error) {
	b, rounds, replayed, err := s.Leagues.DrawRound(ctx, caller(ctx), ids.Parse(r.ID), league.Draw{
		RoundEdit:  roundEdit(oapi.RoundChanges{Date: r.Body.Date, ClosesAt: r.Body.ClosesAt, Held: r.Body.Held}),
		TableSize:  cmp.Or(optional.Value(r.Body.TableSize), defaultTableSize),
		ByStanding: optional.Value(r.Body.Grouping) == oapi.NewRoundGroupingStanding,
		Challenge:  optional.Value(r.Body.Challenge),
		Present:    memberIDs(r.Body.Present),
		Absent:     memberIDs(r.Body.Absent),
		Online:     memberIDs(r.Body.Online),
		TurnTime:   seconds(r.Body.TurnSeconds),
	})
	if err != nil {
		return nil, err
	}
	response := roundResponse(ctx, league.Sitting{Book: b, Round: rounds[0]}, nil)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.DrawRound201JSONResponse{OneRoundJSONResponse: response}, nil
}

func (s *server) ScheduleRoundRobin(ctx context.Context, r oapi.ScheduleRoundRobinRequestObject) (oapi.ScheduleRoundRobinResponseObject, error) {
	b, rounds, replayed, err := s.Leagues.RoundRobin(ctx, caller(ctx),
		ids.Parse(r.ID), memberIDs(r.Body.MemberIds), optional.Value(r.Body.Double))
	return oapi.ScheduleRoundRobin201JSONResponse{RoundsJSONResponse: oapi.RoundsJSONResponse{
		Body:    oapi.RoundList{Items: roundViews(ctx, b, rounds)},
		Headers: oapi.RoundsResponseHeaders{IdempotencyReplayed: optional.Of(replayed)},
	}}, err
}

func (s *server) ListRounds(ctx context.Context, r oapi.ListRoundsRequestObject) (oapi.ListRoundsResponseObject, error) {
	b, err := s.Leagues.Book(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	rounds, next, err := pageOfAll("rounds", r.Params.Limit, r.Params.Cursor, b.Rounds)
	return oapi.ListRounds200JSONResponse{
		RoundsJSONResponse: oapi.RoundsJSONResponse{Body: oapi.RoundList{Items: roundViews(ctx, b, rounds), NextCursor: next}},
	}, err
}

func (s *server) GetRound(ctx context.Context, r oapi.GetRoundRequestObject) (oapi.GetRoundResponseObject, error) {
	b, err := s.Leagues.Book(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	round, err := b.Round(r.Round)
	return oapi.GetRound200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, league.Sitting{Book: b, Round: round}, err)}, err
}

func (s *server) UpdateRound(ctx context.Context, r oapi.UpdateRoundRequestObject) (oapi.UpdateRoundResponseObject, error) {
	sitting, err := s.Leagues.EditRound(ctx, currentPlayer(ctx), roundRef(r.ID, r.Round), roundEdit(*r.Body))
	return oapi.UpdateRound200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, sitting, err)}, err
}

func (s *server) DeleteRound(ctx context.Context, r oapi.DeleteRoundRequestObject) (oapi.DeleteRoundResponseObject, error) {
	return oapi.DeleteRound204Response{}, s.Leagues.DeleteRound(ctx, currentPlayer(ctx), roundRef(r.ID, r.Round))
}

func (s *server) Reseat(ctx context.Context, r oapi.ReseatRequestObject) (oapi.ReseatResponseObject, error) {
	tables := view.Map(r.Body.Tables, func(table []string) []uuid.UUID { return memberIDs(&table) })
	sitting, err := s.Leagues.Reseat(ctx, currentPlayer(ctx), roundRef(r.ID, r.Round), tables)
	return oapi.Reseat200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, sitting, err)}, err
}

func (s *server) StartRoundGames(ctx context.Context, r oapi.StartRoundGamesRequestObject) (oapi.StartRoundGamesResponseObject, error) {
	sitting, err := s.Leagues.StartGames(ctx, roundRef(r.ID, r.Round), league.GameWish{
		By:       currentPlayer(ctx),
		TurnTime: seconds(r.Body.TurnSeconds),
	})
	return oapi.StartRoundGames200JSONResponse{OneRoundJSONResponse: roundResponse(ctx, sitting, err)}, err
}
