package api

import (
	"cmp"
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

// publicURL is where the caller reaches the service, for links that leave it.
func (s *server) publicURL(ctx context.Context) string {
	info := middleware.Info(ctx)
	return cmp.Or(s.config.PublicURL, info.Scheme+"://"+info.Host)
}

// pageURL links to a screen of the web client. It is empty if none is served here and no other address is known.
func (s *server) pageURL(ctx context.Context, path string) string {
	if !s.config.WebClient && s.config.PublicURL == "" {
		return ""
	}
	return s.publicURL(ctx) + "/#" + path
}
