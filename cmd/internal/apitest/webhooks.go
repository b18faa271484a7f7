package apitest

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"
	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"valyum/api/oapi"
)

// WebhookSecret is the tests' signing secret.
const WebhookSecret = "whsec_dGhlIHNlY3JldCB0aGF0IHRoZSB0ZXN0cyB1c2U="

// Webhooks is a receiver on loopback that checks each signature and body.
type Webhooks struct {
	URL string

	mu       sync.Mutex
	accepted map[string]oapi.Notification // by webhook-id
	attempts map[string]int
}

// ReceiveWebhooks starts a receiver. Answer gives the status for each attempt at a delivery, counted from 1.
func ReceiveWebhooks(t testing.TB, answer func(attempt int) int) *Webhooks {
	t.Helper()
	w := &Webhooks{accepted: map[string]oapi.Notification{}, attempts: map[string]int{}}
	verifier := must(standardwebhooks.NewWebhook(WebhookSecret))
	server := httptest.NewServer(http.HandlerFunc(func(response http.ResponseWriter, r *http.Request) {
		var n oapi.Notification
		body, err := io.ReadAll(r.Body)
		if err != nil {
			return // the sender died
		}
		schema := "LeagueNotification"
		if bytes.Contains(body, []byte(`"type":"game.`)) {
			schema = "Notification"
		}
		if err := errors.Join(verifier.Verify(body, r.Header), Decode(body, schema, &n)); err != nil {
			t.Errorf("a webhook %s: %v", body, err)
		}
		id := r.Header.Get("webhook-id")
		w.mu.Lock()
		w.attempts[id]++
		attempt := w.attempts[id]
		w.mu.Unlock()
		status := answer(attempt)
		if status < http.StatusMultipleChoices {
			w.mu.Lock()
			w.accepted[id] = n
			w.mu.Unlock()
		}
		response.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	w.URL = server.URL
	return w
}

// For lists, sorted, the type of each distinct notification accepted for a player.
func (w *Webhooks) For(player *Client) []oapi.NotificationType {
	w.mu.Lock()
	defer w.mu.Unlock()
	var types []oapi.NotificationType
	for _, n := range w.accepted {
		if n.Data.PlayerID == player.ID {
			types = append(types, n.Type)
		}
	}
	slices.Sort(types)
	return types
}

// Undelivered counts the notices in the outbox and the deliveries still to be made.
func (c *Client) Undelivered(conn *pgx.Conn) (n int) {
	c.t.Helper()
	c.Check(conn.QueryRow(c.t.Context(),
		`select (select count(*) from outbox) + (select count(*) from river_job where finalized_at is null)`).Scan(&n))
	return n
}
