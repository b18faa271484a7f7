package certificate

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
)

const maxAnswerBytes = 1 << 20

// refusals is the transport to the authority. It notes the reasons that autocert discards: those of a failed challenge, and all of a renewal's.
type refusals struct {
	mu     sync.Mutex
	latest map[string]string // by the type of challenge, or "request"
}

func (r *refusals) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		r.note("request", err.Error())
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes))
	_ = response.Body.Close()
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))

	var answer struct { // a problem, or an authorization (RFC 8555, sections 6.7 and 7.1.4)
		Type, Detail string
		Challenges   []struct {
			Type  string
			Error struct{ Detail string }
		}
	}
	_ = json.Unmarshal(body, &answer)                                                                 // a certificate is not JSON
	if response.StatusCode >= http.StatusBadRequest && !strings.HasSuffix(answer.Type, ":badNonce") { // that one is routine, and retried
		r.note("request", cmp.Or(answer.Detail, response.Status))
	}
	for _, challenge := range answer.Challenges {
		if challenge.Error.Detail != "" {
			r.note(challenge.Type, challenge.Error.Detail)
		}
	}
	return response, nil
}

func (r *refusals) note(step, reason string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.latest[step] = step + ": " + reason
}

func (r *refusals) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(r.latest)
}

// err returns nil if there has been none.
func (r *refusals) err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.latest) == 0 {
		return nil
	}
	return errors.New(strings.Join(slices.Sorted(maps.Values(r.latest)), "; "))
}
