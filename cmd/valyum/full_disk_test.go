//go:build linux && stack

package main

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

func TestAFullDiskIsNamedAndCostsNoTurn(t *testing.T) {
	t.Parallel()
	if !inOwnNamespaces(t) {
		return
	}
	disk := storetest.TempDir(t)
	shell(t, `mount -t tmpfs -o size=200m disk "$1"`, disk)
	t.Cleanup(func() { _ = syscall.Unmount(disk, syscall.MNT_DETACH) })
	data, filler := filepath.Join(disk, "data"), filepath.Join(disk, "filler")
	fill := func() { shell(t, `! cat /dev/zero >"$1"`, filler) }

	server := serve(t, nil, "--data-dir", data, "--rate-limit", "off")
	ann, bob := server.Guest(), server.Guest()
	g := apitest.Step(apitest.Begin(apitest.JSON{"turn_seconds": 10, "on_timeout": "forfeit"}, ann, bob), ann, bob)
	fill()
	server.Eventually("a write is refused", func() bool { return server.Post("/v1/guests", nil).Status == http.StatusServiceUnavailable })
	server.Get("/readyz").Refused("unavailable")
	time.Sleep(time.Until(g.Turn.Deadline.Add(time.Second)))

	server.Check(os.Remove(filler))
	server.awaitLog("the database takes writes again")
	server.Eventually("it is ready", func() bool { return server.Get("/readyz").Status == http.StatusOK })
	if g = apitest.Step(g, ann, bob); g.Status != oapi.StatusActive {
		t.Errorf("the game is %s", g.Status)
	}
	server.Check(server.signal(t, os.Interrupt))
	if log := server.stderr.String(); !strings.Contains(log, "No space left on device") {
		t.Errorf("the log does not name the cause:\n%s", log)
	}

	fill()
	fail(t, "is full", "serve", "--listen", "127.0.0.1:0", "--data-dir", data)
}
