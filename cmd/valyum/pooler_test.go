//go:build linux && stack

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

// throughPgBouncer returns the pooled address of a database, as a hosting company hands it out.
func throughPgBouncer(t *testing.T, url, mode string) string {
	direct, port, dir := storetest.Connect(t, url).Config(), freePort(t), storetest.TempDir(t)
	config := write(t, filepath.Join(dir, "pgbouncer.ini"), fmt.Appendf(nil, `
		[databases]
		pooled = host=%s port=%d dbname=%s user=%s
		[pgbouncer]
		listen_addr = 127.0.0.1
		listen_port = %d
		unix_socket_dir =
		auth_type = any
		pool_mode = %s
		default_pool_size = 60`, direct.Host, direct.Port, direct.Database, direct.User, port, mode))
	if err := os.Chmod(config, 0o644); err != nil {
		t.Fatal(err)
	}
	pooler := exec.CommandContext(t.Context(), "pgbouncer", "--quiet", config)
	if os.Geteuid() == 0 { // which it refuses to be
		pooler.Args = append(pooler.Args, "--user", shell(t, `stat -c %U "$1"`, direct.Host))
	}
	pooler.Stderr = t.Output()
	if err := pooler.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = pooler.Wait() })
	pooled := "postgres://anyone@" + loopback(port) + "/pooled"
	apitest.NewClient(t, "").Eventually("PgBouncer answers", func() bool {
		conn, err := pgx.Connect(t.Context(), pooled)
		return err == nil && conn.Close(t.Context()) == nil
	})
	return pooled
}

func TestEverythingWorksThroughAPoolerAlone(t *testing.T) {
	t.Parallel()
	direct, file := storetest.EmptyURL(t), filepath.Join(t.TempDir(), "backup.zip")
	pooled := throughPgBouncer(t, direct, "transaction")
	var together sync.WaitGroup
	for range 3 {
		together.Go(func() { succeed(t, "The schema is at", "migrate", "--database-url", pooled) })
	}
	together.Wait()

	hooks := apitest.ReceiveWebhooks(t, func(int) int { return 204 })
	server := serve(t, nil, "--database-url", pooled, "--backup-dir", t.TempDir(), "--webhook-urls", hooks.URL, "--webhook-secret", apitest.WebhookSecret)
	server.awaitLog("--direct-database-url")
	var bob *apitest.Client
	for i := range 4 {
		ann := server.Register(fmt.Sprint("ann", i))
		bob = server.Register(fmt.Sprint("bob", i))
		g, opponent := apitest.Begin(nil, ann, bob), bob
		together.Go(func() { apitest.Finish(g, ann, opponent) })
	}
	together.Wait()
	server.Eventually("a notification arrives", func() bool { return len(hooks.For(bob)) > 0 })
	server.awaitLog("saved a backup")
	succeed(t, "Saved 8 players", "backup", file, "--database-url", pooled)
	succeed(t, "Restored 8 players", "restore", file, "--database-url", throughPgBouncer(t, storetest.EmptyURL(t), "transaction"))
	server.Check(server.signal(t, os.Interrupt))

	var stranded int
	server.Check(storetest.Connect(t, direct).QueryRow(t.Context(), `
		select count(*) from pg_locks join pg_stat_activity using (pid)
		where locktype = 'advisory' and datname = current_database() and state = 'idle'`).Scan(&stranded))
	if found := server.stderr.Mentions("prepared statement", "status=500"); stranded > 0 || len(found) > 0 {
		t.Errorf("%d locks are stranded, and the log has %q", stranded, found)
	}
}

func TestAPoolerInSessionModeIsLikeNone(t *testing.T) {
	t.Parallel()
	if warnings := storetest.Open(t, throughPgBouncer(t, storetest.URL(t), "session")).Warnings(); len(warnings) > 0 {
		t.Error(warnings)
	}
}
