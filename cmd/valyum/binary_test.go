//go:build unix

package main

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"valyum/cmd/internal/apitest"
	"valyum/store/storetest"
)

var binary string

func TestMain(m *testing.M) {
	if binary = os.Getenv("TEST_BINARY"); binary != "" {
		storetest.Main(m)
		return
	}
	dir, err := os.MkdirTemp("", "valyum-binary-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "valyum")
	if out, err := exec.CommandContext(context.Background(), "go", "build", "-o", binary, ".").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	storetest.Main(m)
}

// command runs the binary with none of the settings that the tests' own environment may hold.
func command(t *testing.T, env []string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), binary, args...)
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "VALYUM_POSTGRES_BIN=" + storetest.BinDir()}, env...)
	return cmd
}

func run(t *testing.T, args ...string) (output string, ok bool) {
	t.Helper()
	out, err := command(t, nil, args...).CombinedOutput()
	return string(out), err == nil
}

type process struct {
	*apitest.Client
	cmd    *exec.Cmd
	stdout *bufio.Reader // past the first line
	stderr apitest.Log
}

func (p *process) awaitLog(text string) {
	p.Eventually("the log has "+text, func() bool { return strings.Contains(p.stderr.String(), text) })
}

func serve(t *testing.T, env []string, args ...string) *process {
	t.Helper()
	return startServer(t, command(t, env, append([]string{"serve", "--listen", "127.0.0.1:0", "--rate-limit", "off"}, args...)...))
}

func startServer(t *testing.T, cmd *exec.Cmd) *process {
	t.Helper()
	p := &process{cmd: cmd}
	p.cmd.Stderr = &p.stderr
	p.cmd.Cancel = func() error { return p.cmd.Process.Signal(os.Interrupt) }
	stdout, err := p.cmd.StdoutPipe()
	if err == nil {
		err = p.cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = p.cmd.Wait()
		if t.Failed() {
			t.Logf("the server's log:\n%s", &p.stderr)
		}
	})
	p.stdout = bufio.NewReader(stdout)
	greeting, err := p.stdout.ReadString('\n')
	if err != nil {
		t.Fatalf("the server did not start: %v", p.cmd.Wait())
	}
	p.Client = apitest.NewClient(t, strings.TrimSpace(strings.TrimPrefix(greeting, "Valyum is serving on")))
	return p
}

func (p *process) signal(t *testing.T, signal os.Signal) error {
	t.Helper()
	if err := p.cmd.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
	return p.cmd.Wait()
}

func succeed(t *testing.T, mention string, args ...string) string {
	t.Helper()
	out, ok := run(t, args...)
	if !ok || !strings.Contains(out, mention) {
		t.Fatalf("%v should succeed and say %q: %s", args, mention, out)
	}
	return out
}

func fail(t *testing.T, mention string, args ...string) {
	t.Helper()
	if out, ok := run(t, args...); ok || !strings.Contains(out, mention) {
		t.Errorf("%v should fail and say %q: %s", args, mention, out)
	}
}
