package middleware

import (
	"net/http"
	"slices"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	echomiddleware "github.com/labstack/echo/v4/middleware"
)

func allowOrigins(origins []string) echo.MiddlewareFunc {
	return echomiddleware.CORSWithConfig(echomiddleware.CORSConfig{
		AllowOrigins:  origins,
		ExposeHeaders: []string{"ETag", "Idempotency-Replayed", "Retry-After", "X-Request-Id"},
		MaxAge:        7200,
	})
}

// setDate gives the service's time in place of the machine's, since clients count deadlines down from it.
func setDate(now func() time.Time) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			response := c.Response()
			response.Before(func() { response.Header().Set("Date", now().Format(http.TimeFormat)) })
			return next(c)
		}
	}
}

func setHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		if operation := infoOf(c).operation; operation != nil {
			setCaching(header, methodOf(c.Request()), operation)
		}
		return next(c)
	}
}

func setCaching(header http.Header, method string, operation *openapi3.Operation) {
	if method == http.MethodGet {
		header.Set(echo.HeaderCacheControl, "private, no-cache")
	} else {
		header.Set(echo.HeaderCacheControl, "no-store")
	}
	if operation.Parameters.GetByInAndName(openapi3.ParameterInHeader, "Accept-Language") != nil {
		varyByLanguage(header)
	}
}

func varyByLanguage(header http.Header) {
	if !slices.Contains(header.Values(echo.HeaderVary), "Accept-Language") {
		header.Add(echo.HeaderVary, "Accept-Language")
	}
}
