package integration_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"valyum/api/notify"
	"valyum/cmd/internal/apitest"
	"valyum/domain/notice"
)

// sendDigest makes one attempt at a mail, without the queue.
func sendDigest(ctx context.Context, server *apitest.SMTPServer, publicURL, to string) error {
	smtp := &notify.SMTP{Host: "127.0.0.1", Port: server.Port, Security: notify.NoTLS, From: "Dés <dice@dice.invalid>"}
	m := notice.Mail{Address: to, UnsubscribeCode: "digest-key"}
	m.Kind = notice.Digest
	return must(notify.New(notify.Config{SMTP: smtp}, publicURL, notice.PushKey{})).Mail.Send(ctx, m)
}

func TestTheMailServerIsGreetedWithThePublicHost(t *testing.T) {
	server := apitest.ReceiveMail(t, "", nil)
	for public, want := range map[string]string{
		"https://Dés.invalid:8443/dice": "xn--ds-bja.invalid",
		"http://192.0.2.1:8080":         "[192.0.2.1]",
		"http://[2001:db8::1]":          "[IPv6:2001:db8::1]",
	} {
		equal(t, "the error", sendDigest(t.Context(), server, public, "ann@example.org"), nil)
		m := server.Take()[0]
		_, ofID, _ := strings.Cut(m.Header.Get("Message-ID"), "@")
		equal(t, public, []string{m.Hello, ofID}, []string{want, want + ">"})
	}
}

func TestOnlyABadRecipientEndsTheAttemptsAtAMail(t *testing.T) {
	server := apitest.ReceiveMail(t, "", nil)
	for _, mailbox := range []string{"unknown", "busy", "no-relay", "bad-sender", "over-quota", "unverified", "send-as"} {
		err := sendDigest(t.Context(), server, publicURL, mailbox+"@example.org")
		equal(t, mailbox+" is refused, and for good", []bool{err != nil, errors.Is(err, notice.ErrPermanent)}, []bool{true, mailbox == "unknown"})
	}
}

func TestASlowMailServerDoesNotHoldUpAShutdown(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
	defer cancel()
	began := time.Now()
	err := sendDigest(ctx, apitest.ReceiveMail(t, "", nil), publicURL, "slow@example.org")
	if err == nil || errors.Is(err, notice.ErrPermanent) || time.Since(began) > 9*time.Second {
		t.Errorf("after %s: %v", time.Since(began), err)
	}
}

func TestOneClickUnsubscribingNeedsHTTPS(t *testing.T) {
	server := apitest.ReceiveMail(t, "", nil)
	equal(t, "the error", sendDigest(t.Context(), server, "http://dice.invalid", "ann@example.org"), nil)
	header := server.Take()[0].Header
	equal(t, "the headers", []string{header.Get("List-Unsubscribe"), header.Get("List-Unsubscribe-Post")},
		[]string{"<http://dice.invalid/v1/unsubscribe/digest-key>", ""})
}
