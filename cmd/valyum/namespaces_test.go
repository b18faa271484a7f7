//go:build linux && (stack || faults)

package main

import (
	"flag"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// inOwnNamespaces reports whether the test has a network and mounts of its own. If not, it runs the test again with them,
// and returns false once that is over. In there it is the user nobody, since PostgreSQL refuses root, but may set up both.
func inOwnNamespaces(t *testing.T, passedFlags ...string) bool {
	const marker, nobody = "TEST_IN_OWN_NAMESPACES", 65534
	if os.Getenv(marker) != "" {
		shell(t, "ip link set lo up")
		return true
	}
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run", "^"+t.Name()+"$")
	for _, name := range append(passedFlags, "test.timeout") {
		again.Args = append(again.Args, "-"+name+"="+flag.Lookup(name).Value.String())
	}
	again.Env = append(os.Environ(), marker+"=1", "TEST_BINARY="+binary, "PATH="+os.Getenv("PATH")+":/usr/sbin")
	again.Stdout, again.Stderr = t.Output(), t.Output()
	again.SysProcAttr = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET | syscall.CLONE_NEWNS,
		UidMappings: []syscall.SysProcIDMap{{ContainerID: nobody, HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{ContainerID: nobody, HostID: os.Getgid(), Size: 1}},
		AmbientCaps: []uintptr{unix.CAP_SYS_ADMIN, unix.CAP_NET_ADMIN, unix.CAP_NET_BIND_SERVICE},
		Pdeathsig:   syscall.SIGTERM,
	}
	if err := again.Run(); err != nil {
		t.Errorf("in its own namespaces: %v", err)
	}
	return false
}

func shell(t *testing.T, script string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "sh", append([]string{"-ec", script, "sh"}, args...)...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}
