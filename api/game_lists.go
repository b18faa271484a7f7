package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/game"
	"valyum/domain/play"
)

func (s *server) ListGames(ctx context.Context, r oapi.ListGamesRequestObject) (oapi.ListGamesResponseObject, error) {
	list, err := s.listGames(ctx, r.Params)
	return oapi.ListGames200JSONResponse(list), err
}

func (s *server) listGames(ctx context.Context, params oapi.ListGamesParams) (oapi.GameList, error) {
	filter := play.Filter{
		Player:      currentPlayer(ctx),
		Statuses:    statusesOf(params.Status, params.Statuses),
		MyTurn:      optional.Value(params.Turn) == oapi.ListGamesParamsTurnMine,
		OthersTurn:  optional.Value(params.Turn) == oapi.ListGamesParamsTurnOthers,
		Unseen:      optional.Value(params.Unseen),
		Opponent:    optionalID(params.OpponentID),
		Ruleset:     optional.Value(params.Ruleset),
		Variant:     optional.Value(params.Variant),
		Season:      optionalID(params.SeasonID),
		EndedSince:  params.EndedSince,
		EndedBefore: params.EndedBefore,
		ByEnd:       optional.Value(params.Order) == oapi.ListGamesParamsOrderEnded,
	}
	if filter.ByEnd {
		p, err := newPager[play.ListPosition]("ended games", params.Limit, params.Cursor)
		if err != nil {
			return oapi.GameList{}, err
		}
		filter.Before, filter.Limit = p.position, p.fetchLimit()
		records, err := s.Play.Games(ctx, filter)
		items, next := page(p, records, (*play.GameRecord).ListPosition, func(record *play.GameRecord) oapi.Game { return s.showGame(ctx, record) })
		return oapi.GameList{Items: items, NextCursor: next}, err
	}
	p, err := newPager[uuid.UUID]("games", params.Limit, params.Cursor)
	if err != nil {
		return oapi.GameList{}, err
	}
	filter.Before.GameID, filter.Limit = p.position, p.fetchLimit()
	records, err := s.Play.Games(ctx, filter)
	return s.gameList(ctx, p, records), err
}

// statusesOf puts the parameters status and statuses together. It returns nil if neither is given.
func statusesOf(one *oapi.Status, several *[]oapi.Status) (statuses []game.Status) {
	if one != nil {
		statuses = append(statuses, game.Status(*one))
	}
	for _, status := range optional.Value(several) {
		statuses = append(statuses, game.Status(status))
	}
	return statuses
}

func (s *server) gameList(ctx context.Context, p pager[uuid.UUID], records []play.GameRecord) oapi.GameList {
	items, next := page(p, records,
		func(record *play.GameRecord) uuid.UUID { return record.ID },
		func(record *play.GameRecord) oapi.Game { return s.showGame(ctx, record) })
	return oapi.GameList{Items: items, NextCursor: next}
}
