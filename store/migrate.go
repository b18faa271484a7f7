package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"

	"valyum/migrations"
)

// migrateUp brings both our schema and the job queue's up to date. Each has its own table of versions.
func migrateUp(config *pgx.ConnConfig) error {
	if err := migrateLine(config, "schema_migrations", migrations.Files, "."); err != nil {
		return err
	}
	// River's own migrator is not safe to run from several replicas at once.
	return migrateLine(config, "river_schema_migrations", riverpgxv5.New(nil).GetMigrationFS("main"), "migration/main")
}

// migrateLine holds an advisory lock while it works, so replicas may start together.
func migrateLine(config *pgx.ConnConfig, table string, files fs.FS, dir string) error {
	source, err := iofs.New(files, dir)
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	target, err := migratepgx.WithInstance(db, &migratepgx.Config{MigrationsTable: table})
	if err != nil {
		return err
	}
	defer target.Close()
	migrator, err := migrate.NewWithInstance("iofs", source, "pgx5", &atomicSteps{Driver: target, table: table})
	if err != nil {
		return err
	}
	if err := migrator.Up(); !errors.Is(err, migrate.ErrNoChange) {
		return err
	}
	return nil
}

// atomicSteps writes a step's version in the step's own transaction. Left to itself, golang-migrate marks
// the schema dirty beforehand, and a process killed in between would block every later start.
type atomicSteps struct {
	database.Driver
	table   string
	version int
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
	// River leaves this mark wherever a schema's name could go.
	sql = bytes.ReplaceAll(sql, []byte("/* TEMPLATE: schema */"), nil)
	sql = fmt.Appendf(sql, "\n;delete from %[1]s; insert into %[1]s (version, dirty) values (%d, false)", d.table, d.version)
	return d.Driver.Run(bytes.NewReader(sql))
}
