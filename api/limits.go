package api

import (
	"net"
	"net/http"
	"net/netip"
	"slices"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"valyum/domain/fault"
)

// limits are the request rates that one replica allows.
type limits struct {
	credentials *middleware.RateLimiterMemoryStore // by address
	// These are by player, or by address without a token.
	costly, requests *middleware.RateLimiterMemoryStore
}

func newLimits() *limits {
	bucket := func(burst int, perSecond rate.Limit) *middleware.RateLimiterMemoryStore {
		return middleware.NewRateLimiterMemoryStoreWithConfig(middleware.RateLimiterMemoryStoreConfig{Rate: perSecond, Burst: burst})
	}
	// The first burst lets a club on one Wi-Fi register together.
	return &limits{credentials: bucket(100, 1), costly: bucket(100, 1), requests: bucket(1000, 100)}
}

func (l *limits) check(operation *openapi3.Operation, a admission) error {
	store, key := l.requests, a.client()
	switch class := operation.Extensions["x-rate-limit"]; {
	case slices.Contains(operation.Tags, "Service"):
		return nil
	case class == "credentials":
		store, key = l.credentials, a.address
	case class == "costly":
		store = l.costly
	}
	if allowed, err := store.Allow(key); err != nil || allowed {
		return err
	}
	return fault.RateLimited.New("too many requests: wait a moment and try again")
}

// addressExtractor believes X-Forwarded-For only from the proxies given, and takes an IPv6 network for one address.
func addressExtractor(proxies []*net.IPNet) echo.IPExtractor {
	trust := []echo.TrustOption{echo.TrustLoopback(false), echo.TrustLinkLocal(false), echo.TrustPrivateNet(false)}
	for _, proxy := range proxies {
		trust = append(trust, echo.TrustIPRange(proxy))
	}
	extract := echo.ExtractIPFromXFFHeader(trust...)
	return func(r *http.Request) string {
		text := extract(r)
		if address, err := netip.ParseAddr(text); err == nil && address.Unmap().Is6() {
			return netip.PrefixFrom(address, 64).Masked().String()
		}
		return text
	}
}
