package api

import (
	"net/http"

	"github.com/labstack/echo/v4"
	"github.com/swaggest/swgui/v5emb"

	"valyum/api/oapi"
	"valyum/api/web"
)

// addDocs serves the contract, and a page that shows it using nothing from another host.
func addDocs(e *echo.Echo) error {
	contract, err := oapi.GetSpecJSON()
	if err != nil {
		return err
	}
	page := echo.WrapHandler(v5emb.New("Valyum API", "/openapi.json", "/docs/"))
	e.GET("/openapi.json", func(c echo.Context) error { return c.JSONBlob(http.StatusOK, contract) })
	e.GET("/docs", page)
	e.GET("/docs/*", page)
	return nil
}

// addWebClient serves the web client or, without it, sends visitors to the API's page.
func addWebClient(e *echo.Echo, wanted bool) error {
	if !wanted {
		e.GET("/", func(c echo.Context) error { return c.Redirect(http.StatusFound, "/docs") })
		return nil
	}
	routes, err := web.Routes()
	for path, handler := range routes {
		e.GET(path, echo.WrapHandler(handler))
	}
	return err
}
