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
	var public, metrics net.Listener
	if public, err = listen(ctx, "--listen", c.Listen); err != nil {
		return err
	}
	defer public.Close()
	if c.MetricsListen != "" {
		if metrics, err = listen(ctx, "--metrics-listen", c.MetricsListen); err != nil {
			return err
		}
		defer metrics.Close()
	}
	err = c.withStore(ctx, exclusive, func(db *database, s *store.Store) error {
		replica, err := app.New(ctx, s, config)
		if err != nil {
			return err
		}
		c.printAddresses(public, metrics, db.location)
		return serveUntilDone(ctx, replica, db, public, metrics, config.API.Log)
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

func serveUntilDone(ctx context.Context, replica *app.App, db *database, public, metrics net.Listener, log *slog.Logger) error {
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
	if metrics != nil {
		metricsServer := &http.Server{Handler: replica.MetricsHandler, ReadHeaderTimeout: server.ReadHeaderTimeout}
		go func() { _ = metricsServer.Serve(metrics) }() // ends with its listener
	}

	group, running := errgroup.WithContext(ctx)
	// RunStreams outlasts the signal, so that other replicas still hear of the moves of requests in flight.
	listening, stopListening := context.WithCancel(context.WithoutCancel(ctx))
	group.Go(func() error { replica.RunStreams(listening); return nil })
	group.Go(func() error { replica.RunBackgroundJobs(running); return nil })
	group.Go(func() error { tuneGC(running); return nil })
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

func (c *serveCommand) printAddresses(public, metrics net.Listener, dataLocation string) {
	address := "http://" + public.Addr().String()
	text := fmt.Sprintf("Valyum is serving on %s\n\n", address)
	if c.WebClient == "on" {
		text += fmt.Sprintf("  Play:          %s\n", address)
	}
	text += fmt.Sprintf("  Try the API:   %s/docs\n", address)
	if c.Registration == "open" {
		text += fmt.Sprintf("  Get a token:   curl -X POST %s/v1/guests\n", address)
	}
	if metrics != nil {
		text += fmt.Sprintf("  Metrics:       http://%s/metrics\n", metrics.Addr())
	}
	fmt.Printf("%s  Data is in:    %s\n\nPress Ctrl-C to stop.\n", text, dataLocation)
}
