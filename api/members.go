package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func memberResponse(ctx context.Context, ms league.Membership, err error) (response oapi.OneMemberJSONResponse) {
	if err == nil {
		response.Body = view.Member(&ms.Club.League, ms.Member, currentPlayer(ctx))
		response.Headers.IdempotencyReplayed = optional.Of(ms.Replayed)
	}
	return response
}

func (s *server) ListMembers(ctx context.Context, r oapi.ListMembersRequestObject) (oapi.ListMembersResponseObject, error) {
	club, err := s.Leagues.Club(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	if err != nil {
		return nil, err
	}
	members, next, err := pageOfAll("members", r.Params.Limit, r.Params.Cursor, club.Members)
	items := view.Map(members, func(m *league.Member) oapi.Member { return view.Member(&club.League, m, currentPlayer(ctx)) })
	return oapi.ListMembers200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) AddMember(ctx context.Context, r oapi.AddMemberRequestObject) (oapi.AddMemberResponseObject, error) {
	ms, err := s.Leagues.AddMember(ctx, caller(ctx), ids.Parse(r.ID), r.Body.Name)
	return oapi.AddMember201JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) UpdateMember(ctx context.Context, r oapi.UpdateMemberRequestObject) (oapi.UpdateMemberResponseObject, error) {
	edit := league.MemberEdit{Name: r.Body.Name, Withdrawn: r.Body.Withdrawn, Unclaim: optional.Value(r.Body.Unclaim)}
	ms, err := s.Leagues.EditMember(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID), edit)
	return oapi.UpdateMember200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) MergeMember(ctx context.Context, r oapi.MergeMemberRequestObject) (oapi.MergeMemberResponseObject, error) {
	ms, err := s.Leagues.Merge(ctx, caller(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID), ids.Parse(r.Body.Into))
	return oapi.MergeMember200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) GetLeagueInvite(ctx context.Context, r oapi.GetLeagueInviteRequestObject) (oapi.GetLeagueInviteResponseObject, error) {
	ms, err := s.Leagues.Invite(ctx, r.Code)
	if err != nil {
		return nil, err
	}
	return oapi.GetLeagueInvite200JSONResponse{
		LeagueID:   ms.Club.ID.String(),
		LeagueName: ms.Club.Name,
		MemberName: optional.Of(optional.Value(ms.Member).Name),
	}, nil
}

func (s *server) AcceptLeagueInvite(ctx context.Context, r oapi.AcceptLeagueInviteRequestObject) (oapi.AcceptLeagueInviteResponseObject, error) {
	ms, err := s.Leagues.Accept(ctx, caller(ctx), r.Code, r.Body.Name)
	return oapi.AcceptLeagueInvite200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}
