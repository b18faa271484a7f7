package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"sync"
	"time"

	"valyum/api"
	"valyum/api/notify"
	"valyum/cmd/app"
	"valyum/domain/notice"
)

const shutdownGrace = 20 * time.Second

type serveCommand struct {
	Listen string `default:"127.0.0.1:8080" help:"The address to serve on."`
	databaseFlags
	CORSOrigins []string `name:"cors-origins" help:"Origins whose pages may call the API, separated by commas, or *." placeholder:"ORIGIN"`
	RateLimit   string   `default:"on" enum:"on,off" help:"Limit request rates: on or off."`
	WebClient   string   `default:"on" enum:"on,off" help:"Serve the web client: on or off."`
	notificationFlags
}

func (c *serveCommand) Validate() error {
	for _, origin := range c.CORSOrigins {
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || origin != u.Scheme+"://"+u.Host) {
			return fmt.Errorf("--cors-origins: %q is not an origin such as https://play.example.org, with no path or final slash", origin)
		}
	}
	return c.check()
}

func (c *serveCommand) Run(ctx context.Context) error {
	err := c.run(ctx)
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil // stopped while starting
	}
	return err
}

func (c *serveCommand) run(ctx context.Context) (err error) {
	// Listening comes first, so that a taken port is reported before anything slow.
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", c.Listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()

	db, err := c.open(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.close()) }()

	log := slog.New(slog.NewTextHandler(os.Stderr, nil))
	replica, err := app.New(ctx, db.Store, app.Config{
		API:      api.Config{CORSOrigins: c.CORSOrigins, RateLimit: c.RateLimit == "on", WebClient: c.WebClient == "on", Log: log},
		Notices:  notice.Config{Webhooks: c.WebhookURLs, PushHosts: c.PushHosts},
		Couriers: notify.Config{WebhookSecret: c.WebhookSecret, PushContact: c.PushContact},
	})
	if err != nil {
		return err
	}
	// Listening outlasts the signal, so that the moves of requests in flight are still announced.
	listening, stopListening := context.WithCancel(context.WithoutCancel(ctx))
	working, stopWorking := context.WithCancel(ctx)
	var background sync.WaitGroup
	background.Go(func() { replica.Listen(listening) })
	background.Go(func() { replica.Work(working) })
	defer func() { stopWorking(); stopListening(); background.Wait() }()

	server := &http.Server{
		Handler:           replica.Handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(replica.Streams.Close)
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	greet("http://"+listener.Addr().String(), db.place, c.WebClient == "on")

	select {
	case <-ctx.Done():
		fmt.Println("Stopping.")
	case <-db.lost():
		err = db.managed.ExitError()
	case err = <-failed:
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	return errors.Join(err, server.Shutdown(draining))
}

func greet(address, dataPlace string, client bool) {
	fmt.Printf("Valyum is serving on %s\n\n", address)
	if client {
		fmt.Printf("  Play:          %s\n", address)
	}
	fmt.Printf(`  Try the API:   %[1]s/docs
  Get a token:   curl -X POST %[1]s/v1/guests
  Data is in:    %[2]s

Press Ctrl-C to stop.
`, address, dataPlace)
}
