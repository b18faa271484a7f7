package notify

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	lru "github.com/hashicorp/golang-lru/v2"

	"valyum/api/view"
	"valyum/domain/notice"
)

const (
	tokenReuse      = time.Hour
	maxPushServices = 256
	// pushRecordSize is what each message is padded to; RFC 8030 guarantees 4,096 bytes.
	pushRecordSize   = 1024
	leagueRecordSize = 3072 // with room for names
)

// webPush sends notices to browsers.
type webPush struct {
	client  *http.Client
	key     notice.PushKey
	contact string
	tokens  *lru.Cache[string, vapidToken] // by host
}

type vapidToken struct {
	header   string
	signedAt time.Time
}

func newWebPush(client *http.Client, key notice.PushKey, contact string) *webPush {
	tokens, _ := lru.New[string, vapidToken](maxPushServices) // fails only for a size below 1
	return &webPush{client: client, key: key, tokens: tokens, contact: strings.TrimPrefix(contact, "mailto:")}
}

// NewPushKey makes a VAPID key pair.
func NewPushKey() (key notice.PushKey, err error) {
	key.Private, key.Public, err = webpush.GenerateVAPIDKeys()
	return key, err
}

// Push sends an encrypted notice.
func (c *webPush) Push(ctx context.Context, p notice.Push) error {
	body, err := json.Marshal(view.Notification(p.Notice))
	if err != nil {
		return err
	}
	encode := base64.RawURLEncoding.EncodeToString
	options := &webpush.Options{
		HTTPClient: c, RecordSize: pushRecordSize, TTL: int(p.Lifetime.Seconds()), Topic: topic(p.Notice),
		Subscriber: c.contact, VAPIDPublicKey: c.key.Public, VAPIDPrivateKey: c.key.Private,
	}
	if p.League != nil {
		options.RecordSize = leagueRecordSize
	}
	if p.Urgent() {
		options.Urgency = webpush.UrgencyHigh
	}
	subscription := &webpush.Subscription{
		Endpoint: p.To.Endpoint,
		Keys:     webpush.Keys{P256dh: encode(p.To.PublicKey), Auth: encode(p.To.AuthSecret)},
	}
	response, err := webpush.SendNotificationWithContext(ctx, body, subscription, options)
	if err != nil {
		return withoutURL(err)
	}
	defer response.Body.Close()
	switch status := response.StatusCode; {
	case status/100 == 2:
		return nil
	case status == http.StatusNotFound: // an expired subscription: RFC 8030, section 7.3
		err = notice.ErrGone
	case status < 500 && status != http.StatusGone && status != http.StatusTooManyRequests && status != http.StatusRequestTimeout:
		err = notice.ErrPermanent
	default:
		err = responseError(response)
	}
	answer, _ := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes)) // without it there is still the status
	return fmt.Errorf("%s answered %d %q: %w", response.Request.URL.Hostname(), response.StatusCode, reason(string(answer), p.To.Endpoint), err)
}

// Do sends the library's request, after two changes.
func (c *webPush) Do(request *http.Request) (*http.Response, error) {
	// The library signs a new token each time, but Apple asks for no more than one an hour.
	if token, ok := c.tokens.Get(request.URL.Host); ok && time.Since(token.signedAt) < tokenReuse {
		request.Header.Set("Authorization", token.header)
	} else {
		c.tokens.Add(request.URL.Host, vapidToken{header: request.Header.Get("Authorization"), signedAt: time.Now()})
	}
	// FCM takes a topic for a collapse key. It keeps only four of those for a device that is off, and delays them after a burst of 20.
	if host := request.URL.Hostname(); strings.HasSuffix(host, ".googleapis.com") || strings.HasSuffix(host, ".google.com") {
		request.Header.Del("Topic")
	}
	return c.client.Do(request)
}
