// Valyum serves the dice games Valyum and DiceZee over HTTP.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

type commands struct {
	Serve   serveCommand   `cmd:"" help:"Serve the API."`
	Demo    demoCommand    `cmd:"" help:"Fill an empty database with made-up players, games and a league."`
	Verify  verifyCommand  `cmd:"" help:"Check the commitment, the dice and the scores of a finished game."`
	Rebuild rebuildCommand `cmd:"" help:"Compute ratings, boards and personal bests again from the results."`
	Backup  backupCommand  `cmd:"" help:"Save the whole database to a file, also while serving."`
	Restore restoreCommand `cmd:"" help:"Load a backup into an empty database."`
	Migrate migrateCommand `cmd:"" help:"Bring the schema up to date, as serve does when it starts."`
	Version versionCommand `cmd:"" help:"Print the version."`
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
	warnOfUnknownVariables(command.Model.Node)
	command.FatalIfErrorf(command.Run())
}

// warnOfUnknownVariables only warns, since Kubernetes sets variables named after a service.
func warnOfUnknownVariables(root *kong.Node) {
	known := map[string]bool{}
	_ = kong.Visit(root, func(node kong.Visitable, next kong.Next) error {
		if flag, ok := node.(*kong.Flag); ok {
			for _, name := range flag.Envs {
				known[name] = true
			}
		}
		return next(nil)
	})
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "VALYUM_") && !known[name] {
			fmt.Fprintf(os.Stderr, "valyum: warning: %s is not a setting, and is ignored\n", name)
		}
	}
}
