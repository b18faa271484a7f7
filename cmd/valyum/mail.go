package main

import (
	"cmp"
	"errors"
	"net/mail"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"valyum/api/notify"
)

type mailFlags struct {
	SMTPURL  string `name:"smtp-url" help:"The server that takes the mail: smtp://user:password@host:587, or smtps://." placeholder:"URL"`
	MailFrom string `help:"The sender of the mail, such as \"Valyum <dice@example.org>\"." placeholder:"ADDRESS"`
}

// smtp returns nil if no mail is to be sent. Its errors never quote the URL, which may hold a password.
func (f mailFlags) smtp(publicURL string) (*notify.SMTP, error) {
	if f.SMTPURL == "" && f.MailFrom == "" {
		return nil, nil
	}
	if f.SMTPURL == "" {
		return nil, errors.New("--smtp-url: no mail is sent without a server to take it")
	}
	errURL := errors.New("--smtp-url: give smtp://user:password@host:587 or smtps://user:password@host:465, with any / ? # or % in them percent-encoded")
	u, err := url.Parse(f.SMTPURL)
	if err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/")+u.RawQuery+u.Fragment != "" {
		return nil, errURL
	}
	server, port := &notify.SMTP{Host: u.Hostname(), Username: u.User.Username(), From: f.MailFrom}, "587"
	server.Password, _ = u.User.Password()
	switch {
	case u.Scheme == "smtps":
		server.Security, port = notify.ImplicitTLS, "465"
	case u.Scheme != "smtp":
		return nil, errURL
	case isLoopback(server.Host):
		server.Security, port = notify.NoTLS, "25"
	}
	if server.Port, err = strconv.Atoi(cmp.Or(u.Port(), port)); err != nil || server.Port < 1 || server.Port > 65535 {
		return nil, errURL
	}
	from, err := mail.ParseAddress(f.MailFrom)
	if err != nil {
		return nil, errors.New(`--mail-from: give the sender as dice@example.org, or with a name as "Valyum <dice@example.org>"`)
	}
	if strings.ContainsFunc(from.Address, func(r rune) bool { return r > unicode.MaxASCII }) {
		return nil, errors.New("--mail-from: the address must be ASCII, though the name need not: give an accented domain in its xn-- form")
	}
	if publicURL == "" {
		// A request's own Host header will not do: whoever asks for a reset could choose where its link leads.
		return nil, errors.New("--public-url: mail needs it, for its links")
	}
	return server, nil
}
