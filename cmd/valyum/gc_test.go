//go:build unix

package main

import (
	"strings"
	"testing"

	"valyum/store/storetest"
)

// The benchmark's memory part measures what this saves.
func TestTheServerCollectsGarbageAfterEachPasswordHash(t *testing.T) {
	t.Parallel()
	server := serve(t, []string{"GODEBUG=gctrace=1"}, "--database-url", storetest.URL(t))
	usernames := []string{"ann", "bob", "cleo"}
	for _, username := range usernames {
		server.Register(username)
	}
	server.Eventually("each hash has forced a collection", func() bool {
		return strings.Count(server.stderr.String(), "(forced)") >= len(usernames)
	})
}
