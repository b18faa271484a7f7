package middleware

import (
	"net"
	"net/http"
	"net/netip"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	echomiddleware "github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"valyum/domain/account"
	"valyum/domain/fault"
)

// rateLimits has a token bucket for each client and class of request. Each replica keeps its own.
type rateLimits struct {
	credentials *echomiddleware.RateLimiterMemoryStore // by address
	// These are by player, or by address without a token.
	costly, requests *echomiddleware.RateLimiterMemoryStore
}

func newRateLimits() *rateLimits {
	buckets := func(burst int, perSecond rate.Limit) *echomiddleware.RateLimiterMemoryStore {
		config := echomiddleware.RateLimiterMemoryStoreConfig{Rate: perSecond, Burst: burst}
		return echomiddleware.NewRateLimiterMemoryStoreWithConfig(config)
	}
	return &rateLimits{
		credentials: buckets(100, 1), // the burst lets a club on one Wi-Fi register together
		costly:      buckets(100, 1),
		requests:    buckets(1000, 100),
	}
}

func (l *rateLimits) check(operation *openapi3.Operation, session account.Session, address string) error {
	store, key := l.requests, clientKey(session, address)
	switch class := operation.Extensions["x-rate-limit"]; {
	case isHealthCheck(operation):
		return nil
	case class == "credentials":
		store, key = l.credentials, address
	case class == "costly":
		store = l.costly
	}
	if allowed, err := store.Allow(key); err != nil || allowed {
		return err
	}
	return fault.RateLimited.New("too many requests: wait a moment and try again")
}

// addressExtractor trusts X-Forwarded-For only from the given proxies. It counts a whole IPv6 /64 as one address.
func addressExtractor(proxies []*net.IPNet) echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trust = append(trust, echo.TrustIPRange(proxy))
	}
	extract := echo.ExtractIPFromXFFHeader(trust...)
	return func(r *http.Request) string {
		if forwarded := r.Header.Values(echo.HeaderXForwardedFor); len(forwarded) > 0 {
			r.Header.Set(echo.HeaderXForwardedFor, withoutPorts(strings.Join(forwarded, ",")))
		}
		text := extract(r)
		if address, err := netip.ParseAddr(text); err == nil && address.Unmap().Is6() {
			return netip.PrefixFrom(address, 64).Masked().String()
		}
		return text
	}
}

// withoutPorts is for the proxies that forward a port with each address. Echo would discard their whole header.
func withoutPorts(forwarded string) string {
	entries := strings.Split(forwarded, ",")
	for i, entry := range entries {
		if withPort, err := netip.ParseAddrPort(strings.TrimSpace(entry)); err == nil {
			entries[i] = withPort.Addr().String()
		}
	}
	return strings.Join(entries, ",")
}
