package api

import (
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4/middleware"

	"valyum/domain/fault"
)

// limits are the request rates that one replica allows.
type limits struct {
	credentials *middleware.RateLimiterMemoryStore // by address
	requests    *middleware.RateLimiterMemoryStore // by player, or by address without a token
}

func newLimits() *limits {
	return &limits{
		// The burst lets a club on one Wi-Fi register together.
		credentials: middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{Rate: 1, Burst: 100}),
		requests:    middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{Rate: 100, Burst: 1000}),
	}
}

func (l *limits) check(operation *openapi3.Operation, address string, player uuid.UUID) error {
	store, key := l.requests, address
	switch {
	case slices.Contains(operation.Tags, "Service"):
		return nil
	case operation.Extensions["x-rate-limit"] == "credentials":
		store = l.credentials
	case player != uuid.Nil:
		key = player.String()
	}
	if allowed, err := store.Allow(key); err != nil || allowed {
		return err
	}
	return fault.RateLimited.New("too many requests: wait a moment and try again")
}
