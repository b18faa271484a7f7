package integration_test

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/golang-jwt/jwt/v5"

	"valyum/api/notify"
	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/storetest"
)

// fcmMessage has the fields of FCM's Message that the service uses. Like FCM, the test refuses any other, and data that is not text.
type fcmMessage struct {
	Token   string
	Data    map[string]string
	Android struct{ Priority, TTL string }
	APNS    struct {
		Headers map[string]string
		Payload struct {
			APS struct {
				Alert struct{ Title, Body string }
				Sound string
			}
		}
	}
}

// fakeFCM follows Google's documentation of service accounts and of the HTTP v1 API. A device's token says how it is answered.
type fakeFCM struct {
	*httptest.Server
	key      *rsa.PrivateKey
	mu       sync.Mutex
	signIns  int
	attempts map[string]int
	accepted map[string]fcmMessage
}

func newFakeFCM(t *testing.T) *fakeFCM {
	f := &fakeFCM{key: must(rsa.GenerateKey(rand.Reader, 2048)), attempts: map[string]int{}, accepted: map[string]fcmMessage{}}
	mux := http.NewServeMux()
	mux.HandleFunc("POST /token", f.signIn)
	mux.HandleFunc("POST /v1/projects/dice/messages:send", f.send)
	f.Server = httptest.NewServer(mux)
	t.Cleanup(f.Close)
	return f
}

func (f *fakeFCM) signIn(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	claims := jwt.MapClaims{}
	_, err := jwt.ParseWithClaims(r.FormValue("assertion"), claims, func(*jwt.Token) (any, error) { return &f.key.PublicKey, nil },
		jwt.WithValidMethods([]string{"RS256"}), jwt.WithIssuer("push@dice.invalid"), jwt.WithAudience(f.URL+"/token"), jwt.WithExpirationRequired())
	if err != nil || r.FormValue("grant_type") != "urn:ietf:params:oauth:grant-type:jwt-bearer" ||
		claims["scope"] != "https://www.googleapis.com/auth/firebase.messaging" {
		http.Error(w, `{"error": "invalid_grant"}`, http.StatusBadRequest)
		return
	}
	f.signIns++
	fmt.Fprint(w, `{"access_token": "granted", "token_type": "Bearer", "expires_in": 3600}`)
}

func (f *fakeFCM) send(w http.ResponseWriter, r *http.Request) {
	f.mu.Lock()
	defer f.mu.Unlock()
	var body struct{ Message fcmMessage }
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&body)
	token := body.Message.Token
	refuse := func(status int, code string) {
		w.WriteHeader(status)
		fmt.Fprintf(w, `{"error": {"code": %d, "message": "Not for %s", "details": [
			{"@type": "type.googleapis.com/google.firebase.fcm.v1.FcmError", "errorCode": %q}]}}`, status, token, code)
	}
	f.attempts[token]++
	switch first := f.attempts[token] == 1; {
	case r.Header.Get("Authorization") != "Bearer granted":
		refuse(http.StatusUnauthorized, "")
	case err != nil || token == "malformed":
		refuse(http.StatusBadRequest, "INVALID_ARGUMENT")
	case token == "bad-by-field":
		http.Error(w, `{"error": {"status": "INVALID_ARGUMENT", "details": [{"fieldViolations": [{"field": "message.token"}]}]}}`, http.StatusBadRequest)
	case token == "bad-by-text":
		http.Error(w, `{"error": {"status": "INVALID_ARGUMENT", "message": "The registration token is not valid"}}`, http.StatusBadRequest)
	case strings.HasPrefix(token, "uninstalled"):
		refuse(http.StatusNotFound, "UNREGISTERED")
	case token == "another-app":
		refuse(http.StatusForbidden, "SENDER_ID_MISMATCH")
	case token == "no-project" && first:
		refuse(http.StatusNotFound, "")
	case token == "busy" && first:
		w.Header().Set("Retry-After", "1")
		refuse(http.StatusTooManyRequests, "QUOTA_EXCEEDED")
	default:
		f.accepted[token] = body.Message
		fmt.Fprint(w, `{"name": "projects/dice/messages/1"}`)
	}
}

func (f *fakeFCM) configure(c *app.Config) {
	key := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(f.key))})
	file := JSON{"project_id": "dice", "client_email": "push@dice.invalid", "private_key": string(key), "token_uri": f.URL + "/token"}
	c.Senders.FCMAccount, c.Senders.FCMURL = must(notify.ParseFCMAccount(must(json.Marshal(file)))), f.URL
}

func TestPushToNativeApps(t *testing.T) {
	fcm, log := newFakeFCM(t), &apitest.Log{}
	s := start(t, fcm.configure, log.Capture)
	ann, bob := s.Guest(), s.Guest()
	for _, token := range []string{"phone", "phone", "uninstalled-long-ago", "another-app", "malformed", "bad-by-field", "bad-by-text", "no-project", "busy"} {
		bob.Post("/v1/me/device-tokens", JSON{"token": token}, "Accept-Language", "fr-CA").OK()
	}
	bob.Post("/v1/me/device-tokens", JSON{"token": "https://push.invalid/a"}).RefusedAt("invalid_value", "token")
	bob.At(s.Replica().URL).Post("/v1/me/device-tokens", JSON{"token": "phone"}).Refused("feature_off")
	g := ann.Create(JSON{"seats": apitest.Seats(ann, bob), "invite_seconds": 30 * 86400})
	s.RunBackgroundJobs()
	conn := storetest.Connect(t, s.DatabaseURL)
	s.Eventually("a failure is put off for ten seconds, which the test skips", func() bool {
		return must(conn.Exec(t.Context(), `
			update river_job set state = 'available', scheduled_at = now()
			where state = 'retryable' and scheduled_at >= attempted_at + interval '10 seconds'`)).RowsAffected() == 1
	})
	awaitDeliveries(t, s)

	fcm.mu.Lock()
	defer fcm.mu.Unlock()
	equal(t, "attempts", fcm.attempts,
		map[string]int{"phone": 1, "uninstalled-long-ago": 1, "another-app": 1, "malformed": 1, "bad-by-field": 1, "bad-by-text": 1, "no-project": 2, "busy": 2})
	equal(t, "sign-ins", fcm.signIns, 1)
	equal(t, "subscriptions kept", len(subscriptionsOf(bob)), 4)
	equal(t, "in the log", log.Mentions("UNREGISTERED", "long-ago"), []string{"UNREGISTERED"})

	message := fcm.accepted["phone"]
	var notification oapi.Notification
	s.Check(apitest.Decode([]byte(message.Data["payload"]), "Notification", &notification))
	equal(t, "the message",
		[]string{notification.Data.GameID, message.Data["title"], message.APNS.Payload.APS.Alert.Title, message.Android.Priority, message.Android.TTL},
		[]string{g.ID, "On vous invite à jouer", "On vous invite à jouer", "high", "2419200s"})
}
