package integration_test

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/storetest"
)

var base64url = base64.RawURLEncoding

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// browser holds a subscription's keys, and decrypts as RFC 8291 says.
type browser struct {
	key  *ecdh.PrivateKey
	auth []byte
}

func newBrowser() browser {
	return browser{must(ecdh.P256().GenerateKey(rand.Reader)), []byte(rand.Text()[:16])}
}

func (b browser) subscription(endpoint string) JSON {
	keys := JSON{"p256dh": base64url.EncodeToString(b.key.PublicKey().Bytes()), "auth": base64.StdEncoding.EncodeToString(b.auth)}
	return JSON{"endpoint": endpoint, "expirationTime": nil, "keys": keys}
}

func (b browser) decrypt(body []byte) ([]byte, error) {
	salt, recordSize, sender, record := body[:16], binary.BigEndian.Uint32(body[16:]), body[21:86], body[86:]
	if body[20] != 65 || int(recordSize) <= len(record) {
		return nil, fmt.Errorf("a key of %d bytes, and a record of %d in a size of %d", body[20], len(record), recordSize)
	}
	shared := must(b.key.ECDH(must(ecdh.P256().NewPublicKey(sender))))
	material := must(hkdf.Key(sha256.New, shared, b.auth, "WebPush: info\x00"+string(b.key.PublicKey().Bytes())+string(sender), 32))
	gcm := must(cipher.NewGCM(must(aes.NewCipher(must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: aes128gcm\x00", 16))))))
	padded, err := gcm.Open(nil, must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: nonce\x00", 12)), record, nil)
	plain, delimited := bytes.CutSuffix(bytes.TrimRight(padded, "\x00"), []byte{2})
	if err == nil && !delimited {
		err = fmt.Errorf("no padding delimiter in %q", padded)
	}
	return plain, err
}

// checkPush checks a request against RFC 8030's headers and size, and RFC 8292's token.
func checkPush(r *http.Request, body []byte, serverKey string) error {
	if ttl, err := strconv.Atoi(r.Header.Get("TTL")); err != nil || ttl <= 0 || len(body) > 4096 ||
		r.Header.Get("Content-Encoding") != "aes128gcm" || !regexp.MustCompile(`^[\w-]{1,32}$`).MatchString(r.Header.Get("Topic")) {
		return fmt.Errorf("%d bytes with the headers %v", len(body), r.Header)
	}
	token, found := strings.CutSuffix(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k="+serverKey)
	var claims jwt.RegisteredClaims
	_, err := jwt.ParseWithClaims(token, &claims, func(*jwt.Token) (any, error) {
		return ecdsa.ParseUncompressedPublicKey(elliptic.P256(), must(base64url.DecodeString(serverKey)))
	}, jwt.WithValidMethods([]string{"ES256"}), jwt.WithAudience("https://"+r.Host),
		jwt.WithSubject("mailto:host@example.org"), jwt.WithExpirationRequired())
	if err == nil && (!found || time.Until(claims.ExpiresAt.Time) > 24*time.Hour) {
		err = fmt.Errorf("the token lasts until %v", claims.ExpiresAt)
	}
	return err
}

func TestWebPush(t *testing.T) {
	phone := newBrowser()
	var mu sync.Mutex
	var serverKey string
	calls, received := map[string]int{}, map[string]oapi.Notification{}
	service := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		path, body := r.URL.Path, must(io.ReadAll(r.Body))
		calls[path]++
		var n oapi.Notification
		plain, err := phone.decrypt(body)
		if err := errors.Join(err, checkPush(r, body, serverKey), apitest.Decode(plain, "Notification", &n)); err != nil {
			t.Error(err)
		}
		status, _ := strconv.Atoi(path[1:])
		if calls[path] > 1 || status == http.StatusCreated {
			status, received[path] = http.StatusCreated, n
		}
		w.Header().Set("Location", "/201")
		if status == http.StatusTooManyRequests {
			w.Header().Set("Retry-After", "1")
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(service.Close)
	s := start(t, func(c *app.Config) {
		c.Notices.PushHosts = []string{service.Listener.Addr().String()}
		c.Senders.Transport, c.Senders.PushContact = service.Client().Transport, "mailto:host@example.org"
	})
	serverKey = apitest.Read[oapi.PushKey](s.Replica().Get("/v1/push-key")).PublicKey

	ann, bob := s.Guest(), s.Register("bob")
	for _, status := range []int{201, 201, 307, 404, 410, 413, 429, 503} {
		bob.Post("/v1/me/push-subscriptions", phone.subscription(fmt.Sprint(service.URL, "/", status))).OK()
	}
	dropped := apitest.Read[oapi.PushSubscription](bob.Post("/v1/me/push-subscriptions", phone.subscription(service.URL+"/202")))
	bob.Do(http.MethodDelete, "/v1/me/push-subscriptions/"+dropped.ID, nil).OK()
	g := ann.Create(JSON{"seats": apitest.Seats(ann, bob)})
	s.RunBackgroundJobs()
	awaitDeliveries(t, s)

	mu.Lock()
	defer mu.Unlock()
	equal(t, "attempts", calls, map[string]int{"/201": 1, "/307": 1, "/404": 1, "/410": 1, "/413": 1, "/429": 2, "/503": 2})
	equal(t, "message", received["/201"], oapi.Notification{
		Type:      "game.invitation",
		Timestamp: g.CreatedAt,
		Data:      oapi.NotificationData{PlayerID: bob.ID, GameID: g.ID, Version: 1, DueAt: g.ExpiresAt},
	})
	conn := storetest.Connect(t, s.DatabaseURL)
	kept := func() (statuses string) {
		s.Check(conn.QueryRow(t.Context(),
			`select coalesce(string_agg(right(endpoint, 3), ' ' order by endpoint), '') from push_subscriptions`).Scan(&statuses))
		return statuses
	}
	equal(t, "subscriptions kept", kept(), "201 307 413 429 503")
	bob.Do(http.MethodDelete, "/v1/sessions/current", nil).OK()
	equal(t, "after signing out", kept(), "")
}

// Nothing is delivered here: the replica does no background work.
func TestOnlyListedHostsCanBeSubscribed(t *testing.T) {
	me := start(t, func(c *app.Config) { c.Notices.PushHosts = []string{"push.invalid", "*.relay.invalid"} }).Guest()
	phone := newBrowser()
	for _, endpoint := range []string{"https://push.invalid/a", "https://PUSH.invalid:443/b", "https://eu.relay.invalid/c"} {
		me.Post("/v1/me/push-subscriptions", phone.subscription(endpoint)).OK()
	}
	for _, endpoint := range []string{
		"http://push.invalid/a", "https://push.invalid:8443/a", "https://push.invalid.other.invalid/", "https://notrelay.invalid/",
		"https://push.invalid@other.invalid/", "https://other.invalid/.relay.invalid",
		"https://push.invalid/" + strings.Repeat("a", 2000), "",
	} {
		me.Post("/v1/me/push-subscriptions", phone.subscription(endpoint)).RefusedAt("invalid_value", "endpoint")
	}
	for field, value := range map[string]string{"p256dh": base64url.EncodeToString(append([]byte{4}, make([]byte, 64)...)), "auth": "c2hvcnQ"} {
		body := phone.subscription("https://push.invalid/a")
		body["keys"].(JSON)[field] = value
		me.Post("/v1/me/push-subscriptions", body).RefusedAt("invalid_value", "keys."+field)
	}
}
