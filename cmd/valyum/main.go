// Valyum serves the dice games Valyum and DiceZee over HTTP.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Serve   serveCommand   `cmd:"" help:"Serve the API."`
	Demo    demoCommand    `cmd:"" help:"Fill an empty database with made-up players, games and a league."`
	Verify  verifyCommand  `cmd:"" help:"Check the commitment, the dice and the scores of a finished game."`
	Rebuild rebuildCommand `cmd:"" help:"Compute ratings, boards and personal bests again from the results."`
	Admin   adminCommand   `cmd:"" help:"Moderate the service."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second one ends the program at once.
	context.AfterFunc(ctx, stop)

	command := kong.Parse(&commands{},
		kong.Name("valyum"),
		kong.Description("A server for the dice games Valyum and DiceZee."),
		kong.DefaultEnvars("VALYUM"),
		kong.ShortUsageOnError(),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	command.FatalIfErrorf(command.Run())
}
