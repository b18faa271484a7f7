package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/golang-migrate/migrate/v4"
	"github.com/golang-migrate/migrate/v4/source/iofs"
	"github.com/jackc/pgx/v5"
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

// NeedUpgrade reports whether a database at these versions has been in use, and would be migrated.
// One whose first migration was cut short has not begun the last set.
func (v Versions) NeedUpgrade() bool {
	behind := false
	for table, latest := range LatestVersions() {
		if v[table] == 0 || v[table] > latest {
			return false
		}
		behind = behind || v[table] < latest
	}
	return behind
}

// LatestVersions returns the versions that this program migrates to.
func LatestVersions() Versions {
	latest := Versions{}
	for _, set := range migrationSets {
		latest[set.table] = len(set.steps())
	}
	return latest
}

// CurrentVersions returns the versions of a database, with 0 for a set that it has not begun.
func CurrentVersions(ctx context.Context, conn *pgx.Conn) (Versions, error) {
	current := Versions{}
	for _, set := range migrationSets {
		version, _, err := set.version(ctx, conn)
		if err != nil {
			return nil, err
		}
		current[set.table] = version
	}
	return current, nil
}

func (set migrationSet) version(ctx context.Context, conn *pgx.Conn) (version int, dirty bool, err error) {
	var begun bool
	err = conn.QueryRow(ctx, `select exists (select from pg_tables where schemaname = current_schema() and tablename = $1)`, set.table).Scan(&begun)
	if err == nil && begun {
		err = conn.QueryRow(ctx, `select coalesce(max(version), 0), coalesce(bool_or(dirty), false) from `+set.table).Scan(&version, &dirty)
	}
	return version, dirty, err
}

// Migrate brings a database up to some versions, and refuses one that is past them.
func Migrate(ctx context.Context, config *pgx.ConnConfig, to Versions) error {
	conn, err := Connect(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	for _, set := range migrationSets {
		if err := set.migrate(ctx, conn, to[set.table]); err != nil {
			return fmt.Errorf("migrating the database: %w", err)
		}
	}
	return nil
}

func (set migrationSet) migrate(ctx context.Context, conn *pgx.Conn, to int) error {
	source, err := iofs.New(set.files, set.dir)
	if err != nil {
		return err
	}
	migrator, err := migrate.NewWithInstance("iofs", source, "pgx5", &migrationDriver{ctx: ctx, conn: conn, set: set, maxVersion: to})
	if err != nil {
		return err
	}
	if err := migrator.Migrate(uint(to)); !errors.Is(err, migrate.ErrNoChange) {
		return err
	}
	return nil
}
