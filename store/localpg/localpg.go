// Package localpg runs a private PostgreSQL under a data directory, for those who have no database of their own.
package localpg

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// ErrInUse says that another process is running this data directory.
var ErrInUse = errors.New("another valyum is using it")

// Config says where the data lives and where to look for PostgreSQL.
type Config struct {
	Dir string
	// BinDir is the only place to look for PostgreSQL's programs, if set.
	BinDir string
	// Search lists glob patterns of folders that may hold them. Nil means PATH and the usual places.
	Search []string
	// DownloadDir keeps downloaded programs. It defaults to a folder under Dir.
	DownloadDir string
	// Mirror replaces the usual download address.
	Mirror string
	// Progress receives a line for each slow step.
	Progress io.Writer
	// Settings are PostgreSQL settings, each as name=value, that override ours. Tests use them.
	Settings []string

	provider embedded.BinaryProvider // replaces the download in tests
}

func (c Config) progress() io.Writer { return cmp.Or(c.Progress, io.Discard) }

// Server is a running PostgreSQL.
type Server struct {
	layout
	binDir    string
	socketDir string
	settings  []string
	lock      *os.File
	process   *process
	owner     owner
}

// layout names what a data directory holds.
type layout string

func (l layout) path(name string) string { return filepath.Join(string(l), name) }
func (l layout) cluster() string         { return l.path("postgres") }
func (l layout) log() string             { return l.path("postgres.log") }

// DefaultDir is where the data lives unless the user says otherwise.
func DefaultDir() (string, error) {
	// PostgreSQL will not run as root, and its user cannot enter root's home.
	if os.Geteuid() == 0 {
		return "/var/lib/valyum", nil
	}
	if shared := os.Getenv("XDG_DATA_HOME"); shared != "" {
		return filepath.Join(shared, "valyum"), nil
	}
	home, err := os.UserHomeDir()
	if runtime.GOOS == "darwin" {
		return filepath.Join(home, "Library", "Application Support", "valyum"), err
	}
	return filepath.Join(home, ".local", "share", "valyum"), err
}

// Start runs PostgreSQL on the directory's data, creating it the first time. It never deletes data.
func Start(ctx context.Context, config Config) (_ *Server, err error) {
	dir, err := filepath.Abs(config.Dir)
	if err != nil {
		return nil, err
	}
	clearEnvironment()
	s := &Server{layout: layout(dir), settings: config.Settings}
	if s.lock, err = lockDir(dir); err != nil {
		return nil, fmt.Errorf("data directory %s: %w", dir, err)
	}
	defer func() {
		if err != nil {
			_ = s.Stop()
		}
	}()
	config.DownloadDir = cmp.Or(config.DownloadDir, s.path("binaries"))

	owner, err := chooseOwner(s.layout)
	if err != nil {
		return nil, err
	}
	major, err := s.clusterMajor()
	if err != nil {
		return nil, err
	}
	if s.binDir, err = findBinaries(ctx, config, major); err != nil {
		return nil, err
	}
	if major == 0 {
		fmt.Fprintf(config.progress(), "Creating a database in %s\n", s.cluster())
		err = s.initCluster(ctx, s.binDir, owner)
	} else {
		err = s.clearLeftovers(ctx)
	}
	if err != nil {
		return nil, err
	}
	if s.socketDir, err = s.makeSocketDir(owner); err != nil {
		return nil, err
	}
	s.owner = owner
	return s, s.launch(ctx)
}

// Restart starts PostgreSQL again, at the same address, after it has exited. It keeps trying until ctx ends,
// since PostgreSQL refuses to start while backends of the dead server linger.
func (s *Server) Restart(ctx context.Context) error {
	for {
		_ = os.Remove(filepath.Join(s.socketDir, socketName+".lock"))
		err := s.clearLeftovers(ctx)
		if err == nil {
			err = s.launch(ctx)
		}
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(restartPause):
		}
	}
}

// Exists reports whether a directory holds a database.
func Exists(dir string) bool {
	_, err := os.Stat(layout(dir).cluster())
	return !errors.Is(err, fs.ErrNotExist)
}

// BinDir is the folder of the server's programs.
func (s *Server) BinDir() string { return s.binDir }

// URL connects to a database of the server.
func (s *Server) URL(database string) string { return socketURL(s.socketDir, database) }

// RunningURL connects to a database of the server that another process runs in a data directory.
func RunningURL(dir, database string) (string, error) {
	running, err := layout(dir).readPidFile()
	if err != nil {
		return "", fmt.Errorf("finding the PostgreSQL that runs in %s: %w", dir, err)
	}
	return socketURL(running.socketDir, database), nil
}

func socketURL(socketDir, database string) string {
	query := url.Values{"host": {socketDir}, "port": {port}, "user": {superuser}}
	return "postgres:///" + database + "?" + strings.ReplaceAll(query.Encode(), "+", "%20")
}

// Exited is closed when PostgreSQL has stopped, for whatever reason.
func (s *Server) Exited() <-chan struct{} { return s.process.exited }

// Stop shuts PostgreSQL down cleanly and frees the directory.
func (s *Server) Stop() error {
	var err error
	if s.process != nil {
		err = s.process.stop()
	}
	if s.socketDir != "" {
		_ = os.Remove(s.socketDir)
	}
	return errors.Join(err, s.lock.Close())
}
