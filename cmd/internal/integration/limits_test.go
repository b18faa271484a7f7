package integration_test

import (
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/stream"
	"valyum/cmd/internal/apitest"
	"valyum/cmd/internal/app"
	"valyum/domain/play"
)

const forwardedFor = "X-Forwarded-For"

func limited(c *app.Config) { c.API.RateLimit = true }

func behindProxy(c *app.Config) {
	c.API.TrustedProxies = []*net.IPNet{{IP: net.IPv4(127, 0, 0, 1), Mask: net.CIDRMask(32, 32)}}
}

func TestRateLimit(t *testing.T) {
	s := start(t, limited)
	for i := range 1000 {
		if r := s.Post("/v1/players", nil); r.Code() == "rate_limited" {
			if i < 100 || r.Header.Get("Retry-After") == "" {
				t.Errorf("refused after %d requests, with headers %v", i, r.Header)
			}
			s.Get("/v1/rulesets").OK()
			return
		}
	}
	t.Error("1,000 registrations in a row met no limit")
}

func TestForwardedAddressesAreBelievedOnlyFromProxies(t *testing.T) {
	direct := start(t, limited)
	proxied := direct.Replica(limited, behindProxy)
	throttled := func(s *apitest.Service, pattern string) bool {
		for i := range 250 {
			if s.Post("/v1/players", nil, forwardedFor, fmt.Sprintf(pattern, i)).Code() == "rate_limited" {
				return true
			}
		}
		return false
	}
	equal(t, "many claimed addresses, with no proxy", throttled(direct, "192.0.2.%d"), true)
	equal(t, "many addresses behind a proxy", throttled(proxied, "192.0.2.%d"), false)
	equal(t, "one address that claims others", throttled(proxied, "192.0.2.%d, 198.51.100.1"), true)
	equal(t, "many addresses with ports", throttled(proxied, "192.0.2.%d:40000, 127.0.0.1:8443"), false)
	equal(t, "many IPv6 networks with ports", throttled(proxied, "[2001:db8:1:%x::1]:40000"), false)
	equal(t, "one address on many ports", throttled(proxied, "198.51.100.2:40%03d"), true)
	equal(t, "one IPv6 network", throttled(proxied, "2001:db8::%x"), true)
}

func TestAClubOnOneWiFiCanRegister(t *testing.T) {
	s := start(t, limited)
	for i := range 24 {
		guest, credentials := s.Guest(), JSON{"username": fmt.Sprint("member", i), "password": "short"}
		guest.Post("/v1/me/registration", credentials).Refused("invalid_value")
		credentials["password"] = apitest.Password
		guest.Post("/v1/me/registration", credentials).OK()
		s.Post("/v1/sessions", credentials).OK()
	}
}

func TestWrongPasswordsAreThrottledAcrossReplicas(t *testing.T) {
	s := start(t, limited, behindProxy)
	replicas := []*apitest.Service{s, s.Replica(limited, behindProxy)}
	s.Register("ann")
	signIn := func(i int, from, password string) *apitest.Response {
		return replicas[i%2].Post("/v1/sessions", JSON{"username": []string{"ann", "ANN"}[i%2], "password": password}, forwardedFor, from)
	}
	attempts := concurrently(16, func(i int) *apitest.Response { return signIn(i, "192.0.2.1", "a wrong guess") })
	equal(t, "guesses", outcomes(attempts), map[string]int{"invalid_credentials": 10, "rate_limited": 6})
	signIn(0, "192.0.2.1", apitest.Password).Refused("rate_limited")
	signIn(0, "192.0.2.2", apitest.Password).OK()
	s.Clock.Skip(16 * time.Minute)
	signIn(1, "192.0.2.1", apitest.Password).OK()
}

func TestTheLimitOnUnfinishedGamesSparesSeriesAndLeagues(t *testing.T) {
	s := start(t)
	busy, other := s.Guest(), s.Guest()
	c := newClub(other, nil, "Ann", "Bob")
	c.claim(busy, "Ann")
	c.claim(other, "Bob")
	first := apitest.BeginSeries(nil, busy)
	for range play.MaxUnfinished - 1 {
		busy.Measure(http.MethodPost, "/v1/games", JSON{"ruleset": "valyum"})
	}
	busy.Post("/v1/games", JSON{"ruleset": "valyum"}).Refused("limit_reached")
	busy.Post(apitest.Path(other.Create(JSON{"seats": apitest.Seats(other, busy)}), "/join"), nil).Refused("limit_reached")

	c.draw(JSON{})
	fixture := apitest.Read[oapi.Round](c.Post(c.season+"/rounds/1/games", nil)).Tables[0].GameID
	apitest.Step(busy.Game(*fixture), busy, other)
	equal(t, "games of the series", len(apitest.FinishSeries(first, busy).GameIds), 3)
	busy.Create(nil)
}

func TestTheLimitOnStreams(t *testing.T) {
	s := start(t)
	me := s.Guest()
	first := me.Stream("/v1/me/stream")
	for range stream.MaxPerPlayer - 1 {
		me.Stream("/v1/me/stream")
	}
	me.Get("/v1/me/stream").Refused("rate_limited")
	s.Guest().Stream("/v1/me/stream")
	s.Check(first.Body.Close())
	s.Eventually("the place is free", func() bool {
		next, err := me.TryStream("/v1/me/stream")
		return err == nil && next.StatusCode == http.StatusOK
	})
}

func TestTheLimitOnNesting(t *testing.T) {
	s := start(t)
	nested := func(depth int) string { return strings.Repeat(`{"name":`, depth) + "1" + strings.Repeat("}", depth) }
	s.Post("/v1/guests", nested(16)).Refused("invalid_value")
	s.Post("/v1/guests", nested(17)).Refused("body_too_large")
}

func TestOnePlayerCannotTakeEveryUpload(t *testing.T) {
	s := start(t)
	slow, other := newClub(s.Guest(), nil), newClub(s.Guest(), nil)
	for range 2 {
		conn, err := (&net.Dialer{}).DialContext(t.Context(), "tcp", strings.TrimPrefix(s.URL, "http://"))
		s.Check(err)
		defer conn.Close()
		fmt.Fprintf(conn, "POST %s/imports HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nContent-Length: 9\r\nExpect: 100-continue\r\n\r\n", slow.league, slow.Token)
		_, err = conn.Read(make([]byte, 1))
		s.Check(err)
	}
	slow.Post(slow.league+"/imports", "name\nAnn").Refused("rate_limited")
	other.Post(other.league+"/imports", "name\nAnn").OK()
}
