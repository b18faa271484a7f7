package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
)

const registrations = 100

// benchMemory measures what the other parts do not: password hashes, and streams over HTTP/2.
func benchMemory(ctx context.Context, b *bench) error {
	s, err := b.serveNew(ctx, "memory")
	if err != nil {
		return err
	}
	defer s.stop()
	idle := s.peakMemory()
	if err := s.each(ctx, registrations, func(c *connection, i int) error {
		_, err := c.call("", "/v1/players", fmt.Sprintf(`{"username": "member%d", "password": "five dice and a pen"}`, i))
		return err
	}); err != nil {
		return err
	}
	b.record(fmt.Sprintf("peak memory after %d registrations", registrations), "%s, from %s", s.peakMemory(), idle)

	players, err := s.register(ctx, b.Streams/10+1)
	if err != nil {
		return err
	}
	return b.streamOverHTTP2(ctx, players)
}

// streamOverHTTP2 gives each stream a connection of its own, as if each were on another phone.
func (b *bench) streamOverHTTP2(ctx context.Context, players []player) error {
	flags, trust, err := b.certificate()
	if err != nil {
		return err
	}
	s, err := b.serve(ctx, "memory", flags...)
	if err != nil {
		return err
	}
	defer s.stop()
	b.logf("Opening %d streams over HTTP/2", b.Streams)
	if err := s.each(ctx, b.Streams, func(_ *connection, i int) error {
		request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+s.address+"/v1/me/stream", http.NoBody)
		request.Header.Set("Authorization", "Bearer "+players[i%len(players)].token)
		response, err := (&http.Transport{TLSClientConfig: trust.Clone(), ForceAttemptHTTP2: true}).RoundTrip(request) //nolint:bodyclose // it ends with the server
		if err == nil && (response.ProtoMajor != 2 || response.StatusCode != http.StatusOK) {
			err = fmt.Errorf("a stream got %s over %s", response.Status, response.Proto)
		}
		return err
	}); err != nil {
		return err
	}
	b.record(fmt.Sprintf("peak memory with %d streams over HTTP/2", b.Streams), "%s", s.peakMemory())
	return nil
}

// certificate saves the one that Go has for tests, and returns the flags that serve it.
func (b *bench) certificate() (flags []string, trust *tls.Config, err error) {
	sample := httptest.NewTLSServer(nil)
	defer sample.Close()
	key, err := x509.MarshalPKCS8PrivateKey(sample.TLS.Certificates[0].PrivateKey)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: sample.Certificate().Raw}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})...)
	file := filepath.Join(b.dir, "certificate.pem")
	trust = sample.Client().Transport.(*http.Transport).TLSClientConfig
	return []string{"--tls-cert", file, "--tls-key", file}, trust, cmp.Or(err, os.WriteFile(file, both, 0o600))
}
