package api

import (
	"context"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/competition"
	"valyum/domain/ids"
	"valyum/domain/league"
)

func memberResponse(ctx context.Context, ms league.Membership, err error) (response oapi.OneMemberJSONResponse) {
	if err == nil {
		response.Body = view.Member(&ms.League, ms.Roster, ms.Member, currentPlayer(ctx))
		response.Headers.IdempotencyReplayed = optional.Of(ms.Replayed)
	}
	return response
}

func (s *server) ListMembers(ctx context.Context, r oapi.ListMembersRequestObject) (oapi.ListMembersResponseObject, error) {
	p, err := newPager[uint32]("members", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	l, roster, err := s.Leagues.Members(ctx, currentPlayer(ctx), ids.Parse(r.ID), int(p.position), p.fetchLimit())
	if err != nil {
		return nil, err
	}
	items, next := page(p, roster.Current(),
		func(**competition.Member) uint32 { return p.position + uint32(p.limit) },
		func(m **competition.Member) oapi.Member { return view.Member(&l, roster, *m, currentPlayer(ctx)) })
	return oapi.ListMembers200JSONResponse{Items: items, NextCursor: next}, nil
}

func (s *server) AddMember(ctx context.Context, r oapi.AddMemberRequestObject) (oapi.AddMemberResponseObject, error) {
	ms, err := s.Leagues.AddMember(ctx, caller(ctx), ids.Parse(r.ID), r.Body.Name, optional.Value(r.Body.Namesake))
	return oapi.AddMember201JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) UpdateMember(ctx context.Context, r oapi.UpdateMemberRequestObject) (oapi.UpdateMemberResponseObject, error) {
	edit := competition.MemberEdit{
		Name:      r.Body.Name,
		Namesake:  optional.Value(r.Body.Namesake),
		Withdrawn: r.Body.Withdrawn,
		Unclaim:   optional.Value(r.Body.Unclaim),
	}
	ms, err := s.Leagues.EditMember(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID), edit)
	return oapi.UpdateMember200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) RemoveMember(ctx context.Context, r oapi.RemoveMemberRequestObject) (oapi.RemoveMemberResponseObject, error) {
	replayed, err := s.Leagues.RemoveMember(ctx, caller(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID))
	return oapi.RemoveMember204Response{Headers: replayedIf(replayed)}, err
}

func (s *server) MergeMember(ctx context.Context, r oapi.MergeMemberRequestObject) (oapi.MergeMemberResponseObject, error) {
	ms, err := s.Leagues.Merge(ctx, caller(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID), ids.Parse(r.Body.Into))
	return oapi.MergeMember200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) UnmergeMember(ctx context.Context, r oapi.UnmergeMemberRequestObject) (oapi.UnmergeMemberResponseObject, error) {
	ms, err := s.Leagues.Unmerge(ctx, currentPlayer(ctx), ids.Parse(r.ID), ids.Parse(r.MemberID))
	return oapi.UnmergeMember200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}

func (s *server) GetLeagueInvite(ctx context.Context, r oapi.GetLeagueInviteRequestObject) (oapi.GetLeagueInviteResponseObject, error) {
	invitation, err := s.Leagues.Invite(ctx, currentPlayer(ctx), r.Code)
	return oapi.GetLeagueInvite200JSONResponse{
		LeagueID:   invitation.ID.String(),
		LeagueName: invitation.Name,
		MemberName: optional.Of(invitation.MemberName),
		Joined:     invitation.Joined,
	}, err
}

func (s *server) AcceptLeagueInvite(ctx context.Context, r oapi.AcceptLeagueInviteRequestObject) (oapi.AcceptLeagueInviteResponseObject, error) {
	ms, err := s.Leagues.Accept(ctx, caller(ctx), r.Code, r.Body.Name)
	return oapi.AcceptLeagueInvite200JSONResponse{OneMemberJSONResponse: memberResponse(ctx, ms, err)}, err
}
