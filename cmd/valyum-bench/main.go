// Valyum-bench loads the real server on a real PostgreSQL, and compares it with bare SQL on that same PostgreSQL.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"
	"text/tabwriter"
	"time"

	"github.com/alecthomas/kong"
)

// clients is how many requests are in flight, here and in the baseline.
const clients = 32

type settings struct {
	Parts       []string `arg:"" optional:"" enum:"moves,boards,screens,streams,beside,growth,leagues,totals,imports,memory" help:"Any of ${enum}; by default, all."`
	Rounds      int      `default:"5" help:"How many times each measure alternates with what it is compared to."`
	Seconds     int      `default:"5" help:"The length of a round."`
	Players     int      `default:"1000000" help:"The size of the board."`
	Games       int      `default:"1000000" help:"The stored games of the larger database. The smaller has a tenth."`
	Results     int      `default:"50000" help:"The results of the large season."`
	Streams     int      `default:"10000" help:"How many streams to hold open."`
	Profiles    string   `help:"Save the server's CPU and heap profiles in this folder." type:"existingdir" placeholder:"DIR"`
	Against     string   `help:"Measure another valyum program too, such as a release." type:"existingfile" placeholder:"FILE"`
	PostgresBin string   `env:"VALYUM_POSTGRES_BIN" help:"The folder with postgres and pgbench, if they are not found." placeholder:"DIR"`

	population int // the players of a workload
}

func (s settings) round() time.Duration { return time.Duration(s.Seconds) * time.Second }

type part func(context.Context, *bench) error

var parts = map[string]part{
	"moves":   onAllPrograms(benchMoves),
	"boards":  onAllPrograms(benchBoards),
	"screens": onAllPrograms(benchScreens),
	"streams": onEachProgram(benchStreams),
	"beside":  onEachProgram(benchBeside),
	"growth":  onEachProgram(benchGrowth),
	"leagues": onEachProgram(benchLeagues),
	"totals":  onEachProgram(benchTotals),
	"imports": onEachProgram(benchImports),
	"memory":  onEachProgram(benchMemory),
}

func main() {
	s := settings{population: fullPopulation}
	command := kong.Parse(&s, kong.Name("valyum-bench"), kong.Description("Measures Valyum's speed. Run it from a clone."))
	if s.Rounds < 1 || s.Seconds < 1 || s.Rounds*s.Seconds > 100 || s.Players < 100 || s.Games < 100 || s.Streams < 2 || s.Results < 1000 {
		command.Fatalf("give 1 to 100 seconds of rounds in all (tokens expire), at least 100 players and games, 2 streams and 1000 results")
	}
	if len(s.Parts) == 0 {
		s.Parts = []string{"moves", "boards", "screens", "streams", "beside", "growth", "leagues", "totals", "imports", "memory"}
	}
	// The load shares the cores with the server, so it should spend little on garbage collection and idle threads.
	debug.SetGCPercent(800)
	runtime.GOMAXPROCS(1)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, s, os.Stdout, os.Stderr)
	stop()
	command.FatalIfErrorf(err)
}

func run(ctx context.Context, s settings, report, progress io.Writer) error {
	b := &bench{settings: s, progress: progress, report: tabwriter.NewWriter(report, 0, 0, 3, ' ', 0)}
	defer b.report.Flush()
	defer b.stop()
	if err := b.start(ctx); err != nil {
		return err
	}
	for _, name := range s.Parts {
		if err := parts[name](ctx, b); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := b.dropDatabases(ctx); err != nil {
			return err
		}
	}
	return nil
}
