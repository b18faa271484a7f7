package backup

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"valyum/store"
)

// Restore builds the backup's schema in a database without players, loads all of its rows or none, and migrates to the newest.
func (a *Archive) Restore(ctx context.Context, config *pgx.ConnConfig) error {
	if err := a.Verify(); err != nil {
		return fmt.Errorf("nothing was restored, because the backup is damaged: %w", err)
	}
	conn, err := store.Connect(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if err := a.checkEmpty(ctx, conn); err != nil {
		return err
	}
	if err := store.Migrate(ctx, config, a.Versions); err != nil {
		return err
	}
	if err := pgx.BeginFunc(ctx, conn, func(pgx.Tx) error { return a.load(ctx, conn) }); err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	if err := store.Migrate(ctx, config, store.LatestVersions()); err != nil {
		return err
	}
	_, err = conn.Exec(ctx, "analyze")
	return err
}

func (a *Archive) checkEmpty(ctx context.Context, conn *pgx.Conn) error {
	found, err := store.CurrentVersions(ctx, conn)
	occupied := found.Schema() > a.Versions.Schema()
	if err == nil && !occupied && found.Schema() > 0 {
		err = conn.QueryRow(ctx, `select exists (select from players)`).Scan(&occupied)
	}
	if occupied {
		return errors.New("this database already has players or a newer schema, and restoring never overwrites: give a new --data-dir or an empty database")
	}
	return err
}

func (a *Archive) load(ctx context.Context, conn *pgx.Conn) error {
	names := make([]string, len(a.Tables))
	for i, t := range a.Tables {
		names[i] = quote(t.Name)
	}
	// Migrations leave a few rows of their own.
	if _, err := conn.Exec(ctx, settings+"; truncate "+strings.Join(names, ", ")); err != nil {
		return err
	}
	for _, t := range a.Tables {
		if err := a.loadTable(ctx, conn, t); err != nil {
			return fmt.Errorf("loading %s: %w", t.Name, err)
		}
	}
	_, err := conn.Exec(ctx, `
		select setval(quote_ident(sequencename), saved.value::bigint)
		from (`+ownSequences+`) own join json_each_text($2) saved on saved.key = sequencename`, a.Versions.Tables(), a.Sequences)
	return err
}

func (a *Archive) loadTable(ctx context.Context, conn *pgx.Conn, t Table) error {
	file, err := a.files.Open(t.file())
	if err != nil {
		return err
	}
	defer file.Close()
	copied, err := conn.PgConn().CopyFrom(ctx, file, "copy "+t.sql()+" from stdin")
	if err == nil && copied.RowsAffected() != t.Rows {
		err = fmt.Errorf("it has %d rows, not %d", copied.RowsAffected(), t.Rows)
	}
	return err
}
