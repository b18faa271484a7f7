package middleware

import (
	"net/http"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/moderation"
)

// authenticateAndLimit is one step because a request with a bad token must count towards the rate limit too.
func authenticateAndLimit(config Config) step {
	limits := newRateLimits()
	return func(c echo.Context, info *RequestInfo, next echo.HandlerFunc) error {
		info.Address = c.RealIP()
		session, authErr := authenticate(config, c.Request(), info.operation)
		if config.RateLimit {
			if err := limits.check(info.operation, session, info.Address); err != nil {
				return err
			}
		}
		if authErr != nil && info.operation.Extensions["x-bad-token"] != "handler" {
			return authErr
		}
		info.Session, info.TokenError = session, authErr
		return next(c)
	}
}

// authenticate ignores a token where the operation takes none, so that an expired one cannot block a refresh.
func authenticate(config Config, r *http.Request, operation *openapi3.Operation) (account.Session, error) {
	takesTicket := operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, "ticket") != nil
	if takesTicket && r.URL.Query().Has("ticket") {
		return config.Accounts.AuthenticateTicket(r.Context(), r.URL.Query().Get("ticket"), r.URL.Path)
	}

	security := config.Contract.Security
	if operation.Security != nil {
		security = *operation.Security
	}
	// In OpenAPI, an empty requirement means that signing in is optional.
	optional := slices.ContainsFunc(security, func(way openapi3.SecurityRequirement) bool { return len(way) == 0 })
	authorization := r.Header.Get(echo.HeaderAuthorization)
	if len(security) == 0 || optional && authorization == "" {
		return account.Session{}, nil
	}
	if authorization == "" {
		return account.Session{}, fault.NotSignedIn.New("sign in to do that")
	}
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return account.Session{}, fault.NotSignedIn.New(
			`send the header "Authorization: Bearer <access_token>"; POST /v1/guests gives a token`)
	}
	return config.Accounts.Authenticate(r.Context(), strings.TrimSpace(token))
}

// requireAdmin guards every operation tagged Admin, and gives its handler the Moderator to act through.
func requireAdmin(service *moderation.Service) step {
	return func(c echo.Context, info *RequestInfo, next echo.HandlerFunc) (err error) {
		if !slices.Contains(info.operation.Tags, "Admin") {
			return next(c)
		}
		if info.Admin, err = service.AsAdmin(c.Request().Context(), info.Session.Player); err != nil {
			return err
		}
		return next(c)
	}
}
