package api

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/uuid"
	"github.com/labstack/echo/v4"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/idempotency"
	"valyum/domain/play"
)

const requestTimeout = 15 * time.Second

// gate holds every request to its operation in the contract before a handler sees it.
type gate struct {
	operations map[route]*openapi3.Operation
	security   openapi3.SecurityRequirements
	accounts   *account.Service
	limits     *limits // nil if off
	uploads    uploads
}

type route struct{ method, path string }

var echoPath = strings.NewReplacer("{", ":", "}", "")

func newGate(spec *openapi3.T, accounts *account.Service, rateLimit bool) *gate {
	g := &gate{operations: map[route]*openapi3.Operation{}, security: spec.Security, accounts: accounts}
	if rateLimit {
		g.limits = newLimits()
	}
	for path, item := range spec.Paths.Map() {
		for method, operation := range item.Operations() {
			g.operations[route{method, echoPath.Replace(path)}] = operation
		}
	}
	return g
}

// admission is what the gate has established about a request.
type admission struct {
	session account.Session // zero if nobody is signed in
	address string
	request idempotency.Request
	body    []byte
	// connection lasts as long as the client waits, without the limit on a request's time.
	connection context.Context
}

// client names whom limits apply to.
func (a admission) client() string {
	if a.session.Player == uuid.Nil {
		return a.address
	}
	return a.session.Player.String()
}

type admissionKey struct{}

func admitted(ctx context.Context) admission {
	a, _ := ctx.Value(admissionKey{}).(admission)
	return a
}

// currentPlayer returns the signed-in player, or uuid.Nil.
func currentPlayer(ctx context.Context) uuid.UUID { return admitted(ctx).session.Player }

func caller(ctx context.Context) play.Caller {
	return play.Caller{Player: currentPlayer(ctx), Request: admitted(ctx).request}
}

func (g *gate) operationOf(c echo.Context) *openapi3.Operation {
	return g.operations[route{c.Request().Method, c.Path()}]
}

func (g *gate) middleware(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set(echo.HeaderXContentTypeOptions, "nosniff")
		operation := g.operationOf(c)
		if operation == nil {
			return next(c)
		}
		setCaching(header, c.Request().Method, operation)
		a, err := g.admit(c, operation)
		if err != nil {
			return err
		}
		if takesFile(operation) {
			end, err := g.uploads.begin(a.session.Player)
			if err != nil {
				return err
			}
			defer end()
		}
		if a.body, err = readBody(c.Request(), operation); err != nil {
			return err
		}
		if key := c.Request().Header.Get("Idempotency-Key"); key != "" {
			a.request = idempotency.NewRequest(a.session.Player, c.Request().URL.Path, key, a.body)
		}
		// The time starts once the body is in, however long a file took.
		ctx, cancel := context.WithTimeout(c.Request().Context(), requestTimeout)
		defer cancel()
		a.connection = c.Request().Context()
		c.SetRequest(c.Request().WithContext(context.WithValue(ctx, admissionKey{}, a)))
		return next(c)
	}
}

func (g *gate) admit(c echo.Context, operation *openapi3.Operation) (a admission, err error) {
	r := c.Request()
	a.address = c.RealIP()
	a.session, err = g.authenticate(r.Context(), r, operation)
	if g.limits != nil { // a bad token counts too
		err = cmp.Or(g.limits.check(operation, a), err)
	}
	if err != nil {
		return a, err
	}
	if a.session.Player != uuid.Nil {
		c.Set(playerKey, a.session.Player)
	}
	return a, checkParameters(c, operation)
}

// authenticate ignores a token where the operation takes none, so that an expired one cannot block a refresh.
func (g *gate) authenticate(ctx context.Context, r *http.Request, operation *openapi3.Operation) (account.Session, error) {
	security := g.security
	if operation.Security != nil {
		security = *operation.Security
	}
	optional := slices.ContainsFunc(security, func(way openapi3.SecurityRequirement) bool { return len(way) == 0 })
	if operation.Parameters.GetByInAndName(openapi3.ParameterInQuery, "ticket") != nil && r.URL.Query().Has("ticket") {
		return g.accounts.AuthenticateTicket(ctx, r.URL.Query().Get("ticket"), r.URL.Path)
	}
	authorization := r.Header.Get(echo.HeaderAuthorization)
	if len(security) == 0 || optional && authorization == "" {
		return account.Session{}, nil
	}
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return account.Session{}, fault.NotSignedIn.New("send the header Authorization: Bearer <access_token>; POST /v1/guests gives a token")
	}
	return g.accounts.Authenticate(ctx, strings.TrimSpace(token))
}

func setCaching(header http.Header, method string, operation *openapi3.Operation) {
	if method == http.MethodGet {
		header.Set(echo.HeaderCacheControl, "private, no-cache")
	} else {
		header.Set(echo.HeaderCacheControl, "no-store")
	}
	if operation.Parameters.GetByInAndName(openapi3.ParameterInHeader, "Accept-Language") != nil {
		header.Add(echo.HeaderVary, "Accept-Language")
	}
}
