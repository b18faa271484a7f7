// Package backup copies a whole database to one file and back, with no other program and across PostgreSQL versions.
//
// The file is a zip archive: manifest.json, and for each table its rows in the text format of COPY.
package backup

import (
	"archive/zip"
	"compress/flate"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"valyum/store"
)

const manifestName = "manifest.json"

// Manifest describes a backup. Its JSON names are a format that later releases must still read.
type Manifest struct {
	TakenAt   time.Time        `json:"taken_at"`
	Versions  store.Versions   `json:"versions"`
	Tables    []Table          `json:"tables"` // each after those that it refers to
	Sequences map[string]int64 `json:"sequences"`
}

// Table is one table of a backup.
type Table struct {
	Name    string   `json:"name"`
	Columns []string `json:"columns"`
	Rows    int64    `json:"rows"`
}

func (t Table) file() string { return t.Name + ".tsv" }

func (t Table) sql() string {
	columns := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		columns[i] = quote(column)
	}
	return quote(t.Name) + " (" + strings.Join(columns, ", ") + ")"
}

func quote(name string) string { return pgx.Identifier{name}.Sanitize() }

// connect sets everything that affects how a value is written as text, and turns off the statement timeout.
func connect(ctx context.Context, config *pgx.ConnConfig) (*pgx.Conn, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return nil, fmt.Errorf("connecting to the database: %w", err)
	}
	const settings = `set datestyle = iso; set timezone = utc; set extra_float_digits = 3;
		set client_encoding = utf8; set statement_timeout = 0`
	if _, err := conn.Exec(ctx, settings); err != nil {
		return nil, errors.Join(err, conn.Close(ctx))
	}
	return conn, nil
}

// Write saves the database as it is at one instant, whatever its version, while others go on using it.
func Write(ctx context.Context, config *pgx.ConnConfig, out io.Writer) (m Manifest, err error) {
	conn, err := connect(ctx, config)
	if err != nil {
		return m, err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `begin isolation level repeatable read read only`); err != nil {
		return m, err
	}
	if m, err = describe(ctx, conn); err != nil {
		return m, err
	}
	if m.Versions.Schema() == 0 {
		return m, errors.New("this database holds nothing of Valyum's")
	}
	archive := zip.NewWriter(out)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for i, t := range m.Tables {
		file, err := archive.Create(t.file())
		if err != nil {
			return m, err
		}
		copied, err := conn.PgConn().CopyTo(ctx, file, "copy "+t.sql()+" to stdout")
		m.Tables[i].Rows = copied.RowsAffected()
		if err != nil {
			return m, fmt.Errorf("saving %s: %w", t.Name, err)
		}
	}
	file, err := archive.Create(manifestName)
	if err != nil {
		return m, err
	}
	return m, errors.Join(json.NewEncoder(file).Encode(m), archive.Close())
}
