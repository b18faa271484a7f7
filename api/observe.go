package api

import (
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/domain/fault"
)

const playerKey = "player"

var plainID = regexp.MustCompile(`^[\w.:-]{1,64}$`)

// observe gives each request an id, a line in the log and a measurement. The log has the route's pattern,
// never the path, the query or a header, since those hold codes and tickets.
func observe(g *gate, config Config) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			began, id := time.Now(), c.Request().Header.Get(echo.HeaderXRequestID)
			if id == "" || !plainID.MatchString(id) {
				id = strconv.FormatUint(rand.Uint64(), 36)
			}
			c.Response().Header().Set(echo.HeaderXRequestID, id)
			err := next(c)
			if err != nil {
				c.Error(err)
			}
			operation, took := g.operationOf(c), time.Since(began)
			if operation != nil && config.Measure != nil {
				config.Measure(operation.OperationID, c.Response().Status, took)
			}
			logRequest(config.Log, c, id, took, err, operation == nil || slices.Contains(operation.Tags, "Service"))
			return nil
		}
	}
}

func logRequest(log *slog.Logger, c echo.Context, id string, took time.Duration, err error, routine bool) {
	level, outcome := slog.LevelInfo, slog.Attr{}
	if routine {
		level = slog.LevelDebug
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
	}
	var player slog.Attr
	if id, signedIn := c.Get(playerKey).(uuid.UUID); signedIn {
		player = slog.String(playerKey, id.String())
	}
	log.LogAttrs(c.Request().Context(), level, "request", slog.String("id", id), slog.String("method", c.Request().Method), slog.String("route", c.Path()),
		slog.Int("status", c.Response().Status), slog.Float64("ms", float64(took.Microseconds())/1000), player, outcome)
}
