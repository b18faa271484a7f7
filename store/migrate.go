package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"time"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"valyum/migrations"
)

// migrationSet is one sequence of migrations, with its own table of versions.
type migrationSet struct {
	table, dir string
	files      fs.FS
}

// River's own migrator is not safe to run from several replicas at once, so we run its migrations as a second set.
var migrationSets = []migrationSet{
	{table: "schema_migrations", dir: ".", files: migrations.Files},
	{table: "river_schema_migrations", dir: "migration/main", files: riverpgxv5.New(nil).GetMigrationFS("main")},
}

// Versions has the version of each set of migrations, by the name of its table.
type Versions map[string]int

// Schema is the version of our own schema, apart from the job queue's.
func (v Versions) Schema() int { return v[migrationSets[0].table] }

// LatestVersions returns the versions that this program migrates to.
func LatestVersions() Versions {
	latest := Versions{}
	for _, set := range migrationSets {
		steps, _ := fs.Glob(set.files, path.Join(set.dir, "*.up.sql")) // fails only for a bad pattern
		latest[set.table] = len(steps)
	}
	return latest
}

// Migrate brings a database up to some versions, and refuses one that is past them.
func Migrate(config *pgx.ConnConfig, to Versions) error {
	for _, set := range migrationSets {
		if err := set.migrate(config, to[set.table]); err != nil {
			return fmt.Errorf("migrating the database: %w", err)
		}
	}
	return nil
}

// migrate holds an advisory lock while it works, so replicas may start together.
func (set migrationSet) migrate(config *pgx.ConnConfig, to int) error {
	source, err := iofs.New(set.files, set.dir)
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	target, err := migratepgx.WithInstance(db, &migratepgx.Config{MigrationsTable: set.table})
	if err != nil {
		return err
	}
	defer target.Close()
	migrator, err := migrate.NewWithInstance("iofs", source, "pgx5", &atomicSteps{Driver: target, table: set.table, maxVersion: to})
	if err != nil {
		return err
	}
	migrator.LockTimeout = time.Hour // another replica's step may be a long one
	if err := migrator.Migrate(uint(to)); !errors.Is(err, migrate.ErrNoChange) {
		return err
	}
	return nil
}

// atomicSteps writes a step's version in the step's own transaction. Left to itself, golang-migrate marks
// the schema dirty beforehand, and a process killed in between would block every later start.
type atomicSteps struct {
	database.Driver
	table      string
	version    int
	maxVersion int
}

// Version is called under the migration lock. It refuses a newer schema, which golang-migrate would try to migrate down.
func (d *atomicSteps) Version() (version int, dirty bool, err error) {
	version, dirty, err = d.Driver.Version()
	if version > d.maxVersion {
		err = fmt.Errorf("its %s is at version %d, and this valyum knows only %d: "+
			"run a newer valyum, or restore a backup from before the upgrade", d.table, version, d.maxVersion)
	}
	return version, dirty, err
}

func (d *atomicSteps) SetVersion(version int, _ bool) error {
	d.version = version
	return nil
}

// Run relies on PostgreSQL running the statements of one message as one transaction.
func (d *atomicSteps) Run(step io.Reader) error {
	sql, err := io.ReadAll(step)
	if err != nil {
		return err
	}
	// This is River's placeholder for a schema's name.
	sql = bytes.ReplaceAll(sql, []byte("/* TEMPLATE: schema */"), nil)
	sql = fmt.Appendf(sql, "\n;delete from %[1]s; insert into %[1]s (version, dirty) values (%d, false)", d.table, d.version)
	return d.Driver.Run(bytes.NewReader(sql))
}
