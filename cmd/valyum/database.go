package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"valyum/store"
	"valyum/store/localpg"
)

// managedDatabase is the database that initdb makes, which saves creating another.
const managedDatabase = "postgres"

type databaseFlags struct {
	DatabaseURL    string `env:"VALYUM_DATABASE_URL,DATABASE_URL" help:"Use this PostgreSQL instead of running one." placeholder:"URL"`
	DataDir        string `help:"Where the managed PostgreSQL keeps its data (default: ~/.local/share/valyum, or /var/lib/valyum as root)." placeholder:"DIR"`
	PostgresBin    string `help:"The folder with postgres and initdb, if they are not found." placeholder:"DIR"`
	PostgresMirror string `help:"Where to download PostgreSQL from, if none is installed." placeholder:"URL"`
}

// database is a store, with the PostgreSQL that was started for it, if one was.
type database struct {
	*store.Store
	managed *localpg.Server
	place   string
}

func (f databaseFlags) open(ctx context.Context) (db *database, err error) {
	db = &database{place: "the database at the URL given"}
	url := f.DatabaseURL
	if url == "" {
		if db.place, err = f.dataDir(); err != nil {
			return nil, err
		}
		config := localpg.Config{Dir: db.place, BinDir: f.PostgresBin, Mirror: f.PostgresMirror, Progress: os.Stderr}
		if db.managed, err = localpg.Start(ctx, config); err != nil {
			return nil, err
		}
		url = db.managed.URL(managedDatabase)
	}
	if db.Store, err = store.Open(ctx, url); err != nil {
		return nil, errors.Join(err, db.close())
	}
	return db, nil
}

// use runs a job on the database, whether or not a server is running on it.
func (f databaseFlags) use(ctx context.Context, job func(*store.Store) error) error {
	db, err := f.open(ctx)
	if errors.Is(err, localpg.ErrInUse) {
		dir, _ := f.dataDir() // open has just found it
		if f.DatabaseURL, err = localpg.RunningURL(dir, managedDatabase); err == nil {
			db, err = f.open(ctx)
		}
	}
	if err != nil {
		return err
	}
	return errors.Join(job(db.Store), db.close())
}

func (f databaseFlags) dataDir() (string, error) {
	if f.DataDir != "" {
		return f.DataDir, nil
	}
	dir, err := localpg.DefaultDir()
	if err != nil {
		return "", fmt.Errorf("choosing a data directory: %w; give --data-dir", err)
	}
	return dir, nil
}

// lost is closed if the managed PostgreSQL stops by itself.
func (db *database) lost() <-chan struct{} {
	if db.managed == nil {
		return nil
	}
	return db.managed.Exited()
}

func (db *database) close() error {
	if db.Store != nil {
		db.Close()
	}
	if db.managed == nil {
		return nil
	}
	return db.managed.Stop()
}
