package main

import (
	"context"
	"fmt"

	"valyum/store"
)

type migrateCommand struct{ databaseFlags }

func (c *migrateCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, existing, func(*database, *store.Store) error {
		fmt.Printf("The schema is at version %d.\n", store.LatestVersions().Schema())
		return nil
	})
}
