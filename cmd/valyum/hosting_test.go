//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"valyum/api/oapi"
	"valyum/cmd/internal/apitest"
	"valyum/store"
	"valyum/store/backup"
	"valyum/store/localpg"
	"valyum/store/storetest"
)

func TestFromAnEmptyFolderToAGameOverHTTPSAndABackupThatRestores(t *testing.T) {
	t.Parallel()
	dir, httpPort, tlsPort, metricsPort := storetest.TempDir(t), freePort(t), freePort(t), freePort(t)
	data, pebble := filepath.Join(dir, "data"), startAuthority(t, httpPort, tlsPort, 3600)
	server := serve(t, pebble.env, "--data-dir", data, "--backup-dir", filepath.Join(data, "backups"), "--backup-every", "1m", "--backup-keep", "1",
		"--domain", testDomain, "--acme-url", pebble.url,
		"--listen", loopback(tlsPort), "--http-listen", loopback(httpPort), "--metrics-listen", loopback(metricsPort))
	server.HTTP = browserTrusting(pebble.roots)
	address := fmt.Sprint("https://", testDomain, ":", tlsPort)
	redirect := server.At(fmt.Sprint("http://", testDomain, ":", httpPort)).Get("/docs")
	if redirect.Status != http.StatusPermanentRedirect || redirect.Header.Get("Location") != address+"/docs" {
		t.Errorf("plain HTTP gets %s, %v", redirect, redirect.Header)
	}
	if told := apitest.Read[oapi.ServerInfo](server.Get("/v1/server")).PublicURL; server.URL != address || *told != address {
		t.Errorf("the host is told %s, and clients %s", server.URL, *told)
	}

	ann, bob := server.Register("ann"), server.Register("bob")
	g := apitest.Begin(nil, ann, bob)
	stream := bob.Stream(apitest.Path(g, fmt.Sprint("/stream?after=", g.Version)))
	if stream.ProtoMajor != 2 {
		t.Errorf("the stream is over %s", stream.Proto)
	}
	for g.Status == oapi.StatusActive {
		before := g.Version
		g = apitest.Step(g, ann, bob)
		for version := before + 1; version <= g.Version; version++ {
			if e := apitest.Next[oapi.Event](stream, "Event"); e.Version != version {
				t.Fatalf("got event %d in place of %d", e.Version, version)
			}
		}
	}
	ann.Get("/v1/me/export").OK()

	succeed(t, "admin true", "admin", "grant", "ann", "--data-dir", data)
	status := func() oapi.ServerStatus { return apitest.Read[oapi.ServerStatus](ann.Get("/v1/admin/status")) }
	server.Eventually("there is a first backup", func() bool { return status().Backups.LastGood != nil })
	url, err := localpg.RunningURL(data, managedDatabase)
	server.Check(err)
	played := time.Now()
	execute(t, url, `update backups set good_at = good_at - interval '1 minute'`) // in place of a wait
	server.Eventually("the next is taken, and the first pruned", func() bool {
		files, _ := os.ReadDir(filepath.Join(data, "backups"))
		return status().Backups.LastGood.At.After(played) && len(files) == 1
	})
	shown, metrics := status(), string(server.At("http://"+loopback(metricsPort)).Get("/metrics").Body)
	for _, want := range []string{
		fmt.Sprint("valyum_backup_last_success_timestamp_seconds ", float64(shown.Backups.LastGood.At.Unix())),
		fmt.Sprint("valyum_certificate_expiry_timestamp_seconds ", float64(shown.Certificate.ExpiresAt.Unix())),
		`valyum_disk_free_bytes{use="data"}`, `valyum_disk_free_bytes{use="backups"}`,
	} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}

	finished, serial := string(ann.Get(apitest.Path(g, "/events?limit=100")).Body), servedSerial(t, tlsPort, pebble.roots)
	ann.Stream("/v1/me/stream") // which must not hold up the shutdown
	server.Check(server.signal(t, os.Interrupt))
	if log := server.stderr.String(); strings.Contains(log, "cut off") {
		t.Error(log)
	}
	restored := filepath.Join(dir, "restored")
	succeed(t, "Restored 2 players, 1 game and", "restore", shown.Backups.LastGood.Path, "--data-dir", restored)
	serve(t, pebble.env, "--data-dir", restored, "--domain", testDomain, "--acme-url", pebble.url, "--listen", loopback(tlsPort), "--http-listen", "off")
	if string(ann.Get(apitest.Path(g, "/events?limit=100")).Body) != finished || servedSerial(t, tlsPort, pebble.roots) != serial {
		t.Error("the restored server has another game, or another certificate")
	}
}

func TestADatabaseIsMigratedOnlyOnceItsOldServerHasStoppedAndItIsBackedUp(t *testing.T) {
	t.Parallel()
	data := storetest.TempDir(t)
	postgres, err := localpg.Start(t.Context(), storetest.Config(data))
	if err != nil {
		t.Fatal(err)
	}
	released := store.LatestVersions()
	released["schema_migrations"] = 9
	conn := storetest.Connect(t, postgres.URL(managedDatabase))
	if err := store.Migrate(t.Context(), conn.Config(), released); err != nil {
		t.Fatal(err)
	}

	serving, stop := context.WithCancel(t.Context())
	var older sync.WaitGroup
	older.Go(func() { // as the older release does
		for ; serving.Err() == nil; time.Sleep(100 * time.Millisecond) {
			_, _ = conn.Exec(t.Context(), `update heartbeat set beat_at = clock_timestamp()`)
		}
	})
	fail(t, "stop that one first", "admin", "log", "--data-dir", data)
	fail(t, "stop that one first", "serve", "--listen", "127.0.0.1:0", "--database-url", postgres.URL(managedDatabase))
	stop()
	older.Wait()
	_, err = conn.Exec(t.Context(), `update heartbeat set beat_at = '2026-03-01 12:00Z'`)
	if err = errors.Join(err, postgres.Stop()); err != nil {
		t.Fatal(err)
	}

	notAFolder := write(t, filepath.Join(t.TempDir(), "file"), nil)
	fail(t, "was not upgraded", "serve", "--listen", "127.0.0.1:0", "--data-dir", data, "--backup-dir", notAFolder)
	succeed(t, "before upgrading", "migrate", "--data-dir", data)
	if out := succeed(t, "The schema is at", "migrate", "--data-dir", data); strings.Contains(out, "backup") {
		t.Errorf("with nothing to migrate: %s", out)
	}
	saved, err := backup.Open(filepath.Join(data, "backups", "valyum-before-upgrade-from-schema-9-20260301T120000Z.zip"))
	if err != nil || saved.Versions.Schema() != 9 {
		t.Fatal(saved, err)
	}
	_ = saved.Close()
}
