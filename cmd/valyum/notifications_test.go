//go:build linux

package main

import (
	"encoding/pem"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"valyum/api/notify"
	"valyum/cmd/internal/apitest"
	"valyum/domain/account"
	"valyum/domain/notice"
	"valyum/store/storetest"
)

func TestThePushContactDefaultsToThePublicURL(t *testing.T) {
	for _, c := range []struct{ given, publicURL, want string }{
		{"", "https://dice.example.org", "https://dice.example.org"},
		{"mailto:host@example.org", "https://dice.example.org", "mailto:host@example.org"},
		{"", "http://192.0.2.1:8080", placeholderContact},
		{"", "", placeholderContact},
	} {
		var log strings.Builder
		config, err := notificationFlags{PushContact: c.given, PushHosts: []string{"push.invalid"}}.senders(c.publicURL, slog.New(slog.NewTextHandler(&log, nil)))
		if warned := strings.Contains(log.String(), "--push-contact"); err != nil || config.PushContact != c.want || warned != (c.want == placeholderContact) {
			t.Errorf("%+v gives %q, %v and the log %q", c, config.PushContact, err, &log)
		}
	}
}

func TestOnlyAMailServerOnThisMachineGoesWithoutTLS(t *testing.T) {
	for url, want := range map[string]notify.SMTP{
		"smtp://a%40b:c%2F@mail.invalid": {Host: "mail.invalid", Port: 587, Security: notify.StartTLS, Username: "a@b", Password: "c/"},
		"smtp://192.0.2.1:25/":           {Host: "192.0.2.1", Port: 25, Security: notify.StartTLS},
		"smtps://localhost":              {Host: "localhost", Port: 465, Security: notify.ImplicitTLS},
		"smtp://[::1]:2525":              {Host: "::1", Port: 2525, Security: notify.NoTLS},
	} {
		want.From = "dice@example.org"
		if got, err := (mailFlags{SMTPURL: url, MailFrom: want.From}).smtp("https://dice.example.org"); err != nil || *got != want {
			t.Errorf("%s gives %+v, %v", url, got, err)
		}
	}
}

func TestNoMailGoesToAServerThatCannotProveItself(t *testing.T) {
	untrusted := httptest.NewTLSServer(nil)
	defer untrusted.Close()
	for security, server := range map[notify.Security]*apitest.SMTPServer{
		notify.StartTLS:    apitest.ReceiveMail(t, "", nil),
		notify.ImplicitTLS: apitest.ReceiveMail(t, "", untrusted.TLS),
	} {
		smtp := &notify.SMTP{Host: "127.0.0.1", Port: server.Port, Security: security, From: "dice@example.org"}
		senders, err := notify.New(notify.Config{SMTP: smtp}, "https://dice.example.org", notice.PushKey{})
		if err != nil {
			t.Fatal(err)
		}
		m := notice.Mail{Address: "ann@example.org", LetterKind: account.AddressGone}
		m.Kind = notice.Letter
		err = senders.Mail.Send(t.Context(), m)
		if text := fmt.Sprint(err); !strings.Contains(text, "STARTTLS") && !strings.Contains(text, "certificate") || len(server.Take()) > 0 {
			t.Errorf("with security %d: %v", security, err)
		}
	}
}

func TestMailGoesOverTLSWithAPassword(t *testing.T) {
	t.Parallel()
	certified := httptest.NewTLSServer(nil)
	defer certified.Close()
	authority := filepath.Join(t.TempDir(), "authority.pem")
	if err := os.WriteFile(authority, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certified.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	smtp := apitest.ReceiveMail(t, "p@ss", certified.TLS)
	server := serve(t, []string{"SSL_CERT_FILE=" + authority}, "--database-url", storetest.EmptyURL(t), "--public-url", "https://dice.example.org/",
		"--smtp-url", fmt.Sprint("smtps://dice:p%40ss@127.0.0.1:", smtp.Port), "--mail-from", "Valyum <dice@example.org>")
	server.Register("ann").Do(http.MethodPut, "/v1/me/email", apitest.JSON{"email": "ann@example.org", "password": apitest.Password}).OK()
	var mail []apitest.Mail
	server.Eventually("the mail comes", func() bool { mail = smtp.Take(); return len(mail) > 0 })
	if link := mail[0].Links()[0]; link != "https://dice.example.org/#/confirm-email/"+mail[0].Code() {
		t.Errorf("the link is %s", link)
	}
}

func TestWhileASecretIsReplacedEitherVerifiesAWebhook(t *testing.T) {
	t.Parallel()
	const other = "whsec_YW5vdGhlciBzZWNyZXQgb2YgdGhlIHNhbWUgbGVuZ3Ro"
	for _, secrets := range []string{apitest.WebhookSecret + "," + other, other + "," + apitest.WebhookSecret} {
		hooks := apitest.ReceiveWebhooks(t, func(int) int { return http.StatusNoContent })
		server := serve(t, []string{"VALYUM_WEBHOOK_SECRET=" + secrets}, "--database-url", storetest.URL(t), "--webhook-urls", hooks.URL)
		host, guest := server.Guest(), server.Guest()
		host.Create(apitest.JSON{"seats": apitest.Seats(host, guest)})
		server.Eventually("it arrives", func() bool { return len(hooks.For(guest)) == 1 })
	}
}

func TestWebPushCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	server := serve(t, nil, "--database-url", storetest.URL(t), "--push-hosts", "off")
	subscription := apitest.JSON{"endpoint": "https://push.invalid/a", "keys": apitest.JSON{"p256dh": "a", "auth": "a"}}
	server.Guest().Post("/v1/me/push-subscriptions", subscription).Refused("feature_off")
}

func TestABanByCommandTellsTheOpponents(t *testing.T) {
	t.Parallel()
	url, hooks := storetest.URL(t), apitest.ReceiveWebhooks(t, func(int) int { return http.StatusNoContent })
	server := serve(t, nil, "--database-url", url, "--webhook-urls", hooks.URL, "--webhook-secret", apitest.WebhookSecret)
	rude, opponent := server.Guest(), server.Guest()
	apitest.Begin(apitest.JSON{}, rude, opponent)
	succeed(t, "banned true", "admin", "ban", rude.ID, "--database-url", url)
	server.Eventually("the game's end is told", func() bool { return slices.Contains(hooks.For(opponent), "game.game_over") })
}
