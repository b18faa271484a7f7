package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/jackc/pgx/v5"

	"valyum/store"
)

// Archive is a backup that this program can restore.
type Archive struct {
	Manifest
	files *zip.ReadCloser
}

// Open reads a backup's manifest.
func Open(path string) (*Archive, error) {
	files, err := zip.OpenReader(path)
	if _, unopened := errors.AsType[*fs.PathError](err); unopened {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("%s is not a whole backup: %w", path, err)
	}
	a := &Archive{files: files}
	text, err := fs.ReadFile(files, manifestName)
	if err == nil {
		err = json.Unmarshal(text, &a.Manifest)
	}
	for table, newest := range store.LatestVersions() {
		if version := a.Versions[table]; err == nil && (version < 1 || version > newest) {
			err = fmt.Errorf("its %s is at version %d, and this valyum knows 1 to %d", table, version, newest)
		}
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s is not a backup that can be restored: %w", path, err), files.Close())
	}
	return a, nil
}

// Close frees the file.
func (a *Archive) Close() error { return a.files.Close() }

// Restore builds the backup's schema in a database without players, loads all of its rows or none, and migrates to the newest.
func (a *Archive) Restore(ctx context.Context, config *pgx.ConnConfig) error {
	conn, err := connect(ctx, config)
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
	found, err := describe(ctx, conn)
	occupied := len(found.Tables) > 0 && (found.Versions.Schema() == 0 || found.Versions.Schema() > a.Versions.Schema())
	if err == nil && !occupied && found.Versions.Schema() > 0 {
		err = conn.QueryRow(ctx, `select exists (select from players)`).Scan(&occupied)
	}
	if occupied {
		return errors.New("this database is in use, and restoring never overwrites: give a new --data-dir or an empty database")
	}
	return err
}

func (a *Archive) load(ctx context.Context, conn *pgx.Conn) error {
	names := make([]string, len(a.Tables))
	for i, t := range a.Tables {
		names[i] = quote(t.Name)
	}
	// Migrations leave a few rows of their own.
	if _, err := conn.Exec(ctx, "truncate "+strings.Join(names, ", ")); err != nil {
		return err
	}
	for _, t := range a.Tables {
		if err := a.loadTable(ctx, conn, t); err != nil {
			return fmt.Errorf("loading %s: %w", t.Name, err)
		}
	}
	for name, value := range a.Sequences {
		if _, err := conn.Exec(ctx, `select setval($1::text, $2)`, quote(name), value); err != nil {
			return err
		}
	}
	return nil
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
