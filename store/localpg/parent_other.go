//go:build unix && !linux

package localpg

import "syscall"

// stopWithParent does nothing on this platform: a server that outlives us is stopped by the next start.
func stopWithParent(*syscall.SysProcAttr) {}
