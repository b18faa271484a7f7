// Package middleware does what every request needs around its handler: logging, authentication, limits,
// validation against the contract, and turning an error into a problem (RFC 9457).
package middleware

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	echomiddleware "github.com/labstack/echo/v4/middleware"

	"valyum/domain/account"
	"valyum/domain/moderation"
)

const requestTimeout = 15 * time.Second

// Config is what the middleware needs.
type Config struct {
	Contract   *openapi3.T
	Accounts   *account.Service
	Moderation *moderation.Service
	Now        func() time.Time // in UTC

	CORSOrigins []string
	RateLimit   bool
	// TrustedProxies are those whose X-Forwarded-For is believed.
	TrustedProxies []*net.IPNet
	Log            *slog.Logger
	// Measure, if set, is called for each operation that has been answered.
	Measure func(operation string, status int, took time.Duration)
}

// Install adds the middleware to a router. A request goes through it in the order below.
func Install(e *echo.Echo, config Config) {
	e.IPExtractor = addressExtractor(config.TrustedProxies)
	e.Binder = validatedBinder{}
	e.HTTPErrorHandler = writeProblem

	e.Use(findOperation(config.Contract), logAndMeasure(config), recoverPanics())
	if len(config.CORSOrigins) > 0 {
		e.Use(allowOrigins(config.CORSOrigins))
	}
	e.Use(
		setDate(config.Now),
		setHeaders,
		forOperations(authenticateAndLimit(config)),
		forOperations(validateParameters),
		forOperations(limitUploads()),
		forOperations(validateBody),
		forOperations(readIdempotencyKey),
		forOperations(startTimeout),
		forOperations(requireAdmin(config.Moderation)),
	)
}

// step is middleware for the contract's operations.
type step func(c echo.Context, info *RequestInfo, next echo.HandlerFunc) error

// forOperations skips a step for what is not in the contract: the web client, /docs and unknown routes.
func forOperations(run step) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			info := infoOf(c)
			if info.operation == nil {
				return next(c)
			}
			return run(c, info, next)
		}
	}
}

func recoverPanics() echo.MiddlewareFunc {
	return echomiddleware.RecoverWithConfig(echomiddleware.RecoverConfig{
		DisableStackAll:     true,
		DisableErrorHandler: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %w\n%s", err, stack)
		},
	})
}

// startTimeout gives the handler its context. It follows validateBody, so that a slow upload does not use up the time.
func startTimeout(c echo.Context, info *RequestInfo, next echo.HandlerFunc) error {
	info.Connection = c.Request().Context()
	ctx, cancel := context.WithTimeout(info.Connection, requestTimeout)
	defer cancel()
	c.SetRequest(c.Request().WithContext(context.WithValue(ctx, contextKey{}, info)))
	return next(c)
}
