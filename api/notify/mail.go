package notify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"
	"github.com/wneessen/go-mail"
	"golang.org/x/net/idna"

	"valyum/domain/notice"
)

const (
	smtpConnectTimeout = 10 * time.Second
	// smtpSendTimeout is long because a server may scan a mail before it accepts it, and giving up then sends it twice.
	smtpSendTimeout = time.Minute
)

// badRecipient has the enhanced status codes (RFC 3463 and 7505) for an address that is unknown, malformed, moved or disabled.
var badRecipient = []string{"5.1.1", "5.1.2", "5.1.3", "5.1.6", "5.1.10", "5.2.1"}

// SMTP is the server that takes the mail.
type SMTP struct {
	Host               string
	Port               int
	Security           Security
	Username, Password string
	From               string
}

// Security is how a connection to an SMTP server is protected.
type Security int

// The choices. Both kinds of TLS check the server's certificate.
const (
	StartTLS Security = iota
	ImplicitTLS
	NoTLS // for a server on this machine
)

// mailer sends notices as plain text.
type mailer struct {
	server          string
	options         []mail.Option
	from, publicURL string
	host            string // of the public URL
}

func newMailer(server SMTP, publicURL string) (*mailer, error) {
	public, err := url.Parse(publicURL)
	if err != nil {
		return nil, err
	}
	host, err := mailDomain(public.Hostname())
	if err != nil {
		return nil, err
	}
	options := []mail.Option{
		mail.WithPort(server.Port), mail.WithHELO(host), mail.WithTimeout(smtpConnectTimeout), mail.WithoutNoop(), mail.WithoutRset(),
		mail.WithoutSMTPUTF8(), // our addresses are ASCII, and a mail that asks for it bounces at a later server that lacks it
	}
	// These two come first because servers also offer mechanisms that their stored passwords cannot complete.
	signIn := mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin)
	switch server.Security {
	case StartTLS:
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory))
	case ImplicitTLS:
		options = append(options, mail.WithSSL())
	case NoTLS:
		options, signIn = append(options, mail.WithTLSPolicy(mail.NoTLS)), mail.WithSMTPAuth(mail.SMTPAuthPlainNoEnc)
	}
	if server.Username != "" {
		options = append(options, signIn, mail.WithUsername(server.Username), mail.WithPassword(server.Password))
	}
	return &mailer{server: server.Host, options: options, from: server.From, publicURL: publicURL, host: host}, nil
}

// mailDomain writes a host as EHLO and Message-ID take it: a name in ASCII, or an address literal (RFC 5321, section 4.1.3).
func mailDomain(host string) (string, error) {
	switch address, err := netip.ParseAddr(host); {
	case err != nil:
		return idna.ToASCII(strings.ToLower(strings.TrimSuffix(host, ".")))
	case address.Is4():
		return "[" + address.String() + "]", nil
	default:
		return "[IPv6:" + address.WithZone("").String() + "]", nil
	}
}

// Send makes one connection for one mail.
func (c *mailer) Send(ctx context.Context, m notice.Mail) error {
	message, err := c.compose(m)
	if err != nil {
		return err
	}
	client, err := mail.NewClient(c.server, c.options...) // not shared, since choosing how to sign in can change it
	if err != nil {
		return err
	}
	connection, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return fmt.Errorf("connecting to the mail server: %w", err)
	}
	// The library heeds ctx only while it dials, and a shutdown must not wait for a slow server.
	stop := context.AfterFunc(ctx, func() { _ = connection.Text.Close() })
	defer stop()
	defer func() { _ = client.CloseWithSMTPClient(connection) }() // the mail has been accepted or refused by then
	if err := mail.WithTimeout(smtpSendTimeout)(client); err != nil {
		return err
	}
	return smtpError(client.SendWithSMTPClient(connection, message))
}

func (c *mailer) compose(m notice.Mail) (*mail.Msg, error) {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	if message.From(c.from) != nil || message.To(m.Address) != nil {
		return nil, fmt.Errorf("an address cannot be used, so %w", notice.ErrPermanent)
	}
	subject, text := mailText(m, c.publicURL)
	message.Subject(subject)
	message.SetBodyString(mail.TypeTextPlain, text)
	// A repeat has the same id, so that mailboxes can drop it. One with another code must be shown.
	message.SetMessageIDWithValue(fmt.Sprintf("%s@%s", messageID(m), c.host))
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetGenHeader(mail.HeaderContentLang, cmp.Or(m.Language, "en"))
	if m.UnsubscribeCode != "" {
		message.SetListUnsubscribe(c.publicURL + "/v1/unsubscribe/" + m.UnsubscribeCode)
		if strings.HasPrefix(c.publicURL, "https://") { // RFC 8058 allows one click only there
			message.SetListUnsubscribePost()
		}
	}
	return message, nil
}

func messageID(m notice.Mail) uuid.UUID {
	if m.Code != "" {
		return uuid.New()
	}
	return m.ID
}

// smtpError keeps only the step and the codes of a refusal, since a server's words usually quote the recipient.
func smtpError(err error) error {
	refusal, ok := errors.AsType[*mail.SendError](err)
	switch {
	case err == nil:
		return nil
	case !ok:
		return errors.New("the mail was not sent")
	case refusal.ErrorCode() == 0:
		return fmt.Errorf("the mail server gave no answer while %s", refusal.Reason)
	}
	err = fmt.Errorf("the mail server answered %d %s while %s", refusal.ErrorCode(), refusal.EnhancedStatusCode(), refusal.Reason)
	// Any other refusal may be the operator's to mend, so the mail waits for that. Even a bare 550 may mean "relay not permitted".
	if refusal.Reason == mail.ErrSMTPRcptTo && slices.Contains(badRecipient, refusal.EnhancedStatusCode()) {
		return fmt.Errorf("%w, so %w", err, notice.ErrPermanent)
	}
	return err
}
