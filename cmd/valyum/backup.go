package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"

	"valyum/store/backup"
)

// standardStream is the name of standard output, or of standard input.
const standardStream = "-"

const keepPrivate = "It holds keys and unrevealed dice: keep it private."

type backupCommand struct {
	File string `arg:"" help:"The file to write, such as valyum-2026-12-25.zip, or - for standard output."`
	databaseFlags
}

func (c *backupCommand) Run(ctx context.Context) error {
	if c.File == standardStream && term.IsTerminal(int(os.Stdout.Fd())) {
		return errors.New("a backup is not for a terminal: give a file's name, or send the output somewhere with > or |")
	}
	if _, err := os.Lstat(c.File); err == nil && c.File != standardStream {
		return fmt.Errorf("%s exists, and a backup never overwrites: choose another name", c.File)
	}
	return c.withDatabase(ctx, existing, func(db *database) error {
		config, err := db.Direct()
		if err != nil {
			return err
		}
		if c.File == standardStream {
			manifest, err := backup.Write(ctx, config, os.Stdout)
			if err == nil {
				fmt.Fprintf(os.Stderr, "Wrote %s to standard output. %s\n", contents(manifest), keepPrivate)
			}
			return err
		}
		manifest, err := backup.Save(ctx, config, c.File)
		if err == nil {
			fmt.Printf("Saved %s in %s. %s\n", contents(manifest), c.File, keepPrivate)
		}
		return err
	})
}

type restoreCommand struct {
	File string `arg:"" help:"A file that valyum backup wrote, or - for standard input."`
	databaseFlags
}

func (c *restoreCommand) Run(ctx context.Context) error {
	if c.File != standardStream {
		return c.restore(ctx, c.File)
	}
	// A zip archive is read from its end.
	file, err := os.CreateTemp("", "valyum-standard-input-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = io.Copy(file, os.Stdin)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return c.restore(ctx, file.Name())
}

func (c *restoreCommand) restore(ctx context.Context, path string) error {
	archive, err := backup.Open(path)
	if err != nil {
		return err
	}
	defer archive.Close()
	return c.withDatabase(ctx, exclusive, func(db *database) error {
		config, err := db.Direct()
		if err == nil {
			err = archive.Restore(ctx, config)
		}
		if err != nil {
			return err
		}
		fmt.Printf("Restored %s, as they were at %s, into %s.\n", contents(archive.Manifest), archive.TakenAt.Format(time.RFC3339), db.location)
		if len(archive.ForeignTables) > 0 {
			fmt.Printf("Left out the tables that are not Valyum's: %s.\n", strings.Join(archive.ForeignTables, ", "))
		}
		return nil
	})
}

func contents(m backup.Manifest) string {
	rows := map[string]int64{}
	for _, t := range m.Tables {
		rows[t.Name] = t.Rows
	}
	count := func(table string) string {
		if rows[table] == 1 {
			return "1 " + strings.TrimSuffix(table, "s")
		}
		return fmt.Sprint(rows[table], " ", table)
	}
	return fmt.Sprintf("%s, %s and %s", count("players"), count("games"), count("leagues"))
}
