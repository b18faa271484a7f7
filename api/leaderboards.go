package api

import (
	"cmp"
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/ranking"
)

func (s *server) GetLeaderboard(ctx context.Context, r oapi.GetLeaderboardRequestObject) (oapi.GetLeaderboardResponseObject, error) {
	board := ranking.Board{
		Category: ranking.Category{Ruleset: r.Ruleset, Variant: r.Variant, Of: subjectOf(r.Params.Of)},
		Metric:   ranking.Metric(r.Metric),
		Period:   cmp.Or(optional.Value(r.Params.Period), ranking.AllTime),
	}
	p, err := newPager[ranking.Cursor](board.Key(), r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	query := ranking.PageQuery{Board: board, Reader: me(ctx), Limit: p.limit}
	if p.given {
		query.Cursor = &p.at
	} else if r.Params.Around != nil {
		if query.Around, err = playerID(ctx, "around", *r.Params.Around); err != nil {
			return nil, err
		}
	}
	found, err := s.Ranking.Page(ctx, query)
	if err != nil {
		return nil, err
	}
	return oapi.GetLeaderboard200JSONResponse{
		Items: view.Rows(found.Rows), Total: found.Total, NextCursor: p.cursor(found.Next), PrevCursor: p.cursor(found.Prev),
	}, nil
}

func subjectOf(of *oapi.Subject) ranking.Subject {
	return cmp.Or(ranking.Subject(optional.Value(of)), ranking.OfGames)
}

// playerID reads a player's id, or "me".
func playerID(ctx context.Context, field, text string) (uuid.UUID, error) {
	if text != "me" {
		return ids.Parse(text), nil
	}
	if me(ctx) == uuid.Nil {
		return uuid.Nil, fault.NotSignedIn.At(field, `sign in to use "me"`)
	}
	return me(ctx), nil
}
