package main

import (
	"context"
	"fmt"
	"time"

	"valyum/domain/ranking"
	"valyum/store"
)

type rebuildCommand struct{ databaseFlags }

func (c *rebuildCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, existing, func(_ *database, db *store.Store) error {
		if err := ranking.NewService(db, time.Now).Rebuild(ctx, printProgress()); err != nil {
			return err
		}
		fmt.Println("Rebuilt.")
		return nil
	})
}

// printProgress prints a line for each stage, and then one a second.
func printProgress() ranking.Progress {
	var lastStage string
	var lastAt time.Time
	return func(stage string, done, total int) {
		if stage == lastStage && time.Since(lastAt) < time.Second && done != total {
			return
		}
		lastStage, lastAt = stage, time.Now()
		switch {
		case total > 0:
			fmt.Printf("Rebuilding %s: %d of %d\n", stage, done, total)
		case done > 0:
			fmt.Printf("Rebuilding %s: %d\n", stage, done)
		default:
			fmt.Printf("Rebuilding %s\n", stage)
		}
	}
}
