package localpg

import "syscall"

// stopWithParent has the kernel shut PostgreSQL down cleanly if we are killed.
func stopWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGINT }
