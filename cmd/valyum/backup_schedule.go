package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"valyum/store/backup"
)

const (
	defaultBackupInterval = "24h"
	defaultBackupsKept    = 14
)

type backupFlags struct {
	BackupDir   string  `help:"Save backups in this folder, on a schedule." placeholder:"DIR"`
	BackupEvery *string `help:"How often, such as 6h or 30m; at least 1m (default: 24h)." placeholder:"DURATION"`
	BackupKeep  *int    `help:"How many to keep (default: 14)." placeholder:"N"`
}

func (f backupFlags) schedule() (schedule backup.Schedule, err error) {
	schedule.Keep = *cmp.Or(f.BackupKeep, new(defaultBackupsKept))
	schedule.Every, err = time.ParseDuration(*cmp.Or(f.BackupEvery, new(defaultBackupInterval)))
	switch {
	case err != nil || schedule.Every < time.Minute:
		err = errors.New("--backup-every: give 1m or more, in minutes or hours, such as 30m or 24h")
	case schedule.Keep < 1:
		err = errors.New("--backup-keep: give 1 or more")
	case f.BackupDir != "":
		schedule.Folder, err = filepath.Abs(f.BackupDir)
	case f.BackupEvery != nil || f.BackupKeep != nil:
		err = errors.New("--backup-dir: no backup is taken without a folder to save it in")
	}
	return schedule, err
}

// prepareBackupFolder makes a folder if need be, and checks that it takes a file.
func prepareBackupFolder(folder string) error {
	if _, err := os.Stat(folder); err != nil {
		if err := os.MkdirAll(folder, 0o700); err != nil {
			return err
		}
		// A host who meant a disk that is not plugged in should notice.
		fmt.Fprintf(os.Stderr, "Made the new folder %s for backups\n", folder)
	}
	trial, err := os.CreateTemp(folder, ".trial-*")
	if errors.Is(err, syscall.ENOSPC) {
		return nil // no reason not to serve; the backup will say so
	} else if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", folder, errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}
