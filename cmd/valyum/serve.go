package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"valyum/cmd/internal/app"
	"valyum/store"
)

const shutdownGrace = 20 * time.Second

func (c *serveCommand) Run(ctx context.Context) error {
	// Listening comes first, so that a taken port is reported before anything slow.
	n, err := c.openNetwork(ctx)
	defer n.close()
	if err != nil {
		return err
	}
	config, err := c.config(n.publicURL)
	if err != nil {
		return err
	}
	c.upgradeBackupDir = config.Backups.Folder
	err = c.withStore(ctx, exclusive, func(db *database, s *store.Store) error { return c.serve(ctx, n, db, s, config) })
	if ctx.Err() != nil && errors.Is(err, context.Canceled) {
		return nil // stopped while starting
	}
	return err
}

func (c *serveCommand) serve(ctx context.Context, n *network, db *database, s *store.Store, config app.Config) error {
	// Not sooner, since the folder may be inside a data directory that was yet to be made.
	if folder := config.Backups.Folder; folder != "" {
		if err := prepareBackupFolder(folder); err != nil {
			return fmt.Errorf("--backup-dir: %w", err)
		}
	}
	certificates, plainHTTP := c.https(n, s, config.API.Log)
	config.DataDir, config.Certificates = db.dataDir, certificates
	replica, err := app.New(ctx, s, config)
	if err != nil {
		return err
	}
	server := newServer(replica.Handler, config.API.Log)
	if certificates != nil {
		server.TLSConfig = certificates.TLSConfig()
	}
	serveAside(n.redirect, newServer(plainHTTP, config.API.Log))
	// A profile may take longer than any other request.
	serveAside(n.metrics, &http.Server{Handler: replica.MetricsHandler, ReadHeaderTimeout: server.ReadHeaderTimeout})
	c.printBanner(n, db.location, config.Backups)
	return serveUntilDone(ctx, replica, db, server, n.main, config.API.Log)
}

func newServer(handler http.Handler, logger *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      50 * time.Second, // counts from the headers, so it covers reading, the work and the answer
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		// These end a connection whose client has stopped reading, or has vanished with a stream open.
		HTTP2:    &http.HTTP2Config{WriteByteTimeout: 10 * time.Second, SendPingTimeout: time.Minute},
		ErrorLog: log.New(serverErrors{logger}, "", 0),
	}
}

// serverErrors logs net/http's own complaints. On the internet, scanners fail handshakes all day.
type serverErrors struct{ log *slog.Logger }

func (e serverErrors) Write(line []byte) (int, error) {
	if text := strings.TrimSpace(string(line)); strings.Contains(text, "TLS handshake error") {
		e.log.Debug(text)
	} else {
		e.log.Warn(text)
	}
	return len(line), nil
}

// serveAside serves a listener, if there is one, until that is closed.
func serveAside(listener net.Listener, server *http.Server) {
	if listener != nil {
		go func() { _ = server.Serve(listener) }()
	}
}

func serveUntilDone(ctx context.Context, replica *app.App, db *database, server *http.Server, listener net.Listener, log *slog.Logger) error {
	server.RegisterOnShutdown(replica.Streams.Close)
	group, running := errgroup.WithContext(ctx)
	// RunStreams outlasts the signal, so that other replicas still hear of the moves of requests in flight.
	listening, stopListening := context.WithCancel(context.WithoutCancel(ctx))
	group.Go(func() error { replica.RunStreams(listening); return nil })
	group.Go(func() error { replica.RunBackgroundJobs(running); return nil })
	group.Go(func() error { tuneGC(running); return nil })
	group.Go(func() error { return db.supervise(running, restartTimeout, log) })
	group.Go(func() (err error) {
		if server.TLSConfig != nil {
			err = server.ServeTLS(listener, "", "")
		} else {
			err = server.Serve(listener)
		}
		if errors.Is(err, http.ErrServerClosed) {
			return nil
		}
		return err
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
