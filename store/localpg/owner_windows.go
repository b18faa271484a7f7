package localpg

import (
	"context"
	"errors"
	"os"
	"os/exec"
)

// Start fails at lockDir on Windows; the rest of this file only lets the package compile there.
var errWindows = errors.New("valyum cannot run its own PostgreSQL on Windows: give it a --database-url")

type owner struct{}

func lockDir(string) (*os.File, error)  { return nil, errWindows }
func chooseOwner(layout) (owner, error) { return owner{}, errWindows }
func (owner) makeDir(string) error      { return errWindows }
func alive(int) bool                    { return false }
func interrupt(int)                     {}

func (owner) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	return exec.CommandContext(ctx, program, args...)
}
