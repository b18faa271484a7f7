package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"valyum/cmd/internal/app"
	"valyum/store"
)

const shutdownGrace = 20 * time.Second

func (c *serveCommand) Run(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	// Listening comes first, so that a taken port is reported before anything slow.
	var public, inside net.Listener
	if public, err = listen(ctx, "--listen", c.Listen); err != nil {
		return err
	}
	defer public.Close()
	if c.MetricsListen != "" {
		if inside, err = listen(ctx, "--metrics-listen", c.MetricsListen); err != nil {
			return err
		}
		defer inside.Close()
	}
	err = c.withStore(ctx, exclusive, func(db *database, s *store.Store) error {
		replica, err := app.New(ctx, s, config)
		if err != nil {
			return err
		}
		c.greet(public, inside, db.place)
		return serveUntilDone(ctx, replica, db, public, inside, config.API.Log)
	})
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil // stopped while starting
	}
	return err
}

func listen(ctx context.Context, flag, address string) (net.Listener, error) {
	listener, err := (&net.ListenConfig{}).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with %s", err, flag)
	}
	return listener, nil
}

func serveUntilDone(ctx context.Context, replica *app.App, db *database, public, inside net.Listener, log *slog.Logger) error {
	server := &http.Server{
		Handler:           replica.Handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      50 * time.Second, // counts from the headers, so it covers reading, the work and the answer
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(replica.Streams.Close)
	if inside != nil {
		instruments := &http.Server{Handler: replica.Inside, ReadHeaderTimeout: server.ReadHeaderTimeout}
		go func() { _ = instruments.Serve(inside) }() // ends with its listener
	}

	group, running := errgroup.WithContext(ctx)
	// Listening outlasts the signal, so that the moves of requests in flight are still announced.
	listening, stopListening := context.WithCancel(context.WithoutCancel(ctx))
	group.Go(func() error { replica.Listen(listening); return nil })
	group.Go(func() error { replica.Work(running); return nil })
	group.Go(func() error { paceCollector(running); return nil })
	group.Go(func() error { return db.supervise(running, log) })
	group.Go(func() error {
		if err := server.Serve(public); !errors.Is(err, http.ErrServerClosed) {
			return err
		}
		return nil
	})
	<-running.Done()
	fmt.Println("Stopping.")
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if server.Shutdown(draining) != nil {
		log.Warn("some requests were cut off")
		_ = server.Close()
	}
	stopListening()
	return group.Wait()
}

func (c *serveCommand) greet(public, inside net.Listener, dataPlace string) {
	address := "http://" + public.Addr().String()
	text := fmt.Sprintf("Valyum is serving on %s\n\n", address)
	if c.WebClient == "on" {
		text += fmt.Sprintf("  Play:          %s\n", address)
	}
	text += fmt.Sprintf("  Try the API:   %s/docs\n", address)
	if c.Registration == "open" {
		text += fmt.Sprintf("  Get a token:   curl -X POST %s/v1/guests\n", address)
	}
	if inside != nil {
		text += fmt.Sprintf("  Metrics:       http://%s/metrics\n", inside.Addr())
	}
	fmt.Printf("%s  Data is in:    %s\n\nPress Ctrl-C to stop.\n", text, dataPlace)
}
