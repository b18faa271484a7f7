package notify

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"github.com/google/uuid"

	"valyum/api/view"
	"valyum/domain/notice"
)

const (
	// pushLifetime is how long a push service keeps a message for a phone that is off, unless the turn's deadline sets it.
	pushLifetime = 3 * 24 * time.Hour
	// pushRecordSize is what each message is padded to; RFC 8030 guarantees 4,096 bytes.
	pushRecordSize   = 1024
	leagueRecordSize = 3072 // with room for names
)

// webPush sends notices to browsers.
type webPush struct {
	client  *http.Client
	key     notice.PushKey
	contact string
}

func newWebPush(client *http.Client, key notice.PushKey, contact string) *webPush {
	return &webPush{client: client, key: key, contact: strings.TrimPrefix(contact, "mailto:")}
}

// NewPushKey makes a VAPID key pair.
func NewPushKey() (key notice.PushKey, err error) {
	key.Private, key.Public, err = webpush.GenerateVAPIDKeys()
	return key, err
}

// Push sends an encrypted notice. A newer one about the same thing replaces it while it waits at the push service.
func (c *webPush) Push(ctx context.Context, d notice.Delivery, to notice.Subscription) error {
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
