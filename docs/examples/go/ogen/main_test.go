package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"example/ogen/api"
)

// answering returns a client of a later release, which has one answer.
func answering(t *testing.T, status int, mediaType, body string) *api.Client {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", mediaType)
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}))
	t.Cleanup(server.Close)
	return must[api.Client](api.NewClient(server.URL, &session{}))
}

func TestANewCodeIsRead(t *testing.T) {
	client := answering(t, http.StatusConflict, "application/problem+json",
		`{"type": "about:blank", "title": "Conflict", "status": 409, "code": "new_code", "detail": "No.", "new_field": 1}`)
	answer, err := client.GetMe(t.Context())
	if refused, ok := answer.(*api.RefusedStatusCodeWithHeaders); !ok || refused.Response.Code != "new_code" {
		t.Errorf("got %+v, %v", answer, err)
	}
}

func TestANewReasonInAnEventIsRead(t *testing.T) {
	client := answering(t, http.StatusOK, "application/json",
		`{"items": [{"version": 2, "type": "cancelled", "at": "2026-03-01T12:00:00Z", "reason": "new_reason"}], "next_cursor": null}`)
	answer, err := client.ListEvents(t.Context(), api.ListEventsParams{ID: "1"})
	if list, ok := answer.(*api.EventList); !ok || list.Items[0].OneOf.CancelledEvent.Reason != "new_reason" {
		t.Errorf("got %+v, %v", answer, err)
	}
}
