package integration_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/store/storetest"
)

func accept(int) int { return http.StatusNoContent }

// invite has a guest sent some invitations.
func invite(s *apitest.Service, guest *apitest.Client, times int) {
	host := s.Guest()
	for range times {
		host.Create(JSON{"seats": apitest.Seats(host, guest)})
	}
}

func TestAHungReceiverHoldsUpNoOther(t *testing.T) {
	const notices = 40
	var hanging, pushed atomic.Int64
	hang := http.HandlerFunc(func(http.ResponseWriter, *http.Request) { hanging.Add(1); <-t.Context().Done() })
	hungHook, hungPush := httptest.NewServer(hang), httptest.NewTLSServer(hang)
	healthyPush := httptest.NewTLSServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { pushed.Add(1) }))
	for _, server := range []*httptest.Server{hungHook, hungPush, healthyPush} {
		t.Cleanup(server.Close)
	}
	healthyHook := apitest.ReceiveWebhooks(t, accept)
	s := start(t, withWebhooks(hungHook.URL, healthyHook.URL), func(c *app.Config) {
		c.Notices.PushHosts = []string{strings.TrimPrefix(hungPush.URL, "https://"), strings.TrimPrefix(healthyPush.URL, "https://")}
		c.Senders.Transport = healthyPush.Client().Transport
	})
	guest := s.Guest()
	for _, service := range []*httptest.Server{hungPush, healthyPush} {
		guest.Post("/v1/me/push-subscriptions", newBrowser().subscription(service.URL+"/device")).OK()
	}
	invite(s, guest, notices)
	s.RunBackgroundJobs()
	s.Eventually("the healthy ones have everything", func() bool { return len(healthyHook.For(guest)) == notices && pushed.Load() == notices })
	// In a shared queue, hung attempts would have had to time out, and others to take their place.
	if hanging.Load() > 2*16 {
		t.Errorf("the healthy receivers waited while %d attempts hung", hanging.Load())
	}
}

func TestDeliveriesAreSettledAfterTheirReceiverIsGoneOrTheClockWasAhead(t *testing.T) {
	kept, dropped := apitest.ReceiveWebhooks(t, accept), apitest.ReceiveWebhooks(t, accept)
	s := start(t, withWebhooks(kept.URL, dropped.URL))
	guest := s.Guest()
	invite(s, guest, 3)
	must(s.App.QueueNotifications(t.Context()))
	must(storetest.Connect(t, s.DatabaseURL).Exec(t.Context(), `
		update river_job set scheduled_at = now() + interval '1 day';
		update river_job set state = 'retryable', attempt = 1 where id = 1;
		update river_job set queue = 'webhooks' where id = 3`)) // as 1.0.0 queued it
	s.Replica(withWebhooks(kept.URL)).RunBackgroundJobs()
	awaitDeliveries(t, s)
	equal(t, "delivered", []int{len(kept.For(guest)), len(dropped.For(guest))}, []int{3, 0})
}
