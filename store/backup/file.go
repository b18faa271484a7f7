package backup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/jackc/pgx/v5"
)

// Save writes a backup under a temporary name, reads it back, and only then gives it its own.
// So a file with that name is always a whole backup.
func Save(ctx context.Context, config *pgx.ConnConfig, path string) (m Manifest, err error) {
	folder := filepath.Dir(path)
	file, err := os.CreateTemp(folder, "."+filepath.Base(path)+".*.partial")
	if err != nil {
		return m, fmt.Errorf("cannot write in the folder %s: %w", folder, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	m, err = Write(ctx, config, file)
	if err = cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return m, err
	}
	if err := readBack(file.Name()); err != nil {
		return m, fmt.Errorf("reading the backup back: %w", err)
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return m, err
	}
	if dir, err := os.Open(folder); err == nil {
		_ = dir.Sync() // which makes the name last, where the system can
		_ = dir.Close()
	}
	return m, nil
}

func readBack(path string) error {
	archive, err := Open(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	return archive.Verify()
}
