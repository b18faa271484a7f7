// Package storetest gives each test a database of its own on a real PostgreSQL.
package storetest

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"

	"valyum/store"
	"valyum/store/localpg"
)

const template = "migrated"

var (
	server    *localpg.Server
	databases atomic.Int64
)

// Main runs a package's tests around a PostgreSQL of their own. Call it from TestMain.
func Main(m *testing.M) {
	stop, err := start(context.Background(), tuneForTests())
	if err != nil {
		fmt.Fprintln(os.Stderr, "starting PostgreSQL for the tests:", err)
		os.Exit(1)
	}
	defer stop()
	m.Run()
}

// tuneForTests makes tests faster, and returns the settings of their PostgreSQL. Benchmarks run with the real ones.
func tuneForTests() (settings []string) {
	// These tests often wait, so one for each core would leave the cores idle. The command line can still override this.
	_ = flag.Set("test.parallel", strconv.Itoa(runtime.GOMAXPROCS(0)+2))
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() != "" {
		return nil
	}
	debug.SetGCPercent(400)
	// Nothing needs this server's data after a crash: the tests that kill PostgreSQL start one of their own.
	return []string{"fsync=off", "full_page_writes=off", "max_connections=400"}
}

// Config returns the settings of a managed PostgreSQL in dir. Where none is installed, tests share one download.
func Config(dir string) localpg.Config {
	return localpg.Config{
		Dir:         dir,
		BinDir:      os.Getenv("VALYUM_POSTGRES_BIN"),
		Mirror:      os.Getenv("VALYUM_POSTGRES_MIRROR"),
		DownloadDir: filepath.Join(os.TempDir(), fmt.Sprint("valyum-test-postgres-", os.Geteuid())),
	}
}

func start(ctx context.Context, settings []string) (stop func(), err error) {
	dir, err := os.MkdirTemp("", "valyum-test-")
	if err != nil {
		return nil, err
	}
	stop = func() {
		if server != nil {
			_ = server.Stop()
		}
		_ = os.RemoveAll(dir)
	}
	config := Config(dir)
	config.Settings = settings
	if server, err = localpg.Start(ctx, config); err == nil {
		err = makeTemplate(ctx)
	}
	if err != nil {
		stop()
	}
	return stop, err
}

func makeTemplate(ctx context.Context) error {
	if err := execAsAdmin(ctx, "create database "+template); err != nil {
		return err
	}
	s, err := store.Open(ctx, store.Address{URL: server.URL(template)})
	if err == nil {
		s.Close()
	}
	return err
}

func execAsAdmin(ctx context.Context, sql string) error {
	conn, err := pgx.Connect(ctx, server.URL("postgres"))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, sql)
	return err
}

// URL returns a new database with the whole schema.
func URL(t testing.TB) string { return newDatabase(t, template) }

// EmptyURL returns a new database with no schema.
func EmptyURL(t testing.TB) string { return newDatabase(t, "template0") }

// Latin1URL returns a new database with no schema, whose encoding is not UTF-8.
func Latin1URL(t testing.TB) string { return newDatabase(t, "template0 encoding 'LATIN1'") }

func newDatabase(t testing.TB, from string) string {
	t.Helper()
	name := fmt.Sprint("test_", databases.Add(1))
	if err := execAsAdmin(t.Context(), "create database "+name+" template "+from); err != nil {
		t.Fatal(err)
	}
	// Dropped while they are still in the page cache, its files never reach the disk.
	t.Cleanup(func() { _ = execAsAdmin(context.WithoutCancel(t.Context()), "drop database "+name+" with (force)") })
	return server.URL(name)
}

// Open returns a store on a database, and closes it after the test.
func Open(t testing.TB, url string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), store.Address{URL: url})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return s
}

// Connect returns a plain connection, for a test that must look behind the store.
func Connect(t testing.TB, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close(context.WithoutCancel(t.Context())) })
	return conn
}

// TempDir returns a folder that PostgreSQL's user can reach even when the tests run as root, unlike t.TempDir.
func TempDir(t testing.TB) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "valyum-test-")
	if err == nil {
		err = os.Chmod(dir, 0o755)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// Disconnect drops every connection to a database and refuses new ones, until restore is called.
func Disconnect(t testing.TB, url string) (restore func()) {
	t.Helper()
	config, err := pgx.ParseConfig(url)
	run := func(sql string) {
		t.Helper()
		if err := errors.Join(err, execAsAdmin(t.Context(), fmt.Sprintf(sql, config.Database))); err != nil {
			t.Fatal(err)
		}
	}
	run("alter database %s allow_connections false")
	run("select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '%s'")
	return func() { run("alter database %s allow_connections true") }
}

// BinDir is the folder of the PostgreSQL that the tests run on.
func BinDir() string { return server.BinDir() }
