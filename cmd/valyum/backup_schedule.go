package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/store"
	"valyum/store/backup"
)

const (
	defaultBackupInterval = 24 * time.Hour
	defaultBackupsKept    = 14
)

type backupFlags struct {
	BackupDir   string         `help:"Save backups in this folder, on a schedule." placeholder:"DIR"`
	BackupEvery *time.Duration `help:"How often, such as 6h or 30m; at least 1m (default: 24h)." placeholder:"DURATION"`
	BackupKeep  *int           `help:"How many to keep (default: 14)." placeholder:"N"`
}

func (f backupFlags) schedule() (schedule backup.Schedule, err error) {
	schedule.Every, schedule.Keep = *cmp.Or(f.BackupEvery, new(defaultBackupInterval)), *cmp.Or(f.BackupKeep, new(defaultBackupsKept))
	switch {
	case schedule.Every < time.Minute:
		err = errors.New("--backup-every: give 1m or more, such as 6h")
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

// backUpBeforeMigrating saves a database whose schema is about to change. The name has no time in it,
// so that an upgrade that fails again and again does not fill the disk.
func backUpBeforeMigrating(ctx context.Context, address store.Address, folder string) error {
	config, err := address.Direct()
	if err != nil {
		return err
	}
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return fmt.Errorf("connecting to the database: %w", err)
	}
	defer conn.Close(ctx)
	current, err := store.CurrentVersions(ctx, conn)
	if err != nil || !current.NeedUpgrade() {
		return err
	}
	path := filepath.Join(folder, fmt.Sprintf("valyum-before-upgrade-from-schema-%d.zip", current.Schema()))
	fmt.Fprintf(os.Stderr, "Saving a backup in %s before upgrading the database\n", path)
	if err = prepareBackupFolder(folder); err == nil {
		_, err = backup.Save(ctx, config, path)
	}
	if err != nil {
		return fmt.Errorf("the database was not upgraded, because it could not be backed up first: %w; make room, or give valyum serve another --backup-dir", err)
	}
	return nil
}
