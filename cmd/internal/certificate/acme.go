package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"

	"valyum/domain/fault"
	"valyum/store"
)

// Let's Encrypt allows five failed validations an hour, and an attempt tries two kinds of challenge.
// It also pauses a name after 1,152 failures in a row, so the wait doubles.
const (
	firstRetryAfter   = 30 * time.Minute
	longestRetryAfter = 24 * time.Hour
)

// ACME gets a domain's certificate from an authority, and renews it. Both kinds of challenge may reach any replica.
type ACME struct {
	domain   string
	manager  *autocert.Manager
	refusals *refusals
	// served is set when a visitor is given the certificate, which they may have caused to be issued.
	served     atomic.Bool
	failure    error // of the last refresh
	retryAfter time.Duration
	retryAt    time.Time
}

// FromACME agrees to the authority's terms of service.
func FromACME(db *store.Store, domain, directoryURL, email string) *ACME {
	onlyDomain := autocert.HostWhitelist(domain)
	refused := &refusals{latest: map[string]string{}}
	return &ACME{domain: domain, refusals: refused, manager: &autocert.Manager{
		Client: &acme.Client{DirectoryURL: directoryURL, HTTPClient: &http.Client{Transport: refused}},
		Prompt: autocert.AcceptTOS,
		Email:  email,
		// With its authority's address in each name, a trial's certificate is not served after the trial.
		Cache: databaseCache{db: db, prefix: directoryURL + " "},
		HostPolicy: func(ctx context.Context, hostAndPort string) error {
			return onlyDomain(ctx, (&url.URL{Host: hostAndPort}).Hostname())
		},
	}}
}

// TLSConfig serves the certificate, and answers challenges over TLS.
func (a *ACME) TLSConfig() *tls.Config {
	config := a.manager.TLSConfig()
	config.GetCertificate = func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
		certificate, err := a.manager.GetCertificate(hello)
		if err == nil && !slices.Contains(hello.SupportedProtos, acme.ALPNProto) {
			a.served.Store(true)
		}
		return certificate, err
	}
	return config
}

// AnswerChallenges answers challenges over plain HTTP, and leaves other requests to a handler.
func (a *ACME) AnswerChallenges(others http.Handler) http.Handler {
	return a.manager.HTTPHandler(others)
}

// refresh asks as a browser would, so that the first visitor need not wait and a failure is logged. The manager renews by itself.
func (a *ACME) refresh(ctx context.Context) (*x509.Certificate, error) {
	if served := a.served.Swap(false); !served && a.failure != nil && time.Now().Before(a.retryAt) {
		return nil, a.failure
	}
	hello := &tls.ClientHelloInfo{ServerName: a.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	var got *tls.Certificate
	done := make(chan error, 1)
	go func() { // it takes no context, and must not hold up a shutdown
		var err error
		got, err = a.manager.GetCertificate(hello)
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case err := <-done:
		if err != nil {
			if reasons := a.refusals.err(); reasons != nil {
				err = fmt.Errorf("%w (%w)", reasons, err)
			}
			a.failure = fmt.Errorf("none was issued: check that %s leads to this machine, and that ports 80 and 443 are open: %w", a.domain, err)
			a.retryAfter = min(max(2*a.retryAfter, firstRetryAfter), longestRetryAfter)
			a.retryAt = time.Now().Add(a.retryAfter)
			return nil, a.failure
		}
		a.failure, a.retryAfter = nil, 0
		return got.Leaf, a.renewalFailure(got.Leaf)
	}
}

// renewalFailure says what has gone wrong since the manager was due to renew a certificate.
func (a *ACME) renewalFailure(leaf *x509.Certificate) error {
	if time.Until(leaf.NotAfter) > min(leaf.NotAfter.Sub(leaf.NotBefore)/3, 30*24*time.Hour) {
		a.refusals.forget() // one kind of challenge may have failed before the other passed
	}
	if reasons := a.refusals.err(); reasons != nil {
		return fmt.Errorf("it has not been renewed yet: %w", reasons)
	}
	return nil
}

type databaseCache struct {
	db     *store.Store
	prefix string
}

func (c databaseCache) Get(ctx context.Context, name string) ([]byte, error) {
	data, err := c.db.ACMEEntry(ctx, c.prefix+name)
	if errors.Is(err, fault.NotFound) {
		return nil, autocert.ErrCacheMiss
	}
	return data, err
}

func (c databaseCache) Put(ctx context.Context, name string, data []byte) error {
	return c.db.SaveACMEEntry(ctx, c.prefix+name, data)
}

func (c databaseCache) Delete(ctx context.Context, name string) error {
	return c.db.DeleteACMEEntry(ctx, c.prefix+name)
}
