// Package app wires the store, the domain and the API into one replica of the service.
package app

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"valyum/api"
	"valyum/api/notify"
	"valyum/api/stream"
	"valyum/cmd/internal/certificate"
	"valyum/domain/account"
	"valyum/domain/analysis"
	"valyum/domain/challenge"
	"valyum/domain/chat"
	"valyum/domain/deadline"
	"valyum/domain/dice"
	"valyum/domain/league"
	"valyum/domain/moderation"
	"valyum/domain/names"
	"valyum/domain/notice"
	"valyum/domain/play"
	"valyum/domain/ranking"
	"valyum/domain/social"
	"valyum/store"
	"valyum/store/backup"
	"valyum/store/jobs"
)

// Config is the operator's choices.
type Config struct {
	API            api.Config
	Notices        notice.Config
	Senders        notify.Config
	Registration   account.Registration
	Providers      []account.Provider
	RefusedWords   names.RefusedWords
	ChatOff        bool
	Backups        backup.Schedule
	DataDir        string                   // of the managed PostgreSQL, if that is the database
	Certificates   *certificate.Keeper      // nil for plain HTTP
	AfterHash      func()                   // see account.Config
	RunLargeImport func(func() error) error // see league.Config
	// OthersDeliver is for a command, which cannot know the servers' channels, and so leaves every notice in the outbox for them.
	OthersDeliver bool

	// These replace the real ones in tests.
	Clock     func() time.Time
	NewSecret func() dice.Secret
	Streams   stream.Timing
}

// App is one replica.
type App struct {
	api.Services
	Handler http.Handler
	// MetricsHandler serves metrics and profiles, which are not for the public.
	MetricsHandler http.Handler

	config   Config
	db       *store.Store
	queue    *jobs.Queue
	log      *slog.Logger
	failures *prometheus.CounterVec
}

// New builds a replica on a store. The caller serves its Handler, and calls RunStreams and RunBackgroundJobs.
func New(ctx context.Context, db *store.Store, config Config) (_ *App, err error) {
	clock := deadline.NewClock(config.API.Log)
	if config.Clock == nil {
		config.Clock = clock.Now
	}
	if config.NewSecret == nil {
		config.NewSecret = dice.NewSecret
	}
	// Times are truncated, so that one read back from the database equals the one in memory.
	now := func() time.Time { return config.Clock().UTC().Truncate(time.Millisecond) }

	a := &App{config: config, db: db, log: config.API.Log}
	for _, warning := range db.Warnings() {
		a.log.Warn(warning)
	}
	a.Ready, a.Streams = a.ready, stream.NewHub(config.Streams, a.log)
	a.Now, a.Health = now, a.health
	a.Features = api.Features{
		Registration: config.Registration, Chat: !config.ChatOff,
		Mail: config.Senders.SMTP != nil, WebPush: len(config.Notices.PushHosts) > 0, FCM: config.Senders.FCMAccount != nil,
	}
	a.Deadlines = deadline.NewService(db, clock, now)
	// This comes before anything reads the clock, or shows a deadline.
	if err := a.Deadlines.Start(ctx); err != nil {
		return nil, err
	}
	a.Ranking = ranking.NewService(db, now)
	a.Play = play.NewService(db, play.Config{
		Now: now, NewSecret: config.NewSecret, RefusedWords: config.RefusedWords,
		Webhooks: len(config.Notices.Webhooks) > 0 || config.OthersDeliver, Mail: a.Features.Mail,
	})
	a.Challenges = challenge.NewService(db, a.Play, config.RefusedWords, now, config.NewSecret)
	a.Leagues = league.NewService(db, a.Play, a.Challenges, a.Ranking, league.Config{
		Now: now, RefusedWords: config.RefusedWords, RunLargeImport: config.RunLargeImport,
	})
	a.Play.AfterHeldGame(a.Leagues.PublishNow)
	a.Play.SetRecorders(a.Leagues, a.Challenges, a.Ranking) // in the order of their locks
	a.Analysis = analysis.NewService(a.Play, a.Ranking)
	a.Social = social.NewService(db, a.Play)
	a.Chat = chat.NewService(db, a.Play, chat.Config{Off: config.ChatOff, RateLimit: config.API.RateLimit, RefusedWords: config.RefusedWords}, now)
	accounts := account.Config{
		Now: now, Registration: config.Registration, Providers: config.Providers, RefusedWords: config.RefusedWords,
		Mail: a.Features.Mail, RateLimit: config.API.RateLimit, AfterHash: config.AfterHash,
	}
	if a.Accounts, err = account.NewService(ctx, db, a.Ranking, a.Play, a.Leagues, accounts); err != nil {
		return nil, err
	}
	if err := a.wireNotices(ctx, config, now); err != nil {
		return nil, err
	}
	a.Moderation = &moderation.Service{
		Store: db, Accounts: a.Accounts, Games: a.Play, Ranking: a.Ranking, Leagues: a.Leagues, Chat: a.Chat, Notices: a.Notices, Now: now,
	}
	a.MetricsHandler, config.API.Measure = a.newMetrics()
	a.Handler, err = api.New(a.Services, config.API)
	return a, err
}

func (a *App) wireNotices(ctx context.Context, config Config, now func() time.Time) error {
	key, err := notify.NewPushKey()
	if err != nil {
		return err
	}
	if key, err = a.db.PushKey(ctx, key); err != nil {
		return err
	}
	senders, err := notify.New(config.Senders, config.API.PublicURL, key)
	if err != nil {
		return err
	}
	a.PushKey, a.Notices = key.Public, notice.NewService(a.db, a.Accounts, a.Play, senders, config.Notices, now)
	a.queue, err = jobs.New(a.db, a.Notices.Receivers(), a.Notices.Deliver, a.log)
	return err
}
