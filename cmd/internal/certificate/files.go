package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"sync/atomic"
	"time"
)

// Files is a certificate and its key in PEM files, which another program renews.
type Files struct {
	certFile, keyFile string
	current           atomic.Pointer[tls.Certificate]
}

// FromFiles reads the files for the first time.
func FromFiles(certFile, keyFile string) (*Files, error) {
	f := &Files{certFile: certFile, keyFile: keyFile}
	return f, f.load()
}

func (f *Files) load() error {
	pair, err := tls.LoadX509KeyPair(f.certFile, f.keyFile)
	if err != nil {
		return fmt.Errorf("%w; they must be a matching pair in PEM, with no passphrase", err)
	}
	if current := f.current.Load(); current != nil && hasExpired(pair.Leaf) && !hasExpired(current.Leaf) {
		return errors.New("the new certificate has expired")
	}
	f.current.Store(&pair)
	return nil
}

func hasExpired(leaf *x509.Certificate) bool { return time.Now().After(leaf.NotAfter) }

// TLSConfig serves the last pair that could be read.
func (f *Files) TLSConfig() *tls.Config {
	return &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return f.current.Load(), nil }}
}

// refresh keeps the old pair while the files do not match, as between the two writes of a renewal.
func (f *Files) refresh(context.Context) (*x509.Certificate, error) {
	err := f.load()
	if err != nil {
		err = fmt.Errorf("its files cannot be used, so the previous one is still served: %w", err)
	}
	return f.current.Load().Leaf, err
}
