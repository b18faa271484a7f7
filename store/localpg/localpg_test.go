//go:build unix

package localpg_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	embedded "github.com/fergusstrange/embedded-postgres/v2"

	"valyum/store/localpg"
	"valyum/store/storetest"
)

func start(t *testing.T, config localpg.Config) *localpg.Server {
	t.Helper()
	server, err := localpg.Start(t.Context(), config)
	check(t, err)
	t.Cleanup(func() { _ = server.Stop() })
	return server
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func query(t *testing.T, server *localpg.Server, sql string) (value string) {
	t.Helper()
	conn := storetest.Connect(t, server.URL("postgres"))
	check(t, conn.QueryRow(t.Context(), sql).Scan(&value))
	return value
}

func refused(t *testing.T, config localpg.Config, mentions ...string) {
	t.Helper()
	server, err := localpg.Start(t.Context(), config)
	if err == nil {
		_ = server.Stop()
		t.Fatal("it started")
	}
	for _, text := range mentions {
		if !strings.Contains(err.Error(), text) {
			t.Errorf("the error does not mention %q: %v", text, err)
		}
	}
}

func TestDataSurvivesRestartsInAnAwkwardPlace(t *testing.T) {
	t.Setenv("PGDATA", "/nowhere")
	t.Setenv("PGPORT", "1")
	t.Setenv("PGOPTIONS", "-c no_such_setting=1")
	t.Setenv("PGSERVICE", "other")
	t.Setenv("PGCHANNELBINDING", "require")
	for _, name := range []string{"mes dés", strings.Repeat("long", 30)} {
		config := storetest.Config(filepath.Join(storetest.TempDir(t), name))
		check(t, os.MkdirAll(filepath.Join(config.Dir, "postgres.new", "half-made"), 0o755))
		server := start(t, config)
		_, err := storetest.Connect(t, server.URL("postgres")).Exec(t.Context(), "create table kept as select 'é' as word")
		check(t, err)
		if _, err := localpg.Start(t.Context(), config); !errors.Is(err, localpg.ErrInUse) {
			t.Errorf("a second start: %v", err)
		}
		check(t, server.Stop())

		got := query(t, start(t, config),
			`select concat_ws('/', word, length(word), current_setting('fsync'), current_setting('listen_addresses')) from kept`)
		if got != "é/1/on/" {
			t.Errorf("got %q", got)
		}
	}
}

func TestLeftoversAndRefusals(t *testing.T) {
	t.Parallel()
	config := storetest.Config(storetest.TempDir(t))
	cluster := filepath.Join(config.Dir, "postgres")
	server := start(t, config)
	pidFile, err := os.ReadFile(filepath.Join(cluster, "postmaster.pid"))
	check(t, err)

	t.Run("starting on a copy leaves the original running", func(t *testing.T) {
		copied := filepath.Join(storetest.TempDir(t), "copy")
		check(t, exec.CommandContext(t.Context(), "cp", "-Rp", config.Dir, copied).Run())
		check(t, start(t, storetest.Config(copied)).Stop())
		if got := query(t, server, "select 'alive'"); got != "alive" {
			t.Errorf("the original says %q", got)
		}
	})
	t.Run("a server that outlived its parent is replaced", func(t *testing.T) {
		check(t, os.Remove(filepath.Join(config.Dir, "lock")))
		successor := start(t, config)
		<-server.Exited()
		check(t, successor.Stop())
	})
	t.Run("a reused pid neither blocks the start nor is signalled", func(t *testing.T) {
		bystander := exec.CommandContext(t.Context(), "sleep", "120")
		check(t, bystander.Start())
		_, rest, _ := bytes.Cut(pidFile, []byte("\n"))
		check(t, os.WriteFile(filepath.Join(cluster, "postmaster.pid"), fmt.Appendf(nil, "%d\n%s", bystander.Process.Pid, rest), 0o600))
		check(t, start(t, config).Stop())
		check(t, bystander.Process.Signal(syscall.SIGTERM))
		if err := bystander.Wait(); !strings.Contains(fmt.Sprint(err), "terminated") {
			t.Errorf("the bystander ended with %v", err)
		}
	})
	t.Run("an early exit shows the log", func(t *testing.T) {
		check(t, os.WriteFile(filepath.Join(cluster, "postgresql.auto.conf"), []byte("no_such_setting = 1\n"), 0o600))
		refused(t, config, "no_such_setting", "postgres.log")
	})
	t.Run("data of another version is refused and kept", func(t *testing.T) {
		check(t, os.WriteFile(filepath.Join(cluster, "PG_VERSION"), []byte("9\n"), 0o600))
		refused(t, config, "PostgreSQL 9")
		_, err := os.Stat(filepath.Join(cluster, "base"))
		check(t, err)
	})
}

func TestADownloadThatFailsItsChecksumIsRefused(t *testing.T) {
	t.Parallel()
	mirror := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", fmt.Sprint(2<<20))
		_, _ = w.Write(make([]byte, 2<<20))
	}))
	defer mirror.Close()
	var progress bytes.Buffer
	config := localpg.Config{Dir: storetest.TempDir(t), Search: []string{}, Mirror: mirror.URL, Progress: &progress}
	refused(t, config, "SHA-256 mismatch", "apt-get install postgresql", "--database-url")
	if !strings.Contains(progress.String(), "2 of 2 MiB") {
		t.Errorf("progress: %s", &progress)
	}
}

// No mirror of ours can match the pinned checksums, so this starts from what the library leaves after a download.
func TestDownloadedProgramsAreUsed(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	installed, err := localpg.FindBinaries(t.Context(), storetest.Config(dir), 0)
	check(t, err)
	unpacked := filepath.Join(dir, "binaries", "entry", "postgresql")
	check(t, os.MkdirAll(filepath.Dir(unpacked), 0o700))
	check(t, os.Mkdir(unpacked, 0o755))
	check(t, os.Symlink(installed, filepath.Join(unpacked, "bin")))
	provider := embedded.ProviderFunc(func(context.Context, embedded.BinaryRequest) (*embedded.Installation, error) {
		return &embedded.Installation{Dir: unpacked, Release: func() error { return nil }}, nil
	})
	server := start(t, localpg.Config{Dir: dir, Search: []string{}}.WithProvider(provider))
	if got := query(t, server, "select current_user::text"); got != "valyum" {
		t.Errorf("connected as %s", got)
	}
}

func TestAPrivateFolderWithOtherFilesStaysPrivate(t *testing.T) {
	t.Parallel()
	dir := storetest.TempDir(t)
	check(t, os.WriteFile(filepath.Join(dir, "notes"), nil, 0o644))
	check(t, os.Chmod(dir, 0o700))
	if os.Geteuid() == 0 {
		refused(t, storetest.Config(dir), "chmod o+x")
	} else {
		start(t, storetest.Config(dir))
	}
	info, err := os.Stat(dir)
	check(t, err)
	if info.Mode().Perm() != 0o700 {
		t.Errorf("the folder is now %v", info.Mode())
	}
}
