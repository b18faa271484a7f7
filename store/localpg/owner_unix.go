//go:build unix

package localpg

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
)

// owner is the user who runs PostgreSQL. The zero value is the current one.
type owner struct{ credential *syscall.Credential }

// chooseOwner drops root's privileges, which PostgreSQL refuses: to the owner of existing data, else to postgres or nobody.
func chooseOwner(l layout) (owner, error) {
	if os.Geteuid() != 0 {
		return owner{}, nil
	}
	credential, err := unprivilegedUser(l)
	if err != nil {
		return owner{}, err
	}
	o := owner{credential}
	// If the folder holds only our lock, we made it and may change its mode. One with other files in it is left alone.
	if held, err := os.ReadDir(string(l)); err == nil && len(held) == 1 {
		if err := os.Chmod(string(l), 0o755); err != nil {
			return o, err
		}
	}
	for dir := string(l); dir != "/"; dir = filepath.Dir(dir) {
		if info, err := os.Stat(dir); err == nil && !o.canEnter(info) {
			return o, fmt.Errorf("PostgreSQL will not run as root, and its user (uid %d) cannot enter %s: "+
				"choose a --data-dir outside that folder, or run chmod o+x on it", credential.Uid, dir)
		}
	}
	return o, nil
}

func unprivilegedUser(l layout) (*syscall.Credential, error) {
	if info, err := os.Stat(l.cluster()); err == nil {
		if uid, gid := ownerOf(info); uid != 0 {
			return &syscall.Credential{Uid: uid, Gid: gid}, nil
		}
		return nil, fmt.Errorf("%s belongs to root, and PostgreSQL will not run as root: run chown -R postgres: on it", l.cluster())
	}
	for _, name := range []string{"postgres", "nobody"} {
		if u, err := user.Lookup(name); err == nil {
			uid, uidErr := strconv.ParseInt(u.Uid, 10, 64)
			gid, gidErr := strconv.ParseInt(u.Gid, 10, 64)
			return &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}, errors.Join(uidErr, gidErr)
		}
	}
	return nil, errors.New("PostgreSQL will not run as root, and there is no user postgres or nobody: run valyum as an ordinary user")
}

func ownerOf(info os.FileInfo) (uid, gid uint32) {
	if stat, ok := info.Sys().(*syscall.Stat_t); ok {
		return stat.Uid, stat.Gid
	}
	return 0, 0
}

func (o owner) canEnter(dir os.FileInfo) bool {
	switch uid, gid := ownerOf(dir); {
	case uid == o.credential.Uid:
		return dir.Mode()&0o100 != 0
	case gid == o.credential.Gid:
		return dir.Mode()&0o010 != 0
	}
	return dir.Mode()&0o001 != 0
}

// makeDir makes a folder that only the owner can enter.
func (o owner) makeDir(dir string) error {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	if err := os.Chmod(dir, 0o700); err != nil || o.credential == nil {
		return err
	}
	return os.Chown(dir, int(o.credential.Uid), int(o.credential.Gid))
}

// command runs in a process group of its own, so that Ctrl-C reaches only us and requests in flight can finish.
func (o owner) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Env = "/", append(os.Environ(), "LC_ALL=C")
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: o.credential, Setpgid: true}
	stopWithParent(cmd.SysProcAttr)
	return cmd
}

func lockDir(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	lock, err := os.OpenFile(filepath.Join(dir, "lock"), os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB); err != nil {
		_ = lock.Close()
		if errors.Is(err, syscall.EWOULDBLOCK) {
			return nil, ErrInUse
		}
		return nil, err
	}
	return lock, nil
}

func alive(pid int) bool { return pid > 0 && !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }

func interrupt(pid int) {
	if pid > 0 {
		_ = syscall.Kill(pid, syscall.SIGINT)
	}
}
