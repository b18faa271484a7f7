package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/store"
	"valyum/store/backup"
)

// heartbeatWatch is long enough to see a running server's heartbeat change several times.
const heartbeatWatch = 1500 * time.Millisecond

var errOlderServer = errors.New("an older valyum is still serving this database, and would fail once it was upgraded: stop that one first")

// prepareUpgrade runs before a database is migrated. It refuses one that is still being served, and backs up a managed one.
func (f databaseFlags) prepareUpgrade(ctx context.Context, db *database) error {
	config, err := db.Direct()
	if err != nil {
		return err
	}
	conn, err := store.Connect(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	current, err := store.CurrentVersions(ctx, conn)
	if err != nil || !current.NeedUpgrade() {
		return err
	}
	before, beforeErr := store.LastServed(ctx, conn)
	time.Sleep(heartbeatWatch)
	after, afterErr := store.LastServed(ctx, conn)
	current, err = store.CurrentVersions(ctx, conn) // the heartbeat may be that of a new replica, which has just migrated
	switch err = cmp.Or(beforeErr, afterErr, err); {
	case err != nil || !current.NeedUpgrade():
		return err
	case !after.Equal(before):
		return errOlderServer
	case db.dataDir == "":
		return nil
	}
	// With this time in its name, an upgrade that fails again and again does not fill the disk, and no other database's backup is replaced.
	name := fmt.Sprintf("valyum-before-upgrade-from-schema-%d-%s.zip", current.Schema(), after.UTC().Format(backup.TimeInName))
	return backUpBeforeUpgrade(ctx, config, filepath.Join(cmp.Or(f.upgradeBackupDir, filepath.Join(db.dataDir, "backups")), name))
}

func backUpBeforeUpgrade(ctx context.Context, config *pgx.ConnConfig, path string) error {
	fmt.Fprintf(os.Stderr, "Saving a backup in %s before upgrading the database\n", path)
	err := prepareBackupFolder(filepath.Dir(path))
	if err == nil {
		_, err = backup.Save(ctx, config, path)
	}
	if err != nil {
		return fmt.Errorf("the database was not upgraded, because it could not be backed up first: %w; make room, or give valyum serve another --backup-dir", err)
	}
	return nil
}
