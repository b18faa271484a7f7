package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/api/view"
	"valyum/domain/challenge"
	"valyum/domain/ids"
)

func challengeResponse(v challenge.View) oapi.OneChallengeJSONResponse {
	return oapi.OneChallengeJSONResponse{Body: view.Challenge(&v)}
}

func (s *server) CreateChallenge(ctx context.Context, r oapi.CreateChallengeRequestObject) (oapi.CreateChallengeResponseObject, error) {
	v, replayed, err := s.Challenges.Create(ctx, caller(ctx), challenge.Challenge{
		Name:     optional.Value(r.Body.Name),
		Ruleset:  r.Body.Ruleset,
		Variant:  optional.Value(r.Body.Variant),
		ClosesAt: optional.Value(r.Body.ClosesAt),
	})
	response := challengeResponse(v)
	response.Headers.IdempotencyReplayed = optional.Of(replayed)
	return oapi.CreateChallenge201JSONResponse{OneChallengeJSONResponse: response}, err
}

func (s *server) ListChallenges(ctx context.Context, r oapi.ListChallengesRequestObject) (oapi.ListChallengesResponseObject, error) {
	p, err := newPager[uuid.UUID]("challenges", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	found, err := s.Challenges.Mine(ctx, currentPlayer(ctx), p.position, p.fetchLimit())
	items, next := page(p, found, func(v *challenge.View) uuid.UUID { return v.ID }, view.Challenge)
	return oapi.ListChallenges200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) ListDailyChallenges(ctx context.Context, r oapi.ListDailyChallengesRequestObject) (oapi.ListDailyChallengesResponseObject, error) {
	found, err := s.Challenges.Daily(ctx, currentPlayer(ctx), optional.Value(r.Params.Date).Time)
	if err != nil {
		return nil, err
	}
	items, next, err := pageOfAll("daily", r.Params.Limit, r.Params.Cursor, view.Map(found, func(v challenge.View) oapi.Challenge {
		return view.Challenge(&v)
	}))
	return oapi.ListDailyChallenges200JSONResponse{Items: items, NextCursor: next}, err
}

func (s *server) GetChallenge(ctx context.Context, r oapi.GetChallengeRequestObject) (oapi.GetChallengeResponseObject, error) {
	v, err := s.Challenges.Challenge(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.GetChallenge200JSONResponse{OneChallengeJSONResponse: challengeResponse(v)}, err
}

func (s *server) GetChallengeInvite(ctx context.Context, r oapi.GetChallengeInviteRequestObject) (oapi.GetChallengeInviteResponseObject, error) {
	v, err := s.Challenges.ByJoinCode(ctx, currentPlayer(ctx), r.JoinCode)
	return oapi.GetChallengeInvite200JSONResponse{OneChallengeJSONResponse: challengeResponse(v)}, err
}

func (s *server) CloseChallenge(ctx context.Context, r oapi.CloseChallengeRequestObject) (oapi.CloseChallengeResponseObject, error) {
	v, err := s.Challenges.CloseNow(ctx, currentPlayer(ctx), ids.Parse(r.ID))
	return oapi.CloseChallenge200JSONResponse{OneChallengeJSONResponse: challengeResponse(v)}, err
}

func (s *server) EnterChallenge(ctx context.Context, r oapi.EnterChallengeRequestObject) (oapi.EnterChallengeResponseObject, error) {
	result, err := s.Challenges.Enter(ctx, caller(ctx), ids.Parse(r.ID), optional.Value(r.Body.JoinCode))
	return oapi.EnterChallenge201JSONResponse{ChangedGameJSONResponse: s.changedGameResponse(ctx, result, err)}, err
}

func (s *server) ListChallengeEntries(ctx context.Context, r oapi.ListChallengeEntriesRequestObject) (oapi.ListChallengeEntriesResponseObject, error) {
	p, err := newPager[*challenge.Position]("entries", r.Params.Limit, r.Params.Cursor)
	if err != nil {
		return nil, err
	}
	entries, err := s.Challenges.Leaderboard(ctx, currentPlayer(ctx), ids.Parse(r.ID), p.position, p.fetchLimit())
	items, next := page(p, entries, func(e *challenge.Entry) *challenge.Position { return &e.Position }, view.ChallengeEntry)
	return oapi.ListChallengeEntries200JSONResponse{Items: items, NextCursor: next}, err
}
