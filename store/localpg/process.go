package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5/pgconn"
)

const logTailLines = 15

type process struct {
	cmd    *exec.Cmd
	exited chan struct{}
	err    error // set before exited is closed
}

// launch starts PostgreSQL and waits until it takes a connection, however long crash recovery needs.
func (s *Server) launch(ctx context.Context) error {
	if s.process == nil { // the log of the run before is kept, as it tells why that run ended
		_ = os.Rename(s.log(), s.log()+".1")
	}
	log, err := os.OpenFile(s.log(), os.O_CREATE|os.O_WRONLY|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	args := []string{"-D", s.cluster(), "-k", s.socketDir, "-p", port}
	for _, setting := range append([]string{"listen_addresses=", "fsync=on", "synchronous_commit=on"}, s.settings...) {
		args = append(args, "-c", setting)
	}
	cmd := s.owner.command(context.WithoutCancel(ctx), filepath.Join(s.binDir, "postgres"), args...)
	cmd.Stdout, cmd.Stderr = log, log
	started, err := startProcess(cmd)
	if err != nil {
		return fmt.Errorf("starting PostgreSQL: %w", err)
	}
	s.process = started
	for {
		conn, err := pgconn.Connect(ctx, s.URL("postgres"))
		if err == nil {
			return conn.Close(ctx)
		}
		if !isStartingUp(err) {
			return err
		}
		select {
		case <-s.process.exited:
			return s.ExitError()
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pollInterval):
		}
	}
}

// ExitError explains, with the end of its log, why PostgreSQL stopped by itself.
func (s *Server) ExitError() error {
	text, _ := os.ReadFile(s.log())
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	return fmt.Errorf("PostgreSQL stopped (%s). The end of %s:\n%s",
		s.process.cmd.ProcessState, s.log(), strings.Join(lines[max(0, len(lines)-logTailLines):], "\n"))
}

func startProcess(cmd *exec.Cmd) (*process, error) {
	p := &process{cmd: cmd, exited: make(chan struct{})}
	started := make(chan error)
	go func() {
		// Linux sends the parent-death signal when the starting thread ends, so that thread must stay.
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		err := cmd.Start()
		started <- err
		if err == nil {
			p.err = cmd.Wait()
			close(p.exited)
		}
	}()
	if err := <-started; err != nil {
		return nil, err
	}
	return p, nil
}

// stop asks for PostgreSQL's fast shutdown, which ends sessions and writes a checkpoint.
func (p *process) stop() error {
	if errors.Is(p.cmd.Process.Signal(os.Interrupt), os.ErrProcessDone) {
		return nil
	}
	<-p.exited
	return p.err
}

// clearEnvironment drops the variables meant for some other PostgreSQL. Both the server and our own
// connections would read them, so they go from the whole process.
func clearEnvironment() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "PG") {
			_ = os.Unsetenv(name)
		}
	}
}

// isStartingUp reports whether a failure to connect may only mean that PostgreSQL is not ready yet.
func isStartingUp(err error) bool {
	if refusal, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refusal.Code == pgerrcode.CannotConnectNow
	}
	_, unusable := errors.AsType[*pgconn.ParseConfigError](err)
	return !unusable
}
