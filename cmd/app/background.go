package app

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	tick = 250 * time.Millisecond
	// stepTimeout keeps a stalled connection from stopping a loop for good.
	stepTimeout = 10 * time.Second
)

// Listen wakes this replica's streams when any replica changes a game, until ctx ends.
func (a *App) Listen(ctx context.Context) { a.db.RelayChanges(ctx, a.Streams, a.log) }

// Work does what time asks for, until ctx ends: bots' turns, timeouts, closing times, reminders and notifications.
func (a *App) Work(ctx context.Context) {
	var group sync.WaitGroup
	// The heart beats apart from the sweep too, so that a slow sweep does not pass for an outage.
	group.Go(func() {
		a.repeat(ctx, "beating", func(ctx context.Context) (bool, error) { _, err := a.Clock.Beat(ctx); return false, err })
	})
	group.Go(func() { a.repeat(ctx, "applying deadlines", a.Sweep) })
	group.Go(func() {
		a.repeat(ctx, "queueing notifications", func(ctx context.Context) (bool, error) { return a.Notices.Relay(ctx, a.queue) })
	})
	group.Go(func() {
		a.repeat(ctx, "closing rounds and challenges", func(ctx context.Context) (bool, error) { return false, a.CloseDue(ctx) })
	})
	for ctx.Err() == nil {
		if err := a.queue.Run(ctx); err != nil && ctx.Err() == nil {
			a.log.Error("delivering notifications", "error", err)
			sleep(ctx, time.Second)
		}
	}
	group.Wait()
}

// Sweep applies what is due. The beat comes first, so that no timeout overlooks an outage.
func (a *App) Sweep(ctx context.Context) (more bool, err error) {
	now, err := a.Clock.Beat(ctx)
	if err != nil {
		return false, err
	}
	return a.Play.Sweep(ctx, now)
}

// CloseDue closes the rounds and challenges whose time has come.
func (a *App) CloseDue(ctx context.Context) error {
	return errors.Join(a.Challenges.CloseDue(ctx), a.Leagues.CloseDue(ctx))
}

// repeat takes a step at each tick, or at once while there is more. It logs a lasting failure once.
func (a *App) repeat(ctx context.Context, job string, step func(context.Context) (more bool, err error)) {
	for failing := false; ctx.Err() == nil; {
		limited, cancel := context.WithTimeout(ctx, stepTimeout)
		more, err := step(limited)
		cancel()
		if err != nil && !failing && ctx.Err() == nil {
			a.log.Error(job, "error", err)
		}
		if failing = err != nil; !more {
			sleep(ctx, tick)
		}
	}
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
