package certificate

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/acme/autocert"
)

const day = 24 * time.Hour

// refusedACME has an authority that refuses everything.
func refusedACME(t *testing.T) *ACME {
	authority := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		fmt.Fprint(w, `{"type": "urn:ietf:params:acme:error:unauthorized", "detail": "the account is paused"}`)
	}))
	t.Cleanup(authority.Close)
	a := FromACME(nil, "dice.test", authority.URL, "")
	a.manager.Cache = autocert.DirCache(t.TempDir())
	return a
}

// storeCertificate gives it one of 90 days.
func storeCertificate(t *testing.T, a *ACME, left time.Duration) {
	key, keyErr := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	template := &x509.Certificate{DNSNames: []string{a.domain}, NotBefore: time.Now().Add(left - 90*day), NotAfter: time.Now().Add(left)}
	signed, signErr := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded}), pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: signed})...)
	if err = errors.Join(keyErr, signErr, err, a.manager.Cache.Put(t.Context(), a.domain, both)); err != nil {
		t.Fatal(err)
	}
}

func TestTheFirstFailedRenewalIsExplained(t *testing.T) {
	a := refusedACME(t)
	storeCertificate(t, a, 29*day)
	for giveUp := time.Now().Add(10 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		leaf, err := a.refresh(t.Context())
		if leaf != nil && strings.Contains(fmt.Sprint(err), "the account is paused") {
			return
		} else if time.Now().After(giveUp) {
			t.Fatalf("it says %v", err)
		}
	}
}

func TestARefusalOnTheWayToACertificateIsForgotten(t *testing.T) {
	a := refusedACME(t)
	a.refusals.note("tls-alpn-01", "no answer")
	storeCertificate(t, a, 89*day)
	if _, err := a.refresh(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestAttemptsAtAFirstCertificateBackOff(t *testing.T) {
	a := refusedACME(t)
	for _, hours := range []float64{0.5, 1, 2, 4, 8, 16, 24, 24} {
		a.retryAt = time.Time{}
		_, err := a.refresh(t.Context())
		if wait := time.Until(a.retryAt).Round(time.Minute); err == nil || wait.Hours() != hours {
			t.Fatalf("after %v it waits %s, not %v hours", err, wait, hours)
		}
	}
}
