// Package backup copies Valyum's tables to one file and back, with no other program and across PostgreSQL versions.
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

// settings fix how a value is written as text, and turn off timeouts. They end with the transaction, since a pooler shares sessions.
// They leave client_encoding alone: in a database that is not UTF-8, the server stores UTF-8 unconverted, and converting would garble it.
const settings = `set local datestyle = iso; set local timezone = utc; set local extra_float_digits = 3;
	set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`

// Write saves our tables as they are at one instant, whatever their version, while others go on using them.
func Write(ctx context.Context, config *pgx.ConnConfig, out io.Writer) (m Manifest, err error) {
	conn, err := store.Connect(ctx, config)
	if err != nil {
		return m, err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `begin isolation level repeatable read read only; `+settings); err != nil {
		return m, err
	}
	defer func() { _, _ = conn.Exec(ctx, `rollback`) }()
	if m, err = describe(ctx, conn); err != nil {
		return m, err
	}
	if m.Versions.Schema() == 0 {
		return m, errors.New("this database holds nothing of Valyum's")
	}
	if newest := store.LatestVersions().Schema(); m.Versions.Schema() > newest {
		return m, fmt.Errorf("its schema is at version %d, and this valyum knows the tables of only %d: back it up with a newer one", m.Versions.Schema(), newest)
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
