package main

import (
	"context"
	"fmt"
	"os"

	"valyum/cmd/internal/demo"
	"valyum/store"
)

type demoCommand struct{ databaseFlags }

func (c *demoCommand) Run(ctx context.Context) error {
	return c.withStore(ctx, shared, func(_ *database, db *store.Store) error {
		username, password, err := demo.Fill(ctx, db, os.Stdout)
		if err == nil {
			fmt.Printf("Done. Run valyum serve, and sign in as %s with the password %s\n", username, password)
		}
		return err
	})
}
