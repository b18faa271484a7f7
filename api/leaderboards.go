package api

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/fault"
	"valyum/domain/ranking"
)

func (s *server) ListLeaderboards(_ context.Context, r oapi.ListLeaderboardsRequestObject) (oapi.ListLeaderboardsResponseObject, error) {
	items, next, err := pageOfAll("boards", r.Params.Limit, r.Params.Cursor, view.Map(s.Ranking.Boards(), view.Board))
	return oapi.ListLeaderboards200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetLeaderboard(ctx context.Context, r oapi.GetLeaderboardRequestObject) (oapi.GetLeaderboardResponseObject, error) {
	board, err := s.Ranking.FindBoard(categoryOf(&r.Ruleset, &r.Variant, r.Params.Of),
		ranking.Metric(r.Metric), optional.Value(r.Params.Period))
	if err != nil {
		return nil, err
	}
	p, err := newPager[ranking.Cursor](board.Key(), r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	query := ranking.PageQuery{Board: board, Reader: currentPlayer(ctx), Limit: p.limit, Following: optional.Value(r.Params.Following)}
	if query.Following && query.Reader == uuid.Nil {
		return nil, fault.NotSignedIn.At("following", "sign in to see the players you follow")
	}
	if p.hasCursor {
		query.Cursor = &p.position
	} else if r.Params.Around != nil {
		if query.Around, err = playerID(ctx, "around", *r.Params.Around); err != nil {
			return nil, err
		}
	}
	found, err := s.Ranking.Page(ctx, query)
	return oapi.GetLeaderboard200JSONResponse{
		Items: view.Rows(board.Metric, found.Rows), Total: found.Total, NextCursor: p.cursor(found.Next), PrevCursor: p.cursor(found.Prev),
		Period: board.Period.Name, PeriodStart: optional.Of(board.Period.Start), PeriodEnd: optional.Of(board.Period.End),
	}, err
}

func categoryOf(ruleset, variant *string, of *oapi.Subject) ranking.Category {
	return ranking.Category{
		Ruleset: optional.Value(ruleset),
		Variant: optional.Value(variant),
		Of:      cmp.Or(ranking.Subject(optional.Value(of)), ranking.OfGames),
	}
}
