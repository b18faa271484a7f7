package api

import (
	"context"
	"slices"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/history"
	"valyum/domain/ids"
)

func (s *server) GetHallOfFame(ctx context.Context, r oapi.GetHallOfFameRequestObject) (oapi.GetHallOfFameResponseObject, error) {
	h, err := s.Leagues.History(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	finished := slices.DeleteFunc(slices.Clone(h.Seasons), func(season history.Season) bool { return !season.Finished() })
	items, next, err := pageOfAll("hall of fame", r.Params.Limit, r.Params.Cursor, finished)
	return oapi.GetHallOfFame200JSONResponse{
		Items: view.Map(items, view.FinishedSeason), NextCursor: next, BestScores: view.Map(h.BestScores, view.BestScore),
	}, err
}

func (s *server) GetAllTimeTable(ctx context.Context, r oapi.GetAllTimeTableRequestObject) (oapi.GetAllTimeTableResponseObject, error) {
	h, err := s.Leagues.History(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	table := h.ByTitles
	if optional.Value(r.Params.Order) == oapi.GetAllTimeTableParamsOrderRating {
		table = h.ByRating
	}
	rows, next, err := pageOfAll("all-time table", r.Params.Limit, r.Params.Cursor, table)
	return oapi.GetAllTimeTable200JSONResponse{Items: view.Map(rows, view.AllTimeRow), NextCursor: next}, err
}

func (s *server) GetMemberRecord(ctx context.Context, r oapi.GetMemberRecordRequestObject) (oapi.GetMemberRecordResponseObject, error) {
	h, career, err := s.Leagues.Career(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID))
	if err != nil {
		return nil, err
	}
	return oapi.GetMemberRecord200JSONResponse(view.MemberRecord(h, career)), nil
}

func (s *server) ListMemberMatches(ctx context.Context, r oapi.ListMemberMatchesRequestObject) (oapi.ListMemberMatchesResponseObject, error) {
	_, career, err := s.Leagues.Career(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID))
	if err != nil {
		return nil, err
	}
	newestFirst := slices.Clone(career.Appearances)
	slices.Reverse(newestFirst)
	items, next, err := pageOfAll("member's results", r.Params.Limit, r.Params.Cursor, newestFirst)
	return oapi.ListMemberMatches200JSONResponse{Items: view.Map(items, view.MemberMatch), NextCursor: next}, err
}
