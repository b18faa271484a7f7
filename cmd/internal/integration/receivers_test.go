package integration_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"valyum/api/oapi"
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
	equal(t, "where a webhook's address is stored", tablesMentioning(s, kept.URL), nil)
	conn := storetest.Connect(t, s.DatabaseURL)
	must(conn.Exec(t.Context(), `
		update river_job set scheduled_at = now() + interval '1 day';
		update river_job set state = 'retryable', attempt = 1 where id = 1`))
	must(conn.Exec(t.Context(), // as 1.0.0 queued it
		`update river_job set queue = 'webhooks', args = args - 'receiver' || jsonb_build_object('webhook', $1::text) where id = 3`, kept.URL))
	s.Replica(withWebhooks(kept.URL)).RunBackgroundJobs()
	awaitDeliveries(t, s)
	equal(t, "delivered", []int{len(kept.For(guest)), len(dropped.For(guest))}, []int{3, 0})
}

func TestAFailedPushIsLoggedWithItsHost(t *testing.T) {
	service := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }))
	t.Cleanup(service.Close)
	host, log := service.Listener.Addr().String(), &apitest.Log{}
	s := start(t, log.Capture, func(c *app.Config) {
		c.Notices.PushHosts, c.Senders.Transport = []string{host}, service.Client().Transport
	})
	guest := s.Guest()
	guest.Post("/v1/me/push-subscriptions", newBrowser().subscription(service.URL+"/device")).OK()
	invite(s, guest, 1)
	s.RunBackgroundJobs()
	s.Eventually("the log names the host", func() bool { return strings.Contains(log.String(), "host="+host) })
}

func serverStatus(admin *apitest.Client) oapi.ServerStatus {
	return apitest.Read[oapi.ServerStatus](admin.Get("/v1/admin/status"))
}

func TestAWebhookThatIsGoneGetsNothingUntilItIsResumed(t *testing.T) {
	var status, attempts atomic.Int64
	status.Store(http.StatusGone)
	gone := apitest.ReceiveWebhooks(t, func(int) int { attempts.Add(1); return int(status.Load()) })
	healthy := apitest.ReceiveWebhooks(t, accept)
	s := start(t, withWebhooks(gone.URL, healthy.URL))
	admin, guest := newAdmin(s), s.Guest()
	s.RunBackgroundJobs()
	invite(s, guest, 1)
	awaitDeliveries(t, s)
	s.Replica(withWebhooks(gone.URL, healthy.URL)).RunBackgroundJobs()
	invite(s, guest, 3)
	awaitDeliveries(t, s)
	receivers := serverStatus(admin).Receivers
	equal(t, "after a 410", []any{attempts.Load(), len(healthy.For(guest)), receivers[0].DisabledAt != nil, receivers[1].DisabledAt != nil},
		[]any{int64(1), 4, true, false})

	status.Store(http.StatusOK)
	for range 2 {
		admin.Post("/v1/admin/webhooks/resume", nil).OK()
	}
	invite(s, guest, 2)
	awaitDeliveries(t, s)
	equal(t, "after resuming", len(gone.For(guest)), 2)
	log := apitest.Read[oapi.AuditEntryList](admin.Get("/v1/admin/audit-log")).Items
	equal(t, "the log", []oapi.AuditEntryAction{log[0].Action, log[1].Action}, []oapi.AuditEntryAction{"webhooks_resumed", "admin_granted"})
}

func TestFailingDeliveriesAreShownAndMeasured(t *testing.T) {
	failing := apitest.ReceiveWebhooks(t, func(int) int { return http.StatusInternalServerError })
	s := start(t, withWebhooks(failing.URL+"/one", failing.URL+"/two"))
	admin := newAdmin(s)
	invite(s, s.Guest(), 2)
	s.RunBackgroundJobs()
	s.Eventually("all four have failed", func() bool { return strings.Contains(metrics(s), `valyum_deliveries_failing{channel="webhook"} 4`) })
	equal(t, "the first webhook", serverStatus(admin).Receivers[0], oapi.ReceiverStatus{
		Channel: "webhook", Host: new(strings.TrimPrefix(failing.URL, "http://")), Waiting: 2, Failing: 2, LastError: new("the receiver answered 500"),
	})
	s.Clock.Skip(4 * day)
	s.Eventually("they are given up", func() bool { return strings.Contains(metrics(s), `valyum_deliveries_given_up{channel="webhook"} 4`) })
	equal(t, "why", *serverStatus(admin).Receivers[0].LastError, "the notice is out of date, so trying again will not help")
}

func TestAReceiverThatNeverAnswersIsShownAsSuch(t *testing.T) {
	hung := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { <-t.Context().Done() }))
	t.Cleanup(hung.Close)
	s := start(t, withWebhooks(hung.URL))
	admin := newAdmin(s)
	invite(s, s.Guest(), 1)
	s.RunBackgroundJobs()
	time.Sleep(15 * time.Second) // what an attempt is given
	s.Eventually("the attempt has failed", func() bool { return serverStatus(admin).Receivers[0].Failing == 1 })
	equal(t, "why", *serverStatus(admin).Receivers[0].LastError, "no answer came in 15s")
}

func metrics(s *apitest.Service) string {
	page := httptest.NewRecorder()
	s.App.MetricsHandler.ServeHTTP(page, httptest.NewRequestWithContext(s.Context(), http.MethodGet, "/metrics", nil))
	return page.Body.String()
}
