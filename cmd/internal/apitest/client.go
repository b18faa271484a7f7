package apitest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/api/optional"
)

// Password is every test player's.
const Password = "five dice and a pen"

// JSON is a request's body.
type JSON = map[string]any

var transport = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}

// Client calls the service as one player, or as nobody.
type Client struct {
	URL          string
	ID           string
	Token        string
	RefreshToken string // if set, an expired token is renewed
	HTTP         *http.Client
	t            testing.TB
}

// NewClient returns a client that is not signed in.
func NewClient(t testing.TB, url string) *Client { return &Client{URL: url, HTTP: transport, t: t} }

// At returns the same player calling another address.
func (c *Client) At(url string) *Client {
	moved := *c
	moved.URL = url
	return &moved
}

// As returns a client for the player in a grant.
func (c *Client) As(grant oapi.Grant) *Client {
	return &Client{URL: c.URL, ID: grant.Player.ID, Token: grant.AccessToken, RefreshToken: grant.RefreshToken, HTTP: c.HTTP, t: c.t}
}

// Register returns a client for a new player.
func (c *Client) Register(username string) *Client {
	c.t.Helper()
	return c.As(Read[oapi.Grant](c.Post("/v1/players", JSON{"username": username, "password": Password})))
}

// Guest returns a client for a new guest.
func (c *Client) Guest() *Client {
	c.t.Helper()
	return c.As(Read[oapi.Grant](c.Post("/v1/guests", nil)))
}

// Get sends a GET. Headers are names and values in turn.
func (c *Client) Get(path string, headers ...string) *Response {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil, headers...)
}

// Post sends a POST.
func (c *Client) Post(path string, body any, headers ...string) *Response {
	c.t.Helper()
	return c.Do(http.MethodPost, path, body, headers...)
}

// Do sends a request that must get an answer.
func (c *Client) Do(method, path string, body any, headers ...string) *Response {
	c.t.Helper()
	response, err := c.Try(method, path, body, headers...)
	if err != nil {
		c.t.Fatal(err)
	}
	// Building the solver takes longer on a slow machine, which must not fail a test.
	if strings.Contains(response.Problem().Detail, "solver is still being prepared") {
		return c.Do(method, path, body, headers...)
	}
	if response.Code() == "token_expired" && c.RefreshToken != "" {
		*c = *c.As(Read[oapi.Grant](c.Post("/v1/sessions/refresh", JSON{"refresh_token": c.RefreshToken})))
		return c.Do(method, path, body, headers...)
	}
	return response
}

// Try sends a request. A string or bytes go as they are, and any other body as JSON.
func (c *Client) Try(method, path string, body any, headers ...string) (*Response, error) {
	c.t.Helper()
	request, err := c.Request(method, path, body, headers...)
	if err != nil {
		return nil, err
	}
	raw, err := c.HTTP.Do(request)
	if err != nil {
		return nil, err
	}
	defer raw.Body.Close()
	response := &Response{Status: raw.StatusCode, Header: raw.Header, t: c.t, call: method + " " + path}
	if response.Body, err = io.ReadAll(raw.Body); err != nil {
		return nil, err
	}
	if err := checkContract(request, response); err != nil {
		c.t.Errorf("%s breaks the contract: %v", response, err)
	}
	return response, nil
}

// Request builds a request as this player.
func (c *Client) Request(method, path string, body any, headers ...string) (*http.Request, error) {
	var encoded []byte
	var err error
	switch body := body.(type) {
	case nil:
	case string:
		encoded = []byte(body)
	case []byte:
		encoded = body
	default:
		if encoded, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(c.t.Context(), method, c.URL+path, bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	return request, nil
}

// Response is an answer, read whole.
type Response struct {
	Status int
	Header http.Header
	Body   []byte
	t      testing.TB
	call   string
}

func (r *Response) String() string {
	return fmt.Sprintf("%.200s: %d %.600s", r.call, r.Status, r.Body)
}

// Problem is the refusal, or the zero value after a success.
func (r *Response) Problem() (problem oapi.Problem) {
	if r.Status >= http.StatusBadRequest {
		_ = json.Unmarshal(r.Body, &problem) // the contract check reports a malformed body
	}
	return problem
}

// Code is the refusal's code, or "".
func (r *Response) Code() string { return r.Problem().Code }

// Replayed reports whether the service had already carried the request out.
func (r *Response) Replayed() bool { return r.Header.Get("Idempotency-Replayed") == "true" }

// OK ends the test unless the request succeeded.
func (r *Response) OK() *Response {
	r.t.Helper()
	if r.Status >= http.StatusMultipleChoices {
		r.t.Fatal(r)
	}
	return r
}

// Refused fails the test unless the request was refused with the code.
func (r *Response) Refused(code string) {
	r.t.Helper()
	if r.Code() != code {
		r.t.Errorf("%s; want %s", r, code)
	}
}

// RefusedAt also wants the problem to name a field.
func (r *Response) RefusedAt(code, field string) {
	r.t.Helper()
	if r.Code() != code || optional.Value(r.Problem().Field) != field {
		r.t.Errorf("%s; want %s at %q", r, code, field)
	}
}

// Read decodes the answer to a request that must have succeeded.
func Read[T any](r *Response) (value T) {
	r.t.Helper()
	if err := json.Unmarshal(r.OK().Body, &value); err != nil {
		r.t.Fatalf("%s: %v", r, err)
	}
	return value
}

// Measure returns the seconds that a request takes to succeed, without the check of its answer against the contract.
func (c *Client) Measure(method, path string, body any) float64 {
	c.t.Helper()
	request, err := c.Request(method, path, body)
	c.Check(err)
	began := time.Now()
	response, err := c.HTTP.Do(request)
	c.Check(err)
	defer response.Body.Close()
	if _, err = io.Copy(io.Discard, response.Body); err != nil || response.StatusCode >= http.StatusMultipleChoices {
		c.t.Fatalf("%s: %s, %v", path, response.Status, err)
	}
	return time.Since(began).Seconds()
}
