package main

import (
	"context"
	"fmt"
)

// programs returns this clone's server, and then the program that it is compared with, if there is one.
func (b *bench) programs() []*bench {
	if b.Against == "" {
		return []*bench{b}
	}
	other := *b
	other.binary, other.label, other.Profiles = b.Against, "  the other program: ", ""
	return []*bench{b, &other}
}

// onEachProgram runs a part on one program and then the other. It is for parts in which an idle server would disturb a busy one.
func onEachProgram(run part) part {
	return func(ctx context.Context, b *bench) error {
		if err := run(ctx, b); err != nil {
			return err
		}
		for _, other := range b.programs()[1:] {
			if err := b.dropDatabases(ctx); err != nil {
				return err
			}
			if err := run(ctx, other); err != nil { // a result like any other: it may not stand the load
				other.record("failed", "%.200s", err)
			}
		}
		return ctx.Err()
	}
}

// onAllPrograms starts each program on a database of its own, so that their rounds can alternate.
func onAllPrograms(run func(ctx context.Context, b *bench, workloads []*workload) error) part {
	return func(ctx context.Context, b *bench) error {
		var workloads []*workload
		for i, program := range b.programs() {
			s, err := program.serveNew(ctx, fmt.Sprint("program", i))
			if err != nil {
				return err
			}
			defer s.stop()
			w, err := s.newWorkload(ctx)
			if err != nil {
				return err
			}
			workloads = append(workloads, w)
		}
		return run(ctx, b, workloads)
	}
}

// load runs for one round, and returns its rate.
type load func(ctx context.Context, w *workload) (float64, error)

// repeating is the load in which every client repeats one request.
func repeating(request func(w *workload, c *connection) error) load {
	return func(ctx context.Context, w *workload) (float64, error) {
		return w.rate(ctx, func(c *connection) error { return request(w, c) })
	}
}

// alternate runs the baseline and then a load on each program, round after round.
// The programs take turns to go first, so that neither always follows the other's vacuuming.
func (b *bench) alternate(ctx context.Context, workloads []*workload, name string, run load) error {
	if err := forEach(workloads, func(w *workload) error { return w.renewTokens(ctx) }); err != nil {
		return err
	}
	withBaseline := make([]comparison, len(workloads))
	for round := range b.Rounds {
		baseline, err := b.baseline(ctx)
		if err != nil {
			return err
		}
		for turn := range workloads {
			i := (round + turn) % len(workloads)
			rate, err := run(ctx, workloads[i])
			if err != nil {
				return err
			}
			withBaseline[i].add(rate, baseline)
			workloads[i].logf("%s, round %d of %d: %.0f a second against %.0f", name, round+1, b.Rounds, rate, baseline)
		}
	}
	for i, w := range workloads {
		w.record(name, "%s", withBaseline[i])
	}
	if len(workloads) == 2 {
		b.record("  this clone against the other program", "%s", comparison{withBaseline[0].rates, withBaseline[1].rates})
	}
	return nil
}

func forEach(workloads []*workload, do func(*workload) error) error {
	for _, w := range workloads {
		if err := do(w); err != nil {
			return err
		}
	}
	return nil
}
