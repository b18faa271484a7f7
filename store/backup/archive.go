package backup

import (
	"archive/zip"
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"unicode/utf8"

	"valyum/store"
)

// Archive is a backup that this program can restore.
type Archive struct {
	Manifest
	// ForeignTables are those of other programs, which 1.0.0 saved too. They are left out of the manifest.
	ForeignTables []string
	files         *zip.ReadCloser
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
	a.setForeignTablesAside()
	return a, nil
}

func (a *Archive) setForeignTablesAside() {
	ours, all := a.Versions.Tables(), a.Tables
	a.Tables = nil
	for _, t := range all {
		if slices.Contains(ours, t.Name) {
			a.Tables = append(a.Tables, t)
		} else {
			a.ForeignTables = append(a.ForeignTables, t.Name)
		}
	}
}

// Close frees the file.
func (a *Archive) Close() error { return a.files.Close() }

// Verify reads every table, and checks its checksum, its encoding and its number of rows.
func (a *Archive) Verify() error {
	for _, t := range a.Tables {
		if err := a.verifyTable(t); err != nil {
			return fmt.Errorf("%s: %w", t.Name, err)
		}
	}
	return nil
}

func (a *Archive) verifyTable(t Table) error {
	file, err := a.files.Open(t.file())
	if err != nil {
		return err
	}
	defer file.Close()
	lines := bufio.NewReader(file)
	for rows := int64(0); ; rows++ {
		switch line, err := lines.ReadBytes('\n'); {
		case errors.Is(err, io.EOF) && rows == t.Rows:
			return nil
		case errors.Is(err, io.EOF):
			return fmt.Errorf("it has %d rows, not %d", rows, t.Rows)
		case err != nil:
			return err
		case !utf8.Valid(line):
			return fmt.Errorf("row %d is not UTF-8 text", rows+1)
		}
	}
}
