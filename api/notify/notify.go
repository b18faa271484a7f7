// Package notify sends notices out of the service. It has a file for each channel.
package notify

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"valyum/domain/notice"
)

const (
	maxRetryAfter  = time.Hour
	maxAnswerBytes = 16 << 10
	maxReasonBytes = 300
)

// Config is the operator's choices.
type Config struct {
	WebhookSecrets []string // more than one while a secret is being replaced
	PushContact    string
	FCMAccount     *FCMAccount // nil for none
	FCMURL         string
	SMTP           *SMTP // nil for none
	// Transport replaces the default one in tests.
	Transport http.RoundTripper
}

// New returns a sender for each channel that is configured. None follows a redirect.
func New(config Config, publicURL string, key notice.PushKey) (senders notice.Senders, err error) {
	client := &http.Client{
		Transport:     config.Transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	senders.WebPush = newWebPush(client, key, config.PushContact)
	if config.FCMAccount != nil {
		senders.FCM = newFCM(*client, config.FCMURL, config.FCMAccount)
	}
	if config.SMTP != nil {
		if senders.Mail, err = newMailer(*config.SMTP, publicURL); err != nil {
			return senders, err
		}
	}
	if len(config.WebhookSecrets) > 0 {
		senders.Webhook, err = newWebhooks(client, config.WebhookSecrets)
	}
	return senders, err
}

func responseError(response *http.Response) error {
	switch wait := retryAfter(response.Header.Get("Retry-After")); {
	case response.StatusCode/100 == 2:
		return nil
	case response.StatusCode == http.StatusGone:
		return notice.ErrGone
	case wait > 0:
		return notice.RetryAfterError{Wait: min(wait, maxRetryAfter)}
	}
	return fmt.Errorf("the receiver answered %d", response.StatusCode)
}

func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if at, err := http.ParseTime(header); err == nil {
		return time.Until(at)
	}
	return 0
}

// reason shortens a push service's answer for the log, and takes out the device's address in case it is quoted.
func reason(answer, address string) string {
	const shortestSecret = 12
	for part := range strings.FieldsFuncSeq(address, func(r rune) bool { return strings.ContainsRune("/?=&:", r) }) {
		if len(part) >= shortestSecret {
			answer = strings.ReplaceAll(answer, part, "…")
		}
	}
	answer = strings.Join(strings.Fields(answer), " ")
	return strings.ToValidUTF8(answer[:min(len(answer), maxReasonBytes)], "")
}

// withoutURL keeps an address, which may itself be a credential, out of the log.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
