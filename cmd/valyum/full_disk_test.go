//go:build linux && stack

package main

import (
	"log/slog"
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

// smallDisk returns a data directory on a disk of its own, and the means to fill that disk and to free it.
func smallDisk(t *testing.T) (data string, fill, free func()) {
	disk := storetest.TempDir(t)
	shell(t, `mount -t tmpfs -o size=200m disk "$1"`, disk)
	t.Cleanup(func() { _ = syscall.Unmount(disk, syscall.MNT_DETACH) })
	filler := filepath.Join(disk, "filler")
	return filepath.Join(disk, "data"), func() { shell(t, `! cat /dev/zero >"$1"`, filler) }, func() { shell(t, `rm "$1"`, filler) }
}

func TestAFullDiskIsNamedAndCostsNoTurn(t *testing.T) {
	t.Parallel()
	if !inOwnNamespaces(t) {
		return
	}
	data, fill, free := smallDisk(t)
	server := serve(t, nil, "--data-dir", data, "--rate-limit", "off")
	ann, bob := server.Guest(), server.Guest()
	g := apitest.Step(apitest.Begin(apitest.JSON{"turn_seconds": 10, "on_timeout": "forfeit"}, ann, bob), ann, bob)
	fill()
	server.Eventually("a write is refused", func() bool { return server.Post("/v1/guests", nil).Status == http.StatusServiceUnavailable })
	server.Get("/readyz").Refused("unavailable")
	time.Sleep(time.Until(g.Turn.Deadline.Add(time.Second)))

	free()
	server.awaitLog("the database takes writes again")
	server.Eventually("it is ready", func() bool { return server.Get("/readyz").Status == http.StatusOK })
	if g = apitest.Step(g, ann, bob); g.Status != oapi.StatusActive {
		t.Errorf("the game is %s", g.Status)
	}
	server.Check(server.signal(t, os.Interrupt))
	if !strings.Contains(server.stderr.String(), "No space left on device") {
		t.Error("the log does not name the cause")
	}

	fill()
	fail(t, "is full", "serve", "--listen", "127.0.0.1:0", "--data-dir", data)
}

func TestAPostgreSQLThatWillNotStartIsGivenUpOnlyWhenItsDiskHasRoom(t *testing.T) {
	t.Parallel()
	if !inOwnNamespaces(t) {
		return
	}
	data, fill, free := smallDisk(t)
	db, err := databaseFlags{DataDir: data}.connect(t.Context(), exclusive)
	if err != nil {
		t.Fatal(err)
	}
	check := apitest.NewClient(t, "")
	check.Check(db.managed.Stop())
	// PostgreSQL can sometimes start on a full disk, and never without this file.
	check.Check(os.Remove(filepath.Join(data, "postgres", "global", "pg_control")))
	fill()

	var log apitest.Log
	givenUp := make(chan error, 1)
	go func() {
		givenUp <- db.supervise(t.Context(), 100*time.Millisecond, slog.New(slog.NewTextHandler(&log, nil)))
	}()
	check.Eventually("it has been tried three times", func() bool { return strings.Count(log.String(), "is full") >= 3 })
	free()
	check.Eventually("it is given up", func() bool { return len(givenUp) == 1 })
	if <-givenUp == nil {
		t.Error("it was given up with no error")
	}
}
