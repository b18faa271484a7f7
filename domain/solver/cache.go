package solver

import (
	"context"
	"sync"

	"valyum/domain/fault"
	"valyum/domain/rules"
)

// These follow from their rules alone, so one of each serves the whole process.
var (
	solvers            cache[Solver]
	forecasters        cache[Forecaster]
	distributionTables cache[distributionTable]
)

// cache holds a *build for each set of rules asked for.
type cache[T any] struct{ builds sync.Map }

type build[T any] struct {
	done   chan struct{}
	result *T
}

// start returns the build for some rules, and begins it in the background if it is the first time.
func (c *cache[T]) start(r rules.Rules, create func(rules.Rules) *T) *build[T] {
	if r.Variant.Order != rules.AnyOrder {
		r.ZeroOnlyWhenForced = false // with one box to choose from, every zero is forced
	}
	stored, begun := c.builds.LoadOrStore(r, &build[T]{done: make(chan struct{})})
	b := stored.(*build[T])
	if !begun {
		go func() {
			defer close(b.done)
			b.result = create(r)
		}()
	}
	return b
}

func (b *build[T]) wait() *T {
	<-b.done
	return b.result
}

func (b *build[T]) waitWithin(ctx context.Context) (*T, error) {
	select {
	case <-b.done:
		return b.result, nil
	case <-ctx.Done():
		return nil, fault.Unavailable.New("the solver is still being prepared: try again shortly")
	}
}

func (b *build[T]) ifReady() *T {
	select {
	case <-b.done:
		return b.result
	default:
		return nil
	}
}

// For returns the solver of some rules, waiting for it to be built if it is the first time.
func For(ctx context.Context, r rules.Rules) (*Solver, error) {
	return solvers.start(r, New).waitWithin(ctx)
}

// IfReady is For without the waiting: it returns nil while the solver is being built.
func IfReady(r rules.Rules) *Solver { return solvers.start(r, New).ifReady() }

// ForecasterFor returns the forecaster of some rules, waiting for it to be built if it is the first time.
func ForecasterFor(ctx context.Context, r rules.Rules) (*Forecaster, error) {
	return forecasters.start(r, newForecaster).waitWithin(ctx)
}

// ForecasterIfReady is ForecasterFor without the waiting: it returns nil while the forecaster is being built.
func ForecasterIfReady(r rules.Rules) *Forecaster {
	return forecasters.start(r, newForecaster).ifReady()
}
