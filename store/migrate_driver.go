package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/golang-migrate/migrate/v4/database"
	"github.com/jackc/pgx/v5"
)

// migrationDriver takes each step in one transaction, with its lock and its version. golang-migrate's own driver
// marks the schema dirty first, so a process killed midway would block every later start.
// It also takes a session lock, which a pooler strands, and it cannot be interrupted.
type migrationDriver struct {
	ctx        context.Context // golang-migrate's interface passes none
	conn       *pgx.Conn
	set        migrationSet
	maxVersion int
	target     int // of the step that is about to run
}

// Version refuses a newer schema, which golang-migrate would try to migrate down.
func (d *migrationDriver) Version() (version int, dirty bool, err error) {
	version, dirty, err = d.set.version(d.ctx, d.conn)
	if version > d.maxVersion {
		err = fmt.Errorf("its %s is at version %d, and this valyum knows only %d: "+
			"run a newer valyum, or restore a backup from before the upgrade", d.set.table, version, d.maxVersion)
	}
	if version == 0 {
		version = database.NilVersion
	}
	return version, dirty, err
}

func (d *migrationDriver) SetVersion(version int, _ bool) error {
	d.target = version
	return nil
}

// Run skips a step that another replica has taken meanwhile.
func (d *migrationDriver) Run(step io.Reader) error {
	text, err := io.ReadAll(step)
	if err != nil {
		return err
	}
	// This is River's placeholder for a schema's name.
	sql := strings.ReplaceAll(string(text), "/* TEMPLATE: schema */", "")
	// Read committed, whatever the database's default, so that the version is read as it is after the wait for the lock.
	err = pgx.BeginTxFunc(d.ctx, d.conn, pgx.TxOptions{IsoLevel: pgx.ReadCommitted}, func(tx pgx.Tx) error {
		if _, err := tx.Exec(d.ctx, `select pg_advisory_xact_lock(hashtextextended('migration', 0))`); err != nil {
			return err
		}
		if version, _, err := d.Version(); err != nil || version >= d.target {
			return err
		}
		_, err := tx.Exec(d.ctx, fmt.Sprintf(`%s
			;create table if not exists %[2]s (version bigint not null primary key, dirty boolean not null);
			delete from %[2]s; insert into %[2]s (version, dirty) values (%d, false)`, sql, d.set.table, d.target))
		return err
	})
	if err != nil {
		return fmt.Errorf("step %d of %s: %w", d.target, d.set.table, err)
	}
	return nil
}

func (*migrationDriver) Lock() error                          { return nil }
func (*migrationDriver) Unlock() error                        { return nil }
func (*migrationDriver) Close() error                         { return nil }
func (*migrationDriver) Open(string) (database.Driver, error) { return nil, errors.ErrUnsupported }
func (*migrationDriver) Drop() error                          { return errors.ErrUnsupported }
