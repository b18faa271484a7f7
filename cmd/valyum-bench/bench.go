package main

import (
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/jackc/pgx/v5"

	"valyum/store/localpg"
)

//go:embed baseline
var baselineFiles embed.FS

// bench is one PostgreSQL and one build of the server, in a temporary folder.
type bench struct {
	settings
	dir      string
	binary   string // of the server
	label    string // what begins its lines of the report
	postgres *localpg.Server
	progress io.Writer
	report   *tabwriter.Writer
}

func (b *bench) logf(format string, args ...any) {
	fmt.Fprintf(b.progress, b.label+format+"\n", args...)
}

func (b *bench) record(measure, format string, args ...any) {
	fmt.Fprintf(b.report, "%s\t%s\n", b.label+measure, fmt.Sprintf(format, args...))
}

func (b *bench) start(ctx context.Context) (err error) {
	if b.dir, err = os.MkdirTemp("", "valyum-bench-"); err != nil {
		return err
	}
	b.logf("Building the server")
	b.binary = filepath.Join(b.dir, "valyum")
	if out, err := exec.CommandContext(ctx, "go", "build", "-o", b.binary, "valyum/cmd/valyum").CombinedOutput(); err != nil {
		return fmt.Errorf("building the server: %w\n%s", err, out)
	}
	// PostgreSQL's user must be able to enter.
	if err := cmp.Or(os.Chmod(b.dir, 0o755), os.CopyFS(b.dir, baselineFiles)); err != nil {
		return err
	}
	config := localpg.Config{Dir: filepath.Join(b.dir, "data"), BinDir: b.PostgresBin, Progress: b.progress}
	if b.postgres, err = localpg.Start(ctx, config); err != nil {
		return err
	}
	var version string
	err = b.queryRow(ctx, "postgres", "show server_version", &version)
	b.record("machine", "%d cores, PostgreSQL %s, %s", runtime.NumCPU(), version, runtime.Version())
	return err
}

func (b *bench) stop() {
	if b.postgres != nil {
		_ = b.postgres.Stop() // its data goes too
	}
	_ = os.RemoveAll(b.dir)
}

// execute runs each statement on its own.
func (b *bench) execute(ctx context.Context, database string, statements ...string) error {
	conn, err := pgx.Connect(ctx, b.postgres.URL(database))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, sql := range statements {
		if _, err := conn.Exec(ctx, sql); err != nil {
			return fmt.Errorf("%.60s: %w", sql, err)
		}
	}
	return nil
}

func (b *bench) queryRow(ctx context.Context, database, sql string, into ...any) error {
	conn, err := pgx.Connect(ctx, b.postgres.URL(database))
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	return conn.QueryRow(ctx, sql).Scan(into...)
}

// dropDatabases clears up after a part, since vacuuming what it left would disturb the next.
func (b *bench) dropDatabases(ctx context.Context) error {
	var drops []string
	err := b.queryRow(ctx, "postgres", `select array(
		select format('drop database %I with (force)', datname) from pg_database where not datistemplate and datname <> 'postgres')`, &drops)
	return cmp.Or(err, b.execute(ctx, "postgres", drops...))
}

// prepareWAL gives PostgreSQL the recycled WAL files that it has once it has run for a while.
// A new one stalls every commit for up to 100 ms while it fills each file with zeros, which would be the p99 of anything.
func (b *bench) prepareWAL(ctx context.Context) error {
	files := min(b.Rounds*b.Seconds+1, 30) // of 16 MB; more than that would begin a checkpoint
	return b.execute(ctx, "postgres", "checkpoint",
		fmt.Sprintf("select pg_logical_emit_message(false, '', ''), pg_switch_wal() from generate_series(1, %d)", files), "checkpoint")
}

var transactionsPerSecond = regexp.MustCompile(`tps = ([\d.]+)`)

// baseline returns the moves a second of bare SQL, over one round.
func (b *bench) baseline(ctx context.Context) (float64, error) {
	schema, err := baselineFiles.ReadFile("baseline/schema.sql")
	if err = cmp.Or(err, b.execute(ctx, "postgres", strings.SplitAfter(string(schema), ";\n")...)); err != nil {
		return 0, err
	}
	out, err := exec.CommandContext(ctx, filepath.Join(b.postgres.BinDir(), "pgbench"),
		"-n", "-M", "prepared", "-c", strconv.Itoa(clients), "-j", "2",
		"-T", strconv.Itoa(b.Seconds), "-D", "n=0", "-f",
		filepath.Join(b.dir, "baseline", "move.sql"), b.postgres.URL("postgres")).CombinedOutput()
	found := transactionsPerSecond.FindSubmatch(out)
	if err != nil || found == nil {
		return 0, errors.Join(err, fmt.Errorf("pgbench said: %s", out))
	}
	// Drop the tables, or their vacuuming would slow the next round.
	if err := b.execute(ctx, "postgres", "drop table games, events"); err != nil {
		return 0, err
	}
	return strconv.ParseFloat(string(found[1]), 64)
}
