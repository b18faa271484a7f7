package apitest

import (
	"crypto/tls"
	"io"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// Mail is a message as a mailbox shows it.
type Mail struct {
	Hello             string // the name that the client gave
	To, Subject, Text string
	Header            mail.Header
}

var link = regexp.MustCompile(`https?://\S+`)

// Links lists the addresses in the text.
func (m Mail) Links() []string { return link.FindAllString(m.Text, -1) }

// Code is the end of the first link.
func (m Mail) Code() string { return m.Links()[0][strings.LastIndex(m.Links()[0], "/")+1:] }

// SMTPServer takes mail on loopback. It refuses the mailbox "unknown" for good, and the mailbox "busy" at every other attempt.
// The mailboxes in operatorFaults meet refusals that are not about them, and a mail for "slow" is never answered.
type SMTPServer struct {
	Port     int
	t        testing.TB
	password string

	mu           sync.Mutex
	inbox        []Mail
	busyAttempts int
}

var operatorFaults = map[string]struct {
	afterData bool
	smtp.SMTPError
}{
	"no-relay":   {false, smtp.SMTPError{Code: 550, EnhancedCode: smtp.NoEnhancedCode, Message: "relay not permitted"}},
	"bad-sender": {false, smtp.SMTPError{Code: 553, EnhancedCode: smtp.EnhancedCode{5, 1, 8}, Message: "the sender's domain is unknown"}},
	"over-quota": {true, smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 4, 5}, Message: "daily limit exceeded"}},
	"unverified": {true, smtp.SMTPError{Code: 554, EnhancedCode: smtp.NoEnhancedCode, Message: "the sender is not verified"}},
	"send-as":    {true, smtp.SMTPError{Code: 554, EnhancedCode: smtp.EnhancedCode{5, 2, 252}, Message: "SendAsDenied"}},
}

// ReceiveMail starts a server. With a password it takes mail only from whoever gives it, and with a configuration it speaks only TLS.
func ReceiveMail(t testing.TB, password string, implicitTLS *tls.Config) *SMTPServer {
	t.Helper()
	listener := must((&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0"))
	s := &SMTPServer{Port: listener.Addr().(*net.TCPAddr).Port, t: t, password: password}
	if implicitTLS != nil {
		listener = tls.NewListener(listener, implicitTLS)
	}
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) { return &smtpSession{SMTPServer: s, conn: c}, nil }))
	server.AllowInsecureAuth, server.EnableSMTPUTF8 = true, true
	go func() { _ = server.Serve(listener) }() // ends with Close
	t.Cleanup(func() { _ = server.Close() })
	return s
}

// Take returns the mail that has come since the last call.
func (s *SMTPServer) Take() (taken []Mail) {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken, s.inbox = s.inbox, nil
	return taken
}

type smtpSession struct {
	*SMTPServer
	conn      *smtp.Conn
	given, to string
}

// AuthMechanisms offers more than the server can complete, as real ones do.
func (*smtpSession) AuthMechanisms() []string {
	return []string{"SCRAM-SHA-256", "CRAM-MD5", sasl.Plain}
}

func (*smtpSession) Reset()        {}
func (*smtpSession) Logout() error { return nil }

func (s *smtpSession) Auth(mechanism string) (sasl.Server, error) {
	if mechanism != sasl.Plain {
		return nil, smtp.ErrAuthFailed
	}
	return sasl.NewPlainServer(func(_, _, password string) error { s.given = password; return nil }), nil
}

func (s *smtpSession) Mail(_ string, options *smtp.MailOptions) error {
	if options.UTF8 {
		s.t.Error("a mail asks for SMTPUTF8")
	}
	if s.given != s.password {
		return smtp.ErrAuthRequired
	}
	return nil
}

func (s *smtpSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.to = to
	if strings.HasPrefix(to, "unknown@") {
		return &smtp.SMTPError{Code: 550, EnhancedCode: smtp.EnhancedCode{5, 1, 1}, Message: "<" + to + ">: no such user"}
	}
	if strings.HasPrefix(to, "busy@") {
		if s.busyAttempts++; s.busyAttempts%2 == 1 {
			return &smtp.SMTPError{Code: 451, EnhancedCode: smtp.EnhancedCode{4, 2, 0}, Message: "<" + to + ">: greylisted"}
		}
	}
	return s.operatorFault(false)
}

func (s *smtpSession) operatorFault(afterData bool) error {
	mailbox, _, _ := strings.Cut(s.to, "@")
	if fault, ok := operatorFaults[mailbox]; ok && fault.afterData == afterData {
		return &fault.SMTPError
	}
	return nil
}

func (s *smtpSession) Data(r io.Reader) error {
	if strings.HasPrefix(s.to, "slow@") {
		<-s.t.Context().Done()
	}
	if err := s.operatorFault(true); err != nil {
		return err
	}
	message := must(mail.ReadMessage(r))
	if header := message.Header; !strings.HasPrefix(header.Get("Content-Type"), "text/plain") || header.Get("Date") == "" {
		s.t.Errorf("a mail has the headers %v", header)
	}
	subject := must(new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject")))
	text := must(io.ReadAll(quotedprintable.NewReader(message.Body)))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inbox = append(s.inbox, Mail{Hello: s.conn.Hostname(), To: s.to, Subject: subject, Text: string(text), Header: message.Header})
	return nil
}
