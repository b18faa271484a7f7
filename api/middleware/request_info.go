package middleware

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/api/i18n"
	"valyum/domain/account"
	"valyum/domain/idempotency"
	"valyum/domain/moderation"
)

// RequestInfo is what the middleware has found out about a request. Each step fills in its part.
type RequestInfo struct {
	Address      string
	UserAgent    string
	Scheme, Host string               // as the client gave them
	HeadOnly     bool                 // whether the method is HEAD
	Language     i18n.Language        // from Accept-Language
	Session      account.Session      // zero if nobody is signed in
	TokenError   error                // only with "x-bad-token: handler": why the token is no good
	Idempotency  idempotency.Request  // zero without an Idempotency-Key
	Admin        moderation.Moderator // only in an operation tagged Admin
	File         []byte               // the body of an upload
	// Connection is the request's context without the timeout. It ends when the client hangs up.
	Connection context.Context

	operation *openapi3.Operation // nil for a route that is not in the contract
	json      any                 // the decoded body
}

// Client is whom limits apply to: the player, or the address if nobody is signed in.
func (info *RequestInfo) Client() string { return clientKey(info.Session, info.Address) }

func clientKey(session account.Session, address string) string {
	if session.Player == uuid.Nil {
		return address
	}
	return session.Player.String()
}

// The middleware keeps a RequestInfo in echo's context, and hands it to the handler in Go's.
const echoKey = "requestInfo"

type contextKey struct{}

// Info returns the RequestInfo in a handler's context.
func Info(ctx context.Context) *RequestInfo { return ctx.Value(contextKey{}).(*RequestInfo) }

func infoOf(c echo.Context) *RequestInfo { return c.Get(echoKey).(*RequestInfo) }

// findOperation starts a request's RequestInfo, with its language and the contract's operation for its route.
func findOperation(contract *openapi3.T) echo.MiddlewareFunc {
	type route struct{ method, path string }
	toEchoPath := strings.NewReplacer("{", ":", "}", "")
	operations := map[route]*openapi3.Operation{}
	for path, item := range contract.Paths.Map() {
		for method, operation := range item.Operations() {
			operations[route{method, toEchoPath.Replace(path)}] = operation
		}
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			c.Set(echoKey, &RequestInfo{
				UserAgent: c.Request().UserAgent(),
				Scheme:    c.Scheme(),
				Host:      c.Request().Host,
				Language:  i18n.Choose(c.Request().Header.Get("Accept-Language")),
				HeadOnly:  c.Request().Method == http.MethodHead,
				operation: operations[route{methodOf(c.Request()), c.Path()}],
			})
			return next(c)
		}
	}
}

// methodOf takes HEAD for GET, which it follows in all but the body of its answer.
func methodOf(r *http.Request) string {
	if r.Method == http.MethodHead {
		return http.MethodGet
	}
	return r.Method
}

func isHealthCheck(operation *openapi3.Operation) bool {
	return slices.Contains(operation.Tags, "Service")
}
