package main

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/url"

	"valyum/cmd/internal/certificate"
	"valyum/store"
)

// https returns the keeper of the certificate, or nil for plain HTTP, and the handler of --http-listen.
func (f networkFlags) https(n *network, db *store.Store, log *slog.Logger) (*certificate.Keeper, http.Handler) {
	plain := http.Handler(http.HandlerFunc(n.redirectToHTTPS))
	switch {
	case n.certificateFiles != nil:
		return &certificate.Keeper{Source: n.certificateFiles, Log: log}, plain
	case n.domain == "":
		return nil, nil
	}
	authority := certificate.FromACME(db, n.domain, f.ACMEURL, f.ACMEEmail)
	if n.redirect != nil { // otherwise it must not ask for a challenge over HTTP
		plain = authority.AnswerChallenges(plain)
	}
	return &certificate.Keeper{Source: authority, Log: log}, plain
}

// redirectToHTTPS refuses anything but a read, so that a client that sends passwords in the clear finds out.
func (n *network) redirectToHTTPS(w http.ResponseWriter, r *http.Request) {
	target := cmp.Or(n.publicURL, origin(true, (&url.URL{Host: r.Host}).Hostname(), n.main.Addr().(*net.TCPAddr).Port))
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		http.Error(w, "Use "+target, http.StatusBadRequest)
		return
	}
	http.Redirect(w, r, target+r.URL.RequestURI(), http.StatusPermanentRedirect)
}
