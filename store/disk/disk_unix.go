//go:build unix

// Package disk measures free space.
package disk

import "syscall"

// Space returns the bytes that an ordinary user may still write where a folder is, and the size of that disk.
func Space(folder string) (free, total int64, err error) {
	var stat syscall.Statfs_t
	err = syscall.Statfs(folder, &stat)
	return int64(stat.Bavail * uint64(stat.Bsize)), int64(stat.Blocks * uint64(stat.Bsize)), err
}
