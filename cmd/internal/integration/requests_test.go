package integration_test

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"valyum/cmd/internal/apitest"
)

type operation struct {
	*openapi3.Operation
	method, template string
}

func operations() (all []operation) {
	paths := apitest.Contract().Paths.Map()
	for _, template := range slices.Sorted(maps.Keys(paths)) {
		methods := paths[template].Operations()
		for _, method := range slices.Sorted(maps.Keys(methods)) {
			all = append(all, operation{methods[method], method, template})
		}
	}
	return all
}

// name undoes the capital that the code generator gives to an operation's id.
func (op operation) name() string { return strings.ToLower(op.OperationID[:1]) + op.OperationID[1:] }

// allowedRoles lists the roles for which an operation's valid request succeeds.
func (op operation) allowedRoles() (allowed []string) {
	for i, want := range strings.Fields(access[op.name()].want) {
		if want == "ok" {
			allowed = append(allowed, roles[i])
		}
	}
	return allowed
}

func (op operation) isStream() bool { return strings.HasSuffix(op.template, "/stream") }

type request struct {
	operation
	arguments   []string
	query, body string
	headers     []string
}

func (s *scenario) validRequest(op operation) request {
	row := access[op.name()]
	arguments, query, _ := strings.Cut(s.fill(row.target), "?")
	return request{operation: op, arguments: strings.Fields(arguments), query: query, body: s.fill(row.body)}
}

var pathParameter = regexp.MustCompile(`{\w+}`)

func (r request) path() string {
	path := r.template
	for i, parameter := range pathParameter.FindAllString(r.template, -1) {
		path = strings.Replace(path, parameter, r.arguments[i], 1)
	}
	return path + "?" + r.query
}

// send hangs up on a stream at once, and starts the scenario afresh if the request may have changed it.
func (s *scenario) send(role string, r request) *apitest.Response {
	if r.isStream() {
		stream, err := s.role(role).TryStream(r.path(), r.headers...)
		s.Check(err)
		s.Check(stream.Body.Close())
		return &apitest.Response{Status: stream.StatusCode}
	}
	answer := s.role(role).Do(r.method, r.path(), r.body, r.headers...)
	if r.method != http.MethodGet && answer.Status < http.StatusBadRequest {
		s.reset()
	}
	return answer
}

// readAll returns all that a GET shows, as text: its headers and its body, a PDF's text, or what a stream has to send so far.
// The request must succeed, since a refusal shows nothing and so proves nothing.
func (s *scenario) readAll(t *testing.T, role string, r request) string {
	t.Helper()
	client := s.role(role)
	if !r.isStream() {
		answer := client.Get(r.path()).OK()
		if answer.Header.Get("Content-Type") == "application/pdf" {
			return fmt.Sprint(answer.Header, pdfPages(t, answer))
		}
		return fmt.Sprint(answer.Header, string(answer.Body))
	}
	events := 1 // the snapshot of a player's games, or a chat's one message
	if r.name() == "streamGame" {
		events = client.Game(r.arguments[0]).Version
	}
	stream := client.Stream(r.path())
	defer stream.Body.Close()
	text := fmt.Sprint(stream.Header)
	for range events {
		message, ok := stream.Event()
		if !ok {
			t.Fatalf("%s ended early", r.path())
		}
		text += message.Data
	}
	return text
}
