//go:build unix

package main

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"valyum/store/storetest"
)

func TestACertificateIsRenewedAfterAChallengeOverPlainHTTP(t *testing.T) {
	t.Parallel()
	httpPort, tlsPort := freePort(t), freePort(t)
	pebble := startAuthority(t, httpPort, freePort(t), 9) // it cannot reach the TLS port
	server := serve(t, pebble.env, "--database-url", storetest.URL(t), "--domain", testDomain, "--acme-url", pebble.url,
		"--listen", loopback(tlsPort), "--http-listen", loopback(httpPort))
	serials := map[string]bool{"": true}
	server.Eventually("a second certificate is served", func() bool { serials[servedSerial(t, tlsPort, pebble.roots)] = true; return len(serials) > 2 })
}

func TestReplicasShareACertificateUnlessTheyChangeAuthority(t *testing.T) {
	t.Parallel()
	url, firstPort, secondPort, thirdPort := storetest.URL(t), freePort(t), freePort(t), freePort(t)
	start := func(port int, pebble authority) {
		serve(t, pebble.env, "--database-url", url, "--domain", "Dice.Test.", "--acme-url", pebble.url, "--listen", loopback(port), "--http-listen", "off")
	}
	trial := startAuthority(t, freePort(t), firstPort, 3600)
	start(firstPort, trial)
	serial := servedSerial(t, firstPort, trial.roots)
	start(secondPort, trial)
	if second := servedSerial(t, secondPort, trial.roots); serial == "" || second != serial {
		t.Errorf("one replica serves %q, and the other %q", serial, second)
	}
	other := startAuthority(t, freePort(t), thirdPort, 3600)
	start(thirdPort, other)
	if servedSerial(t, thirdPort, other.roots) == "" {
		t.Error("the certificate is not the new authority's")
	}
}

func TestEmptyingTheCacheReplacesACertificate(t *testing.T) {
	t.Parallel()
	url, port := storetest.URL(t), freePort(t)
	pebble := startAuthority(t, freePort(t), port, 3600)
	serials := map[string]bool{"": true}
	for range 2 {
		server := serve(t, pebble.env, "--database-url", url, "--domain", testDomain, "--acme-url", pebble.url, "--listen", loopback(port), "--http-listen", "off")
		server.awaitLog("serving a certificate")
		serials[servedSerial(t, port, pebble.roots)] = true
		execute(t, url, "delete from acme_cache")
		server.Check(server.signal(t, os.Interrupt))
	}
	if len(serials) != 3 {
		t.Errorf("it served %v", serials)
	}
}

func TestACertificateThatIsNotIssuedIsExplained(t *testing.T) {
	t.Parallel()
	pebble := startAuthority(t, freePort(t), freePort(t), 3600)
	server := serve(t, pebble.env, "--database-url", storetest.URL(t), "--domain", testDomain, "--acme-url", pebble.url, "--http-listen", "off")
	server.awaitLog("check that dice.test leads to this machine")
	server.awaitLog("tls-alpn-01: Failed to connect")
}

func TestACertificateThatAVisitorCausesToBeIssuedIsNoticed(t *testing.T) {
	t.Parallel()
	url, port := storetest.URL(t), freePort(t)
	pebble := startAuthority(t, freePort(t), port, 3600)
	execute(t, url, "alter table acme_cache rename to elsewhere") // after a failed challenge, autocert would wait a minute
	server := serve(t, pebble.env, "--database-url", url, "--domain", testDomain, "--acme-url", pebble.url, "--listen", loopback(port), "--http-listen", "off")
	server.awaitLog("none was issued")
	execute(t, url, "alter table elsewhere rename to acme_cache")
	servedSerial(t, port, pebble.roots)
	server.awaitLog("serving a certificate")
}

// selfSigned adds a new certificate to some roots, and returns it and its key.
func selfSigned(t *testing.T, serial int64, life time.Duration, roots *x509.CertPool) (certificate, key []byte) {
	private, keyErr := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{
		SerialNumber: big.NewInt(serial), DNSNames: []string{testDomain}, NotBefore: time.Now().Add(-time.Hour), NotAfter: time.Now().Add(life),
	}
	signed, signErr := x509.CreateCertificate(rand.Reader, template, template, private.Public(), private)
	encoded, err := x509.MarshalPKCS8PrivateKey(private)
	if err = errors.Join(keyErr, signErr, err); err != nil {
		t.Fatal(err)
	}
	certificate = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})
	roots.AppendCertsFromPEM(certificate)
	return certificate, pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})
}

func write(t *testing.T, path string, content []byte) string {
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestCertificateFilesAreReadAgainWhenTheyChange(t *testing.T) {
	t.Parallel()
	dir, roots, httpPort, tlsPort := t.TempDir(), x509.NewCertPool(), freePort(t), freePort(t)
	first, firstKey := selfSigned(t, 1, time.Hour, roots)
	second, secondKey := selfSigned(t, 2, time.Hour, roots)
	certFile, keyFile := write(t, filepath.Join(dir, "cert.pem"), first), write(t, filepath.Join(dir, "key.pem"), firstKey)
	server := serve(t, nil, "--database-url", storetest.URL(t), "--tls-cert", certFile, "--tls-key", keyFile,
		"--listen", loopback(tlsPort), "--http-listen", loopback(httpPort))
	if !strings.HasPrefix(server.URL, "https://") {
		t.Errorf("it says that it serves on %s", server.URL)
	}
	server.HTTP = browserTrusting(roots)
	address := server.At(fmt.Sprint("http://", testDomain, ":", httpPort)).Get("/docs?a=b").Header.Get("Location")
	if address != fmt.Sprint("https://", testDomain, ":", tlsPort, "/docs?a=b") {
		t.Errorf("plain HTTP leads to %q", address)
	}
	signIn, err := server.At("http://"+loopback(httpPort)).Request(http.MethodPost, "/v1/sessions", nil)
	server.Check(err)
	answer, err := server.HTTP.Do(signIn)
	server.Check(err)
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusBadRequest {
		t.Errorf("a POST in the clear got %s", answer.Status)
	}

	write(t, certFile, second)
	server.awaitLog("the previous one is still served")
	if serial := servedSerial(t, tlsPort, roots); serial != "1" {
		t.Errorf("with half a renewal, it serves %q", serial)
	}
	write(t, keyFile, secondKey)
	server.Eventually("the new one is served", func() bool { return servedSerial(t, tlsPort, roots) == "2" })

	expired, expiredKey := selfSigned(t, 3, -time.Minute, roots)
	write(t, certFile, expired)
	write(t, keyFile, expiredKey)
	server.awaitLog("the new certificate has expired")
	if serial := servedSerial(t, tlsPort, roots); serial != "2" {
		t.Errorf("in place of one that has expired, it serves %q", serial)
	}
}
