package localpg

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

const (
	superuser  = "valyum"
	port       = "5432"
	socketName = ".s.PGSQL." + port
	// maxSocketPath is macOS's limit; Linux allows four bytes more.
	maxSocketPath = 103

	restartPause = 250 * time.Millisecond
	pollInterval = 20 * time.Millisecond
	// staleAfter is how long a live pid's socket may refuse connections before we assume that the pid was reused.
	staleAfter = 2 * time.Second
)

// clusterMajor returns the major version that made the data, or 0 if there is none yet.
func (l layout) clusterMajor() (int, error) {
	if _, err := os.Stat(l.cluster()); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	text, err := os.ReadFile(filepath.Join(l.cluster(), "PG_VERSION"))
	if err != nil {
		return 0, fmt.Errorf("%s is not a PostgreSQL database that this user can read: %w", l.cluster(), err)
	}
	return strconv.Atoi(strings.TrimSpace(string(text)))
}

// initCluster builds in a staging folder and renames it, so that an interrupted first start leaves no partial database.
func (l layout) initCluster(ctx context.Context, binDir string, owner owner) error {
	staging := l.cluster() + ".new"
	if err := os.RemoveAll(staging); err != nil {
		return err
	}
	if err := owner.makeDir(staging); err != nil {
		return err
	}
	// Trust is safe here: the only way in is a socket in a folder that other users cannot enter.
	initdb := owner.command(ctx, filepath.Join(binDir, "initdb"), "--pgdata", staging, "--username", superuser,
		"--auth", "trust", "--encoding", "UTF8", "--locale", "C", "--data-checksums")
	if out, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb failed: %w\n%s", err, out)
	}
	if err := os.Rename(staging, l.cluster()); err != nil {
		return err
	}
	dir, err := os.Open(string(l))
	if err != nil {
		return err
	}
	defer dir.Close()
	return dir.Sync()
}

func (l layout) makeSocketDir(owner owner) (string, error) {
	dir := l.path("socket")
	// PostgreSQL and its clients both read a comma as the end of a folder's name.
	if len(filepath.Join(dir, socketName)) > maxSocketPath || strings.ContainsAny(dir, `,"`) {
		var err error
		if dir, err = os.MkdirTemp("/tmp", "valyum-"); err != nil {
			return "", err
		}
	}
	_ = os.Remove(filepath.Join(dir, socketName+".lock")) // a leftover, whose pid may be someone else's by now
	return dir, owner.makeDir(dir)
}

type pidFile struct {
	pid       int
	cluster   string
	socketDir string
}

func (l layout) pidFilePath() string { return filepath.Join(l.cluster(), "postmaster.pid") }

func (l layout) readPidFile() (pidFile, error) {
	text, err := os.ReadFile(l.pidFilePath())
	if err != nil {
		return pidFile{}, err
	}
	// A file cut short by a crash reads as one that names nothing.
	lines := append(strings.Split(string(text), "\n"), "", "", "", "")
	pid, _ := strconv.Atoi(lines[0])
	return pidFile{pid: pid, cluster: lines[1], socketDir: lines[4]}, nil
}

// clearLeftovers stops a PostgreSQL left behind by a killed valyum. We hold the directory's lock, so no other valyum is using it.
// A pid is signalled only if the server's socket answers, since pids are reused.
func (l layout) clearLeftovers(ctx context.Context) error {
	lastAnswer := time.Now()
	for {
		left, err := l.readPidFile()
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return err
		}
		if !sameDir(left.cluster, l.cluster()) {
			// This is a copy of another directory, whose server may well be running.
			return os.Remove(l.pidFilePath())
		}
		socket := filepath.Join(left.socketDir, socketName)
		if conn, err := (&net.Dialer{}).DialContext(ctx, "unix", socket); err == nil {
			_ = conn.Close()
			lastAnswer = time.Now()
			interrupt(left.pid)
		} else if !alive(left.pid) || time.Since(lastAnswer) > staleAfter {
			// PostgreSQL still refuses to start beside live backends: it finds them by their shared memory.
			return os.Remove(l.pidFilePath())
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

func sameDir(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
