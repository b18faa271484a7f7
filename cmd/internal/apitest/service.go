// Package apitest runs the service for tests, and validates every response against the contract.
package apitest

import (
	"context"
	"errors"
	"log/slog"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/cmd/internal/app"
	"valyum/domain/dice"
	"valyum/domain/game/gametest"
	"valyum/store"
	"valyum/store/storetest"
)

// Clock is the real time plus what a test has skipped.
type Clock struct{ skipped atomic.Int64 }

// Now is the service's time.
func (c *Clock) Now() time.Time { return time.Now().Add(time.Duration(c.skipped.Load())) }

// Skip moves the clock on.
func (c *Clock) Skip(d time.Duration) { c.skipped.Add(int64(d)) }

// Set moves the clock to a time, from which it runs on.
func (c *Clock) Set(at time.Time) { c.skipped.Store(int64(time.Until(at))) }

// Service is one replica, with a client that is not signed in.
type Service struct {
	*Client
	App         *app.App
	Store       *store.Store
	DatabaseURL string
	Clock       *Clock
}

// Option changes a replica's settings.
type Option func(*app.Config)

// Seeded makes the dice of a replica's games follow from a seed.
func Seeded(seed int) Option {
	var drawn atomic.Int64
	return func(c *app.Config) {
		c.NewSecret = func() dice.Secret { return gametest.Secret(seed<<16 + int(drawn.Add(1))) }
	}
}

// Start runs a replica on a new database.
func Start(t testing.TB, options ...Option) *Service {
	t.Helper()
	return start(t, storetest.URL(t), &Clock{}, options)
}

// StartOn runs a replica on a database that exists, at some time.
func StartOn(t testing.TB, databaseURL string, now time.Time, options ...Option) *Service {
	t.Helper()
	clock := &Clock{}
	clock.Set(now)
	return start(t, databaseURL, clock, options)
}

// Replica runs another replica on the same database and clock.
func (s *Service) Replica(options ...Option) *Service {
	s.t.Helper()
	return start(s.t, s.DatabaseURL, s.Clock, options)
}

func start(t testing.TB, databaseURL string, clock *Clock, options []Option) *Service {
	t.Helper()
	config := app.Config{Clock: clock.Now}
	config.API.Log = slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	for _, option := range options {
		option(&config)
	}
	db := storetest.Open(t, databaseURL)
	replica, err := app.New(t.Context(), db, config)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(replica.Handler)
	s := &Service{Client: NewClient(t, server.URL), App: replica, Store: db, DatabaseURL: databaseURL, Clock: clock}
	s.background(replica.RunStreams)
	t.Cleanup(server.Close)
	return s
}

func (s *Service) background(run func(context.Context)) {
	var group sync.WaitGroup
	group.Go(func() { run(s.t.Context()) })
	s.t.Cleanup(group.Wait)
}

// RunBackgroundJobs has the replica apply deadlines and deliver notifications by itself, as a real one does.
func (s *Service) RunBackgroundJobs() { s.background(s.App.RunBackgroundJobs) }

// Advance lets time go by with the service up, and then applies what is due. Clock.Skip alone is an outage.
func (s *Service) Advance(d time.Duration) {
	s.t.Helper()
	s.SkipWhileUp(d)
	s.Sweep()
}

// SkipWhileUp lets time go by with the service up, and applies nothing.
// The heartbeat's row is locked meanwhile, or a background job would record the skip as an outage.
func (s *Service) SkipWhileUp(d time.Duration) {
	s.t.Helper()
	ctx := s.t.Context()
	s.Check(pgx.BeginFunc(ctx, s.Store.Pool(), func(tx pgx.Tx) error {
		if _, err := tx.Exec(ctx, "select from heartbeat for update"); err != nil {
			return err
		}
		s.Clock.Skip(d)
		_, err := tx.Exec(ctx, "update heartbeat set beat_at = $1", s.Clock.Now())
		return err
	}))
}

// Sweep applies what is due.
func (s *Service) Sweep() {
	s.t.Helper()
	ctx := s.t.Context()
	_, gamesErr := s.App.Sweep(ctx)
	_, fixturesErr := s.App.SweepFixtures(ctx)
	closingErr := s.App.CloseDue(ctx)
	_, publishingErr := s.App.Leagues.PublishPending(ctx)
	s.Check(errors.Join(gamesErr, fixturesErr, closingErr, publishingErr))
}
