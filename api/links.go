package api

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
)

// callbackPath is followed by a provider's id. With an address for each, one provider cannot pass off its answer as another's.
const callbackPath = "/oidc/callback/"

// addLinks leads the addresses that others open on to a screen. They change nothing, since a scanner may be the one opening them.
func addLinks(e *echo.Echo, publicURL string) {
	toScreen := func(c echo.Context, path string) error {
		c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
		return c.Redirect(http.StatusSeeOther, publicURL+"/#"+path)
	}
	e.GET("/v1/unsubscribe/:code", func(c echo.Context) error { return toScreen(c, "/unsubscribe/"+url.PathEscape(c.Param("code"))) })
	e.GET(callbackPath+":provider", func(c echo.Context) error {
		answer := url.Values{"code": {c.QueryParam("code")}, "state": {c.QueryParam("state")}, "error": {c.QueryParam("error")}}
		return toScreen(c, "/outside/"+url.PathEscape(c.Param("provider"))+"?"+answer.Encode())
	})
}
