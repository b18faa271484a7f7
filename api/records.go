package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ranking"
)

func (s *server) ListRecords(ctx context.Context, r oapi.ListRecordsRequestObject) (oapi.ListRecordsResponseObject, error) {
	player, err := s.findPlayer(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	records, err := s.Ranking.PlayerStats(ctx, player.ID)
	if err != nil {
		return nil, err
	}
	items, next, err := pageOfAll("records", r.Params.Limit, r.Params.Cursor, view.Map(records, view.Record))
	return oapi.ListRecords200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) ListResults(ctx context.Context, r oapi.ListResultsRequestObject) (oapi.ListResultsResponseObject, error) {
	player, err := s.findPlayer(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	p, err := newPager[ranking.HistoryPosition]("results", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	results, err := s.Ranking.History(ctx, ranking.HistoryQuery{
		Category:  categoryOf(r.Params.Ruleset, r.Params.Variant, r.Params.Of),
		Player:    player.ID,
		Reader:    currentPlayer(ctx),
		OnlyRated: optional.Value(r.Params.Rated),
		Before:    optional.Of(p.position),
		Limit:     p.fetchLimit(),
	})
	if err != nil {
		return nil, err
	}
	games, err := s.Play.GamesByID(ctx, currentPlayer(ctx), view.Map(results, func(r ranking.Result) uuid.UUID { return r.GameID }))
	items, next := page(p, results,
		func(r *ranking.Result) ranking.HistoryPosition {
			return ranking.HistoryPosition{FinishedAt: r.FinishedAt, Seq: r.Seq}
		},
		func(r *ranking.Result) oapi.Result { return view.Result(r, games[r.GameID]) })
	return oapi.ListResults200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetHeadToHead(ctx context.Context, r oapi.GetHeadToHeadRequestObject) (oapi.GetHeadToHeadResponseObject, error) {
	player, err := s.findPlayer(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	opponent, err := s.findPlayer(ctx, "opponent_id", r.OpponentID)
	if err != nil {
		return nil, err
	}
	tally, err := s.Ranking.HeadToHead(ctx, categoryOf(r.Params.Ruleset, r.Params.Variant, r.Params.Of), player.ID, opponent.ID)
	return oapi.GetHeadToHead200JSONResponse{
		Games: tally.Wins + tally.Draws + tally.Losses, Wins: tally.Wins, Draws: tally.Draws, Losses: tally.Losses,
	}, err
}
