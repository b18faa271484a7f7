package solver

import (
	"context"
	"sync"

	"valyum/domain/fault"
	"valyum/domain/rules"
)

type build struct {
	done   chan struct{}
	solver *Solver
}

// builds holds a *build for each set of rules asked for. A solver follows from its rules alone, so one serves the whole process.
var builds sync.Map

func startBuild(r rules.Rules) *build {
	if r.Variant.Order != rules.AnyOrder {
		r.ZeroOnlyWhenForced = false // with one box to choose from, every zero is forced
	}
	stored, begun := builds.LoadOrStore(r, &build{done: make(chan struct{})})
	b := stored.(*build)
	if !begun {
		go func() {
			defer close(b.done)
			b.solver = New(r)
		}()
	}
	return b
}

// For returns the solver of some rules, waiting for it to be built if it is the first time.
func For(ctx context.Context, r rules.Rules) (*Solver, error) {
	b := startBuild(r)
	select {
	case <-b.done:
		return b.solver, nil
	case <-ctx.Done():
		return nil, fault.Unavailable.New("the solver is still being prepared: try again shortly")
	}
}

// IfReady is For without the waiting: it returns nil while the solver is being built.
func IfReady(r rules.Rules) *Solver {
	b := startBuild(r)
	select {
	case <-b.done:
		return b.solver
	default:
		return nil
	}
}
