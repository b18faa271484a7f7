// Package api serves openapi.yaml over HTTP. Its handlers, one file for each resource, call the domain.
package api

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"valyum/api/middleware"
	"valyum/api/oapi"
	"valyum/api/stream"
	"valyum/domain/account"
	"valyum/domain/analysis"
	"valyum/domain/challenge"
	"valyum/domain/chat"
	"valyum/domain/deadline"
	"valyum/domain/health"
	"valyum/domain/league"
	"valyum/domain/memo"
	"valyum/domain/moderation"
	"valyum/domain/notice"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/social"
)

// Services is the domain, as the handlers see it.
type Services struct {
	Accounts   *account.Service
	Play       *play.Service
	Ranking    *ranking.Service
	Analysis   *analysis.Service
	Social     *social.Service
	Chat       *chat.Service
	Leagues    *league.Service
	Challenges *challenge.Service
	Moderation *moderation.Service
	Deadlines  *deadline.Service
	Notices    *notice.Service
	Streams    *stream.Hub
	Features   Features
	PushKey    string
	Now        func() time.Time
	Health     func(ctx context.Context) (health.Report, error)
	// Ready reports whether requests can be served.
	Ready func(ctx context.Context) error
}

// Config is the operator's choices.
type Config struct {
	// PublicURL is where players reach the service, with no final slash. If it is empty, links use each request's address.
	PublicURL   string
	Pages       Pages
	CORSOrigins []string
	RateLimit   bool
	WebClient   bool
	// TrustedProxies are those whose X-Forwarded-For is believed.
	TrustedProxies []*net.IPNet
	Log            *slog.Logger
	// Measure, if set, is called for each operation that has been answered.
	Measure func(operation string, status int, took time.Duration)
}

type server struct {
	Services
	config        Config
	seasonAnswers *memo.Cache[string, cachedAnswer]
}

// parsedContract is shared, since parsing takes 40 ms and tests start hundreds of servers.
var parsedContract = sync.OnceValues(oapi.GetSpec)

// New returns the handler of every route.
func New(services Services, config Config) (http.Handler, error) {
	contract, err := parsedContract()
	if err != nil {
		return nil, fmt.Errorf("reading the API's contract: %w", err)
	}
	e := echo.New()
	e.OnAddRouteHandler = addHead(e)
	middleware.Install(e, middleware.Config{
		Contract:       contract,
		Accounts:       services.Accounts,
		Moderation:     services.Moderation,
		Now:            services.Now,
		CORSOrigins:    config.CORSOrigins,
		RateLimit:      config.RateLimit,
		TrustedProxies: config.TrustedProxies,
		Log:            config.Log,
		Measure:        config.Measure,
	})
	handlers := &server{
		Services:      services,
		config:        config,
		seasonAnswers: memo.New[string, cachedAnswer](cachedAnswerBytes),
	}
	oapi.RegisterHandlers(e, oapi.NewStrictHandler(handlers, nil))
	addLinks(e, config.PublicURL)
	return e, errors.Join(addDocs(e), addWebClient(e, config.WebClient))
}

// addHead gives each GET route a HEAD with the same handler. net/http leaves the body out.
func addHead(e *echo.Echo) func(string, echo.Route, echo.HandlerFunc, []echo.MiddlewareFunc) {
	return func(_ string, route echo.Route, handler echo.HandlerFunc, steps []echo.MiddlewareFunc) {
		if route.Method == http.MethodGet {
			e.HEAD(route.Path, handler, steps...)
		}
	}
}
