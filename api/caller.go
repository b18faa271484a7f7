package api

import (
	"context"

	"github.com/google/uuid"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/optional"
	"valyum/domain/play"
)

// currentPlayer returns the signed-in player, or uuid.Nil.
func currentPlayer(ctx context.Context) uuid.UUID { return middleware.Info(ctx).Session.Player }

// caller is the signed-in player with the request's idempotency key.
func caller(ctx context.Context) play.Caller {
	info := middleware.Info(ctx)
	return play.Caller{Player: info.Session.Player, Request: info.Idempotency}
}

func replayedIf(replayed bool) oapi.DoneResponseHeaders {
	return oapi.DoneResponseHeaders{IdempotencyReplayed: optional.Of(replayed)}
}
