package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"valyum/store/backup"
)

type backupCommand struct {
	File string `arg:"" help:"The file to write, such as valyum-2026-12-25.zip."`
	databaseFlags
}

// Run writes a temporary file and renames it, so that an interrupted backup is never mistaken for a complete one.
func (c *backupCommand) Run(ctx context.Context) error {
	if _, err := os.Lstat(c.File); err == nil {
		return fmt.Errorf("%s exists, and a backup never overwrites: choose another name", c.File)
	}
	file, err := os.CreateTemp(filepath.Dir(c.File), ".valyum-backup-*")
	if err != nil {
		return fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(c.File), errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	defer file.Close()
	return c.withDatabase(ctx, existing, func(db *database) error {
		config, err := db.Direct()
		if err != nil {
			return err
		}
		manifest, err := backup.Write(ctx, config, file)
		if err = cmp.Or(err, file.Sync(), file.Close()); err == nil {
			err = os.Rename(file.Name(), c.File)
		}
		if err == nil {
			fmt.Printf("Saved %s in %s. It holds keys and unrevealed dice: keep it private.\n", contents(manifest), c.File)
		}
		return err
	})
}

type restoreCommand struct {
	File string `arg:"" help:"A file that valyum backup wrote."`
	databaseFlags
}

func (c *restoreCommand) Run(ctx context.Context) error {
	archive, err := backup.Open(c.File)
	if err != nil {
		return err
	}
	defer archive.Close()
	return c.withDatabase(ctx, exclusive, func(db *database) error {
		config, err := db.Direct()
		if err == nil {
			err = archive.Restore(ctx, config)
		}
		if err == nil {
			fmt.Printf("Restored %s, as they were at %s, into %s.\n",
				contents(archive.Manifest), archive.TakenAt.Format(time.RFC3339), db.location)
		}
		return err
	})
}

func contents(m backup.Manifest) string {
	rows := map[string]int64{}
	for _, t := range m.Tables {
		rows[t.Name] = t.Rows
	}
	return fmt.Sprintf("%d players, %d games and %d leagues", rows["players"], rows["games"], rows["leagues"])
}
