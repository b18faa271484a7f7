package store

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/database"
	migratepgx "github.com/golang-migrate/migrate/v4/database/pgx/v5"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"valyum/migrations"
)

// migrateUp holds an advisory lock while it works, so replicas may start together.
func migrateUp(config *pgx.ConnConfig) error {
	source, err := iofs.New(migrations.Files, ".")
	if err != nil {
		return err
	}
	db := stdlib.OpenDB(*config)
	defer db.Close()
	target, err := migratepgx.WithInstance(db, &migratepgx.Config{})
	if err != nil {
		return err
	}
	defer target.Close()
	migrator, err := migrate.NewWithInstance("iofs", source, "pgx5", &atomicSteps{Driver: target})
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
	version int
}

func (d *atomicSteps) SetVersion(version int, _ bool) error {
	d.version = version
	return nil
}

// Run relies on PostgreSQL running the statements of one message as one transaction.
func (d *atomicSteps) Run(step io.Reader) error {
	mark := fmt.Sprintf("\n;delete from schema_migrations; insert into schema_migrations (version, dirty) values (%d, false)", d.version)
	return d.Driver.Run(io.MultiReader(step, strings.NewReader(mark)))
}
