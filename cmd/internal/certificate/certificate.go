// Package certificate keeps the server's TLS certificate current, from files or from an ACME authority.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"log/slog"
	"sync"
	"time"

	"valyum/domain/health"
)

const refreshEvery = 2 * time.Second

// Source is where a certificate comes from.
type Source interface {
	TLSConfig() *tls.Config
	// refresh returns the certificate that is being served, if any.
	refresh(ctx context.Context) (leaf *x509.Certificate, err error)
}

// Keeper refreshes a source, and knows the state of its certificate.
type Keeper struct {
	Source
	Log *slog.Logger

	mu    sync.Mutex
	state health.Certificate
}

// Run refreshes until ctx ends. It logs each change of state once.
func (k *Keeper) Run(ctx context.Context) {
	for {
		leaf, err := k.refresh(ctx)
		if ctx.Err() != nil {
			return
		}
		k.record(leaf, err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(refreshEvery):
		}
	}
}

func (k *Keeper) record(leaf *x509.Certificate, err error) {
	var state health.Certificate
	if leaf != nil {
		state.ExpiresAt = leaf.NotAfter
		if err == nil {
			err = checkRenewal(leaf)
		}
	}
	if err != nil {
		state.Problem = err.Error()
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case state == k.state:
	case err != nil:
		k.Log.Error("the certificate needs attention", "error", err)
	default:
		k.Log.Info("serving a certificate", "expires", state.ExpiresAt)
	}
	k.state = state
}

// checkRenewal complains in the last sixth of a certificate's life, or its last two weeks if that is less. Renewals are due in the last third.
func checkRenewal(leaf *x509.Certificate) error {
	switch {
	case hasExpired(leaf):
		return errors.New("it has expired")
	case time.Until(leaf.NotAfter) < min(leaf.NotAfter.Sub(leaf.NotBefore)/6, 14*24*time.Hour):
		return errors.New("it expires soon, and has not been renewed")
	}
	return nil
}

// State says when the certificate expires, and what is wrong.
func (k *Keeper) State() health.Certificate {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.state
}
