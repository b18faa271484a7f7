//go:build unix

package main

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

const testDomain = "dice.test"

// authority is pebble, which finds every name on loopback and really checks its challenges.
type authority struct {
	url   string
	env   []string // makes the binary trust it
	roots *x509.CertPool
}

func init() {
	_ = os.Setenv("PEBBLE_VA_NOSLEEP", "1")
	_ = os.Setenv("PEBBLE_WFE_NONCEREJECT", "0") // each retry would cost a second
}

// freePort returns a port that nothing listens on just now.
func freePort(t *testing.T) int {
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func loopback(port int) string { return "127.0.0.1:" + strconv.Itoa(port) }

// startAuthority issues certificates that last some seconds, after a challenge on one of the two ports.
func startAuthority(t *testing.T, httpPort, tlsPort int, seconds uint64) authority {
	quiet, memory := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, memory, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: seconds}})
	validator := va.New(quiet, httpPort, tlsPort, true, startDNS(t), memory)
	front := wfe.New(quiet, memory, validator, issuer, []string{"pebble.test"}, true, false, 1, 1)
	server := httptest.NewTLSServer(front.Handler())
	t.Cleanup(server.Close)

	trusted := filepath.Join(t.TempDir(), "pebble.pem")
	if err := os.WriteFile(trusted, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	a := authority{url: server.URL + wfe.DirectoryPath, env: []string{"SSL_CERT_FILE=" + trusted}, roots: x509.NewCertPool()}
	a.roots.AddCert(issuer.GetRootCert(0).Cert)
	return a
}

func startDNS(t *testing.T) (address string) {
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	answer := dns.HandlerFunc(func(w dns.ResponseWriter, question *dns.Msg) {
		reply := new(dns.Msg).SetReply(question)
		if q := question.Question[0]; q.Qtype == dns.TypeA {
			reply.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(reply)
	})
	go func() { _ = (&dns.Server{Listener: listener, Handler: answer}).ActivateAndServe() }()
	return listener.Addr().String()
}

// browserTrusting speaks HTTP/2, finds every name on loopback, and follows no redirect.
func browserTrusting(roots *x509.CertPool) *http.Client {
	dial := func(ctx context.Context, network, address string) (net.Conn, error) {
		_, port, err := net.SplitHostPort(address)
		conn, dialErr := (&net.Dialer{}).DialContext(ctx, network, "127.0.0.1:"+port)
		return conn, errors.Join(err, dialErr)
	}
	return &http.Client{
		Transport:     &http.Transport{DialContext: dial, TLSClientConfig: &tls.Config{RootCAs: roots}, ForceAttemptHTTP2: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

// servedSerial returns the serial number of the certificate that a new connection gets, or "" if that is not trusted.
func servedSerial(t *testing.T, port int, roots *x509.CertPool) string {
	conn, err := (&tls.Dialer{Config: &tls.Config{RootCAs: roots, ServerName: testDomain}}).DialContext(t.Context(), "tcp", loopback(port))
	if err != nil {
		return ""
	}
	defer conn.Close()
	return conn.(*tls.Conn).ConnectionState().PeerCertificates[0].SerialNumber.String()
}
