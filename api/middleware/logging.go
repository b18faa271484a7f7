package middleware

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/domain/account"
	"valyum/domain/fault"
)

var validRequestID = regexp.MustCompile(`^[\w.:-]{1,64}$`)

// logAndMeasure gives each request an id, a line in the log and a measurement.
func logAndMeasure(config Config) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began := time.Now()
			id := c.Request().Header.Get(echo.HeaderXRequestID)
			if id == "" || !validRequestID.MatchString(id) {
				id = strconv.FormatUint(rand.Uint64(), 36)
			}
			c.Response().Header().Set(echo.HeaderXRequestID, id)

			err := next(c)
			cutShort := err != nil && c.Response().Committed
			if err != nil {
				c.Error(err) // writes the problem now, so that its status is known below
			}

			took := time.Since(began)
			if operation := infoOf(c).operation; operation != nil && config.Measure != nil {
				config.Measure(operation.OperationID, c.Response().Status, took)
			}
			logRequest(config.Log, c, id, took, err)
			if cutShort {
				panic(http.ErrAbortHandler) // net/http then breaks the answer off, so that the client does not take half of it for the whole
			}
			return nil
		}
	}
}

// logRequest logs the route's pattern, and never the path, the query or a header, since those hold codes and tickets.
func logRequest(log *slog.Logger, c echo.Context, id string, took time.Duration, err error) {
	info := infoOf(c)
	level := slog.LevelInfo
	if info.operation == nil || isHealthCheck(info.operation) {
		level = slog.LevelDebug
	}
	var player, outcome slog.Attr // an empty one is left out
	if info.Session.Player != uuid.Nil {
		player = slog.String("player", info.Session.Player.String())
	}
	if err != nil {
		switch code := refusalOf(err).Code; code.Kind {
		case fault.Broken:
			level, outcome = slog.LevelError, slog.Any("error", err)
		case fault.Away:
			outcome = slog.Any("error", err)
		default:
			outcome = slog.String("code", code.Name)
		}
		if errors.Is(err, account.ErrProviderFailed) { // the database's outages have a warning of their own
			level, outcome = slog.LevelWarn, slog.Any("error", err)
		}
	}
	log.LogAttrs(c.Request().Context(), level, "request",
		slog.String("id", id),
		slog.String("method", c.Request().Method),
		slog.String("route", c.Path()),
		slog.Int("status", c.Response().Status),
		slog.Float64("ms", float64(took.Microseconds())/1000),
		player, outcome)
}
