package main

import (
	"context"
	"fmt"
	"time"

	"valyum/domain/ids"
	"valyum/domain/ranking"
	"valyum/store"
)

type adminCommand struct {
	Void voidCommand `cmd:"" help:"Take a finished ranked game off the boards and records."`
}

type voidCommand struct {
	Game string `arg:"" help:"The game's id."`
	databaseFlags
}

func (c *voidCommand) Run(ctx context.Context) error {
	return c.use(ctx, func(db *store.Store) error {
		if err := ranking.NewService(db, time.Now).Void(ctx, ids.Parse(c.Game)); err != nil {
			return err
		}
		fmt.Println("Voided. The rating changes that it caused stay.")
		return nil
	})
}
