package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"valyum/store"
	"valyum/store/disk"
	"valyum/store/localpg"
)

const (
	// managedDatabase is the database that initdb makes, which saves creating another.
	managedDatabase = "postgres"
	restartTimeout  = 10 * time.Minute // crash recovery can be long
	fullDiskBytes   = 16 << 20         // the size of a file of the write-ahead log
)

type databaseFlags struct {
	DatabaseURL       string `env:"VALYUM_DATABASE_URL,DATABASE_URL" help:"Use this PostgreSQL instead of running one." placeholder:"URL"`
	DirectDatabaseURL string `help:"The same database without its pooler, if --database-url leads to PgBouncer." placeholder:"URL"`
	DataDir           string `help:"Where the managed PostgreSQL keeps its data (default: ~/.local/share/valyum, or /var/lib/valyum as root)." placeholder:"DIR"`
	PostgresBin       string `help:"The folder with postgres and initdb, if they are not found." placeholder:"DIR"`
	PostgresMirror    string `help:"Where to download PostgreSQL from, if none is installed." placeholder:"URL"`

	upgradeBackupDir string // in place of the one in the data directory
}

// accessMode is what a command requires of a data directory.
type accessMode int

const (
	existing  accessMode = iota // it must hold a database, which a server may be running
	shared                      // it is made if need be
	exclusive                   // it is made if need be, and no server may be running
)

// database is an address, with the PostgreSQL that was started for it, if one was.
type database struct {
	store.Address
	managed  *localpg.Server
	location string
	dataDir  string // empty unless the database is a managed one, whichever process runs it
}

func (f databaseFlags) connect(ctx context.Context, mode accessMode) (db *database, err error) {
	db = &database{Address: store.Address{URL: f.DatabaseURL, DirectURL: f.DirectDatabaseURL}, location: "the database at the URL given"}
	switch {
	case f.DatabaseURL != "":
		return db, nil
	case f.DirectDatabaseURL != "":
		return nil, errors.New("--direct-database-url goes with a --database-url")
	}
	db.location = f.DataDir
	if db.location == "" {
		if db.location, err = localpg.DefaultDir(); err != nil {
			return nil, fmt.Errorf("choosing a data directory: %w; give --data-dir", err)
		}
	}
	if mode == existing && !localpg.Exists(db.location) {
		return nil, fmt.Errorf("there is no database in %s: give the --data-dir or the --database-url that valyum serve has", db.location)
	}
	db.dataDir = db.location
	managed, err := localpg.Start(ctx, localpg.Config{
		Dir:      db.location,
		BinDir:   f.PostgresBin,
		Mirror:   f.PostgresMirror,
		Progress: os.Stderr,
	})
	if err == nil {
		db.managed, db.URL = managed, managed.URL(managedDatabase)
	} else if errors.Is(err, localpg.ErrInUse) && mode != exclusive {
		db.URL, err = localpg.RunningURL(db.location, managedDatabase)
	}
	return db, db.explain(err)
}

func (db *database) diskIsFull() bool {
	free, _, err := disk.Space(db.dataDir)
	return err == nil && free < fullDiskBytes
}

// explain names a full disk, which PostgreSQL often does not: it has no room for its log either.
func (db *database) explain(err error) error {
	if err != nil && db.diskIsFull() {
		return fmt.Errorf("the disk of %s is full, which may be the cause of this: %w", db.dataDir, err)
	}
	return err
}

// withDatabase runs a job on the database, and then stops any PostgreSQL that it started.
func (f databaseFlags) withDatabase(ctx context.Context, mode accessMode, job func(*database) error) error {
	db, err := f.connect(ctx, mode)
	if err != nil {
		return err
	}
	err = db.explain(job(db))
	if db.managed != nil {
		err = errors.Join(err, db.managed.Stop())
	}
	return err
}

// withStore also migrates.
func (f databaseFlags) withStore(ctx context.Context, mode accessMode, job func(*database, *store.Store) error) error {
	return f.withDatabase(ctx, mode, func(db *database) error {
		if err := f.prepareUpgrade(ctx, db); err != nil {
			return err
		}
		s, err := store.Open(ctx, db.Address)
		if err != nil {
			return err
		}
		defer s.Close()
		return job(db, s)
	})
}

// supervise starts the managed PostgreSQL again whenever it dies, until ctx ends or it will not start within the timeout.
// It waits for room on a full disk, however long.
func (db *database) supervise(ctx context.Context, timeout time.Duration, log *slog.Logger) error {
	for db.managed != nil {
		select {
		case <-ctx.Done():
			return nil
		case <-db.managed.Exited():
		}
		log.Error("starting PostgreSQL again", "error", db.explain(db.managed.ExitError()))
		restartCtx, cancel := context.WithTimeout(ctx, timeout)
		err := db.managed.Restart(restartCtx)
		cancel()
		if err != nil && ctx.Err() == nil && !db.diskIsFull() {
			return err
		}
	}
	return nil
}
