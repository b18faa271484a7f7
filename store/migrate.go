package store

import (
	"errors"

	"github.com/golang-migrate/migrate/v4"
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
	migrator, err := migrate.NewWithInstance("iofs", source, "pgx5", target)
	if err != nil {
		return err
	}
	if err := migrator.Up(); !errors.Is(err, migrate.ErrNoChange) {
		return err
	}
	return nil
}
