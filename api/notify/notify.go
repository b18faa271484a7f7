// Package notify sends notices out of the service, as Standard Webhooks and as Web Push.
package notify

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/google/uuid"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"valyum/api/view"
	"valyum/domain/notice"
)

const (
	// pushLifetime is how long a push service keeps a message for a phone that is off, unless the turn's deadline sets it.
	pushLifetime = 3 * 24 * time.Hour
	// pushRecordSize is what each message is padded to; RFC 8030 guarantees 4,096 bytes.
	pushRecordSize   = 1024
	leagueRecordSize = 3072 // with room for names
	maxRetryAfter    = time.Hour
)

// Config is the operator's choices.
type Config struct {
	WebhookSecret string
	PushContact   string
	// Transport replaces the default one in tests.
	Transport http.RoundTripper
}

// Senders has a method for each channel, which makes one attempt at a delivery.
type Senders struct {
	client  *http.Client
	signer  *standardwebhooks.Webhook
	key     notice.PushKey
	contact string
}

// NewPushKey makes a VAPID key pair.
func NewPushKey() (key notice.PushKey, err error) {
	key.Private, key.Public, err = webpush.GenerateVAPIDKeys()
	return key, err
}

// New returns senders that follow no redirects.
func New(config Config, key notice.PushKey) (senders *Senders, err error) {
	senders = &Senders{key: key, contact: strings.TrimPrefix(config.PushContact, "mailto:"), client: &http.Client{
		Transport:     config.Transport,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
	if config.WebhookSecret != "" {
		senders.signer, err = standardwebhooks.NewWebhook(config.WebhookSecret)
	}
	return senders, err
}

// Webhook posts a signed notice. Anything but a 2xx is tried again, except 410.
func (c *Senders) Webhook(ctx context.Context, d notice.Delivery) error {
	body, err := json.Marshal(view.Notification(d.Notice))
	if err != nil {
		return err
	}
	id, now := "msg_"+hex.EncodeToString(d.ID[:]), time.Now()
	signature, err := c.signer.Sign(id, now, body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, d.Webhook, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	response, err := c.client.Do(request)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	return responseError(response)
}

// Push sends an encrypted notice. A newer one about the same thing replaces it while it waits at the push service.
func (c *Senders) Push(ctx context.Context, d notice.Delivery, to notice.Subscription) error {
	body, err := json.Marshal(view.Notification(d.Notice))
	if err != nil {
		return err
	}
	encode := base64.RawURLEncoding.EncodeToString
	options := &webpush.Options{
		HTTPClient: c.client, RecordSize: pushRecordSize, Topic: encode(topic(d.Notice)), TTL: int(pushLifetime.Seconds()),
		Subscriber: c.contact, VAPIDPublicKey: c.key.Public, VAPIDPrivateKey: c.key.Private,
	}
	if !d.DueAt.IsZero() {
		options.TTL = int(max(0, min(d.DueAt.Sub(d.At), time.Until(d.DueAt))).Seconds())
	}
	if d.League != nil {
		options.RecordSize = leagueRecordSize
	}
	if d.Kind == notice.Reminder {
		options.Urgency = webpush.UrgencyHigh
	}
	subscription := &webpush.Subscription{
		Endpoint: to.Endpoint,
		Keys:     webpush.Keys{P256dh: encode(to.PublicKey), Auth: encode(to.AuthSecret)},
	}
	response, err := webpush.SendNotificationWithContext(ctx, body, subscription, options)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status == http.StatusNotFound: // an expired subscription: RFC 8030, section 7.3
		return notice.ErrGone
	case status >= 300 && status < 500 && status != http.StatusGone && status != http.StatusTooManyRequests &&
		status != http.StatusRequestTimeout:
		return fmt.Errorf("the push service answered %d, so %w", status, notice.ErrPermanent)
	}
	return responseError(response)
}

// topic has 16 bytes, since RFC 8030 allows 32 characters.
func topic(n notice.Notice) []byte {
	if n.League == nil {
		return n.GameID[:]
	}
	about := fmt.Sprint(n.Kind.Setting(), n.League.Round)
	if n.Kind != notice.Seated { // a later seat in the round replaces an earlier one
		about += " " + n.League.Table
	}
	hash := uuid.NewSHA1(n.League.SeasonID, []byte(about))
	return hash[:]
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

// withoutURL keeps an address, which may itself be a credential, out of the log.
func withoutURL(err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return failure.Err
	}
	return err
}
