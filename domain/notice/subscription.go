package notice

import (
	"context"
	"crypto/ecdh"
	"encoding/base64"
	"net/url"
	"regexp"
	"strings"

	"github.com/google/uuid"

	"valyum/domain/account"
	"valyum/domain/fault"
	"valyum/domain/ids"
)

const (
	subscriptionsKept = 20
	maxEndpointBytes  = 2000
	authSecretBytes   = 16 // RFC 8291, section 3.2
)

// PushKey is the VAPID key pair by which push services know this server, in URL-safe base64.
type PushKey struct {
	Private string
	Public  string
}

// Subscription is a device's address: a browser's at its push service, or a native app's token at FCM.
type Subscription struct {
	ID                    uuid.UUID
	Channel               Channel
	Session               uuid.UUID
	Endpoint              string
	PublicKey, AuthSecret []byte // what a browser's messages are encrypted for
	Language              string // of an app's messages; a browser words its own
}

// Subscribe has a player's notices pushed to a browser for as long as its session lasts. The keys are in base64.
func (s *Service) Subscribe(ctx context.Context, session account.Session, endpoint, publicKey, authSecret string) (uuid.UUID, error) {
	if len(s.config.PushHosts) == 0 {
		return uuid.Nil, fault.FeatureOff.New("this server sends no notifications to browsers")
	}
	if err := s.checkEndpoint(endpoint); err != nil {
		return uuid.Nil, err
	}
	sub := Subscription{ID: ids.New(), Channel: WebPush, Endpoint: endpoint, PublicKey: decodeKey(publicKey), AuthSecret: decodeKey(authSecret)}
	if _, err := ecdh.P256().NewPublicKey(sub.PublicKey); err != nil {
		return uuid.Nil, fault.InvalidValue.At("keys.p256dh", `the key "p256dh" must be an uncompressed P-256 point in base64`)
	}
	if len(sub.AuthSecret) != authSecretBytes {
		return uuid.Nil, fault.InvalidValue.At("keys.auth", `the key "auth" must be %d bytes in base64`, authSecretBytes)
	}
	return s.store.SaveSubscription(ctx, sub, session, subscriptionsKept)
}

// AddDeviceToken has a player's notices pushed to a native app for as long as its session lasts.
func (s *Service) AddDeviceToken(ctx context.Context, session account.Session, token, language string) (uuid.UUID, error) {
	if s.senders.FCM == nil {
		return uuid.Nil, fault.FeatureOff.New("this server sends no notifications to native apps")
	}
	if !deviceToken.MatchString(token) || len(token) > maxEndpointBytes {
		return uuid.Nil, fault.InvalidValue.At("token", "a device token has 1 to %d ASCII letters, digits, colons, hyphens and underscores", maxEndpointBytes)
	}
	return s.store.SaveSubscription(ctx, Subscription{ID: ids.New(), Channel: FCM, Endpoint: token, Language: language}, session, subscriptionsKept)
}

var deviceToken = regexp.MustCompile(`^[\w:-]+$`)

// Subscriptions lists a player's subscriptions.
func (s *Service) Subscriptions(ctx context.Context, player uuid.UUID) ([]Subscription, error) {
	return s.store.Subscriptions(ctx, player)
}

// Unsubscribe removes one of a player's subscriptions, if it is there.
func (s *Service) Unsubscribe(ctx context.Context, player, id uuid.UUID) error {
	return s.store.DeleteSubscription(ctx, player, id)
}

var toURLAlphabet = strings.NewReplacer("+", "-", "/", "_", "=", "")

func decodeKey(text string) []byte {
	key, err := base64.RawURLEncoding.DecodeString(toURLAlphabet.Replace(text))
	if err != nil {
		return nil
	}
	return key
}

// checkEndpoint prevents server-side request forgery: the server calls only the push services on the operator's list.
func (s *Service) checkEndpoint(endpoint string) error {
	u, err := url.Parse(endpoint)
	if err != nil || u.Scheme != "https" || u.User != nil || len(endpoint) > maxEndpointBytes {
		return fault.InvalidValue.At("endpoint", "a push endpoint must be an https URL of at most %d bytes, without a user name", maxEndpointBytes)
	}
	if s.pushHostOf(endpoint) == "" {
		return fault.InvalidValue.At("endpoint", "this server cannot notify this browser: it pushes only to %s", fault.List(s.config.PushHosts))
	}
	return nil
}

// pushHostOf returns the entry of the operator's list that covers an endpoint, or "".
func (s *Service) pushHostOf(endpoint string) string {
	u, err := url.Parse(endpoint)
	if err != nil {
		return ""
	}
	host := strings.TrimSuffix(strings.ToLower(u.Host), ":443")
	for _, allowed := range s.config.PushHosts {
		domain, wildcard := strings.CutPrefix(strings.ToLower(allowed), "*.")
		if !wildcard && host == domain || wildcard && strings.HasSuffix(host, "."+domain) {
			return allowed
		}
	}
	return ""
}
