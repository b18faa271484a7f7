// Package app wires the store, the domain and the API into one replica of the service.
package app

import (
	"context"
	"net/http"
	"time"

	"valyum/api"
	"valyum/domain/account"
	"valyum/domain/dice"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/social"
	"valyum/store"
)

// Config is the operator's choices.
type Config struct {
	API api.Config
	// Clock and NewSecret replace the real ones in tests.
	Clock     func() time.Time
	NewSecret func() dice.Secret
}

// App is one replica.
type App struct {
	api.Services
	Handler http.Handler
}

// New builds a replica on a store.
func New(ctx context.Context, db *store.Store, config Config) (*App, error) {
	if config.Clock == nil {
		config.Clock = time.Now
	}
	if config.NewSecret == nil {
		config.NewSecret = dice.NewSecret
	}
	// A time must read the same from a column as from memory.
	now := func() time.Time { return config.Clock().UTC().Truncate(time.Millisecond) }

	boards := ranking.NewService(db, now)
	games := play.NewService(db, play.Config{Now: now, NewSecret: config.NewSecret, Recorders: []play.Recorder{boards}})
	accounts, err := account.NewService(ctx, db, boards, games, now)
	if err != nil {
		return nil, err
	}
	services := api.Services{Accounts: accounts, Play: games, Ranking: boards, Social: social.NewService(db), Ready: db.Ping}
	handler, err := api.New(services, config.API)
	return &App{Services: services, Handler: handler}, err
}
