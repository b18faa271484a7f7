package middleware

import (
	"encoding/json"

	"github.com/labstack/echo/v4"

	"valyum/domain/idempotency"
)

// readIdempotencyKey fingerprints a JSON body in its canonical form, so that a retry may differ in spacing or order.
// Fingerprints are stored, so that form must not change.
func readIdempotencyKey(c echo.Context, info *RequestInfo, next echo.HandlerFunc) (err error) {
	key := c.Request().Header.Get("Idempotency-Key")
	if key == "" {
		return next(c)
	}
	body := info.File
	if info.json != nil {
		if body, err = json.Marshal(info.json); err != nil {
			return err
		}
	}
	info.Idempotency = idempotency.NewRequest(info.Session.Player, c.Request().URL.Path, key, body)
	return next(c)
}
