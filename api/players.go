package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/view"
	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/ids"
	"valyum/domain/social"
)

// playerID reads a player's id, or "me".
func playerID(ctx context.Context, field, text string) (uuid.UUID, error) {
	if text != "me" {
		return ids.Parse(text), nil
	}
	if currentPlayer(ctx) == uuid.Nil {
		return uuid.Nil, fault.NotSignedIn.At(field, `sign in to use "me"`)
	}
	return currentPlayer(ctx), nil
}

func (s *server) findPlayer(ctx context.Context, field, text string) (account.Player, error) {
	id, err := playerID(ctx, field, text)
	if err != nil {
		return account.Player{}, err
	}
	return s.Social.Player(ctx, field, id)
}

func (s *server) GetPlayer(ctx context.Context, r oapi.GetPlayerRequestObject) (oapi.GetPlayerResponseObject, error) {
	player, err := s.findPlayer(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	following, err := s.Social.Has(ctx, social.Follows, currentPlayer(ctx), player.ID)
	if err != nil {
		return nil, err
	}
	blocked, err := s.Social.Has(ctx, social.Blocks, currentPlayer(ctx), player.ID)
	return oapi.GetPlayer200JSONResponse{
		Player:    view.Player(&player),
		CreatedAt: player.CreatedAt,
		Following: following,
		Blocked:   blocked,
	}, err
}

func (s *server) SearchPlayers(ctx context.Context, r oapi.SearchPlayersRequestObject) (oapi.SearchPlayersResponseObject, error) {
	p, err := newPager[social.SearchPosition]("search", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	hits, err := s.Social.Search(ctx, r.Params.Q, p.position, p.fetchLimit())
	items, next := page(p, hits,
		func(hit *social.Hit) social.SearchPosition {
			return social.SearchPosition{Term: hit.Term, Player: hit.ID}
		},
		func(hit *social.Hit) oapi.Player { return view.Player(&hit.Player) })
	return oapi.SearchPlayers200JSONResponse{PlayersJSONResponse: oapi.PlayersJSONResponse{Items: items, NextCursor: next}}, err
}

func (s *server) ListFollowing(ctx context.Context, r oapi.ListFollowingRequestObject) (oapi.ListFollowingResponseObject, error) {
	players, err := s.listRelated(ctx, social.Follows, r.Params.Limit, r.Params.Cursor)
	return oapi.ListFollowing200JSONResponse{PlayersJSONResponse: players}, err
}

func (s *server) ListFollowers(ctx context.Context, r oapi.ListFollowersRequestObject) (oapi.ListFollowersResponseObject, error) {
	p, err := newPager[uuid.UUID]("followers", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	players, err := s.Social.Followers(ctx, currentPlayer(ctx), p.position, p.fetchLimit())
	return oapi.ListFollowers200JSONResponse{PlayersJSONResponse: playerList(p, players)}, err
}

func (s *server) Follow(ctx context.Context, r oapi.FollowRequestObject) (oapi.FollowResponseObject, error) {
	other, err := playerID(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	return oapi.Follow204Response{}, s.Social.Add(ctx, social.Follows, currentPlayer(ctx), other)
}

func (s *server) Unfollow(ctx context.Context, r oapi.UnfollowRequestObject) (oapi.UnfollowResponseObject, error) {
	other, err := playerID(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	return oapi.Unfollow204Response{}, s.Social.Remove(ctx, social.Follows, currentPlayer(ctx), other)
}

func (s *server) ListBlocked(ctx context.Context, r oapi.ListBlockedRequestObject) (oapi.ListBlockedResponseObject, error) {
	players, err := s.listRelated(ctx, social.Blocks, r.Params.Limit, r.Params.Cursor)
	return oapi.ListBlocked200JSONResponse{PlayersJSONResponse: players}, err
}

func (s *server) Block(ctx context.Context, r oapi.BlockRequestObject) (oapi.BlockResponseObject, error) {
	other, err := playerID(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	return oapi.Block204Response{}, s.Social.Add(ctx, social.Blocks, currentPlayer(ctx), other)
}

func (s *server) Unblock(ctx context.Context, r oapi.UnblockRequestObject) (oapi.UnblockResponseObject, error) {
	other, err := playerID(ctx, "id", r.ID)
	if err != nil {
		return nil, err
	}
	return oapi.Unblock204Response{}, s.Social.Remove(ctx, social.Blocks, currentPlayer(ctx), other)
}

func (s *server) listRelated(ctx context.Context, kind social.Relationship, limit *int, cursor *string) (list oapi.PlayersJSONResponse, err error) {
	p, err := newPager[uuid.UUID](string(kind), limit, cursor)
	if err != nil {
		return list, err
	}
	players, err := s.Social.List(ctx, kind, currentPlayer(ctx), p.position, p.fetchLimit())
	return playerList(p, players), err
}

func playerList(p pager[uuid.UUID], players []account.Player) oapi.PlayersJSONResponse {
	items, next := page(p, players, func(player *account.Player) uuid.UUID { return player.ID }, view.Player)
	return oapi.PlayersJSONResponse{Items: items, NextCursor: next}
}
