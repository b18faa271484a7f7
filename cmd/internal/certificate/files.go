package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"sync/atomic"
	"time"
)

const rereadEvery = 2 * time.Second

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
	if err == nil {
		f.current.Store(&pair)
	}
	return err
}

// TLSConfig serves the last pair that could be read.
func (f *Files) TLSConfig() *tls.Config {
	return &tls.Config{GetCertificate: func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return f.current.Load(), nil }}
}

// refresh keeps the old pair while the files do not match, as between the two writes of a renewal.
func (f *Files) refresh(context.Context) (*x509.Certificate, time.Duration, error) {
	err := f.load()
	if err != nil {
		err = fmt.Errorf("its files cannot be used, so the previous one is still served: %w", err)
	}
	return f.current.Load().Leaf, rereadEvery, err
}
