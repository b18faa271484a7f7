package api

import (
	"cmp"
	"context"
	"time"

	"github.com/oapi-codegen/runtime/types"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
)

const defaultTableSize = 4

func formatOf(body *oapi.NewRound) competition.Format {
	size := cmp.Or(optional.Value(body.TableSize), defaultTableSize)
	switch optional.Value(body.Grouping) {
	case oapi.NewRoundGroupingStanding:
		return competition.ByStanding{TableSize: size}
	case oapi.NewRoundGroupingSwiss:
		return competition.Swiss{TableSize: size}
	default:
		return competition.Mixed{TableSize: size}
	}
}

func (s *server) drawRound(ctx context.Context, season string, scheduled *int, body *oapi.NewRound) (oapi.OneRoundJSONResponse, error) {
	drawn, err := s.Leagues.DrawRound(ctx, caller(ctx), ids.Parse(season), competition.NewRound{
		RoundEdit: roundEdit(oapi.RoundChanges{
			Date: body.Date, StartTime: body.StartTime, TimeZone: body.TimeZone, Venue: body.Venue, ClosesAt: body.ClosesAt, Held: body.Held,
		}),
		Scheduled: scheduled,
		Format:    formatOf(body),
		Challenge: optional.Value(body.Challenge),
		Present:   memberIDs(body.Present),
		Absent:    memberIDs(body.Absent),
		Online:    memberIDs(body.Online),
	}, seconds(body.TurnSeconds))
	if err != nil {
		return oapi.OneRoundJSONResponse{}, err
	}
	return roundResponse(drawn.Season, drawn.Rounds[0].Number, nil)
}

func (s *server) DrawRound(ctx context.Context, r oapi.DrawRoundRequestObject) (oapi.DrawRoundResponseObject, error) {
	response, err := s.drawRound(ctx, r.ID, nil, r.Body)
	return oapi.DrawRound201JSONResponse{OneRoundJSONResponse: response}, err
}

func (s *server) DrawScheduledRound(ctx context.Context, r oapi.DrawScheduledRoundRequestObject) (oapi.DrawScheduledRoundResponseObject, error) {
	response, err := s.drawRound(ctx, r.ID, &r.Round, r.Body)
	return oapi.DrawScheduledRound200JSONResponse{OneRoundJSONResponse: response}, err
}

func roundsResponse(drawn league.Drawn) oapi.RoundsJSONResponse {
	return oapi.RoundsJSONResponse{
		Body:    oapi.RoundList{Items: roundViews(drawn.Season, drawn.Rounds)},
		Headers: oapi.RoundsResponseHeaders{IdempotencyReplayed: optional.Of(drawn.Season.Replayed)},
	}
}

func (s *server) ScheduleRoundRobin(ctx context.Context, r oapi.ScheduleRoundRobinRequestObject) (oapi.ScheduleRoundRobinResponseObject, error) {
	format := competition.RoundRobin{Double: optional.Value(r.Body.Double)}
	drawn, err := s.Leagues.DrawRounds(ctx, caller(ctx), ids.Parse(r.ID), format, memberIDs(r.Body.MemberIds))
	return oapi.ScheduleRoundRobin201JSONResponse{RoundsJSONResponse: roundsResponse(drawn)}, err
}

func (s *server) ScheduleRounds(ctx context.Context, r oapi.ScheduleRoundsRequestObject) (oapi.ScheduleRoundsResponseObject, error) {
	dates := view.Map(r.Body.Dates, func(d types.Date) time.Time { return d.Time })
	drawn, err := s.Leagues.ScheduleRounds(ctx, caller(ctx), ids.Parse(r.ID), dates, competition.Meeting{
		StartTime: optional.Value(r.Body.StartTime), TimeZone: optional.Value(r.Body.TimeZone), Venue: optional.Value(r.Body.Venue),
	})
	return oapi.ScheduleRounds201JSONResponse{RoundsJSONResponse: roundsResponse(drawn)}, err
}

func (s *server) SeatLatecomer(ctx context.Context, r oapi.SeatLatecomerRequestObject) (oapi.SeatLatecomerResponseObject, error) {
	drawn, err := s.Leagues.SeatLatecomer(ctx, caller(ctx), ids.Parse(r.ID), ids.Parse(r.Body.MemberID), optional.Value(r.Body.PastRounds))
	return oapi.SeatLatecomer200JSONResponse{RoundsJSONResponse: roundsResponse(drawn)}, err
}
