package integration_test

import (
	"net/http"
	"testing"

	"valyum/cmd/internal/app"
)

func TestHeadWorksWhereverGetDoes(t *testing.T) {
	s := newScenario(t, func(c *app.Config) { c.API.WebClient = true })
	compare := func(role, path string) {
		answers := map[string][]any{}
		for _, method := range []string{http.MethodGet, http.MethodHead} {
			request, err := s.role(role).Request(method, path, nil)
			s.Check(err)
			answer, err := http.DefaultClient.Do(request)
			s.Check(err)
			s.Check(answer.Body.Close())
			answers[method] = []any{answer.StatusCode, answer.Header["Content-Type"], answer.Header["Cache-Control"], answer.Header["Etag"]}
		}
		equal(t, "HEAD "+path+" as "+role, answers[http.MethodHead], answers[http.MethodGet])
	}
	for _, op := range operations() {
		if op.method == http.MethodGet {
			request, role := s.validRequest(op), op.allowedRoles()[0]
			s.send(role, request) // waits for the solver, which could otherwise become ready between the GET and the HEAD
			compare("anonymous", request.path())
			compare(role, request.path())
		}
	}
	for _, path := range []string{"/", "/docs", "/openapi.json", "/nothing"} {
		compare("anonymous", path)
	}
}
