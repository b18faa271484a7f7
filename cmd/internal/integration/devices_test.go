package integration_test

import (
	"net/http"
	"strings"
	"testing"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
)

func sessionsOf(player *apitest.Client) []oapi.Session {
	return apitest.Read[oapi.SessionList](player.Get("/v1/me/sessions")).Items
}

func TestListingAndEndingSessions(t *testing.T) {
	s := start(t)
	credentials, signupKey := JSON{"username": "ann", "password": apitest.Password}, strings.Repeat("k", 32)
	laptop := s.As(apitest.Read[oapi.Grant](s.Post("/v1/players", credentials, "User-Agent", "Laptop", key, signupKey)))
	on := func(device string) *apitest.Client {
		return s.As(apitest.Read[oapi.Grant](s.Post("/v1/sessions", credentials, "User-Agent", device)))
	}
	tablet, phone := on("a"+strings.Repeat("é", 500)), on("Phone \xff")
	sessions := sessionsOf(phone)
	equal(t, "devices", []any{sessions[0].UserAgent, sessions[0].Current, len(sessions[1].UserAgent), sessions[2].UserAgent, sessions[2].Current},
		[]any{"Phone ", true, 299, "Laptop", false})

	phone.Do(http.MethodDelete, "/v1/me/sessions", nil).OK()
	laptop.Get("/v1/me").Refused("unauthenticated")
	s.Post("/v1/sessions/refresh", JSON{"refresh_token": tablet.RefreshToken}).Refused("invalid_refresh_token")
	s.Post("/v1/players", credentials, key, signupKey).Refused("username_taken")

	lost := on("Lost")
	stream, path := lost.Stream("/v1/me/stream"), "/v1/me/sessions/"+sessionsOf(phone)[0].ID
	s.Guest().Do(http.MethodDelete, path, nil).OK()
	lost.Get("/v1/me").OK()
	phone.Do(http.MethodDelete, path, nil).OK()
	lost.Get("/v1/me").Refused("unauthenticated")
	for open := true; open; {
		_, open = stream.Event()
	}
	equal(t, "sessions left", len(sessionsOf(phone)), 1)
}
