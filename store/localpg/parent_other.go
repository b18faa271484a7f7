//go:build unix && !linux

package localpg

import "syscall"

// stopWithParent has no means here: a server that outlives us is stopped by the next start.
func stopWithParent(*syscall.SysProcAttr) {}
