package api

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
)

// addLinks leads the addresses that others open on to a screen. They change nothing, since a scanner may be the one opening them.
func addLinks(e *echo.Echo, publicURL string) {
	toScreen := func(c echo.Context, path string) error {
		c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
		return c.Redirect(http.StatusSeeOther, publicURL+"/#"+path)
	}
	e.GET("/v1/unsubscribe/:code", func(c echo.Context) error { return toScreen(c, "/unsubscribe/"+url.PathEscape(c.Param("code"))) })
}
