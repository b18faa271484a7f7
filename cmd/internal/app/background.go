package app

import (
	"context"
	"errors"
	"sync"
	"time"

	"valyum/store/backup"
)

const (
	tick = 250 * time.Millisecond
	// stepTimeout keeps a stalled connection from stopping a loop for good.
	stepTimeout       = 10 * time.Second
	sessionCheckEvery = 2 * time.Second
	backupCheckEvery  = 2 * time.Second
	handoversEvery    = 5 * time.Second
	reschedulingEvery = 10 * time.Second
	digestsEvery      = 10 * time.Minute
	cleanupEvery      = time.Hour
)

// step does one batch of a job, and reports whether more is waiting.
type step func(context.Context) (more bool, err error)

func singleStep(job func(context.Context) error) step {
	return func(ctx context.Context) (bool, error) { return false, job(ctx) }
}

// RunStreams wakes this replica's streams when any replica changes a game, and ends those whose session is over, until ctx ends.
func (a *App) RunStreams(ctx context.Context) {
	var group sync.WaitGroup
	group.Go(func() {
		a.repeat(ctx, "ending streams", sessionCheckEvery, singleStep(func(ctx context.Context) error {
			return a.Streams.CloseEndedSessions(ctx, a.Accounts.EndedSessions)
		}))
	})
	group.Go(func() {
		a.repeat(ctx, "noting who is watching", tick, singleStep(func(ctx context.Context) error {
			return a.Notices.PublishPresence(ctx, a.Streams.TakeWatcherChanges())
		}))
	})
	a.db.RelayChanges(ctx, a.Streams, a.log)
	a.Streams.Close()
	group.Wait()
}

// RunBackgroundJobs applies deadlines, plays bots, delivers notifications, backs up and cleans up, until ctx ends.
func (a *App) RunBackgroundJobs(ctx context.Context) {
	var group sync.WaitGroup
	every := func(pause time.Duration, job string, do step) { group.Go(func() { a.repeat(ctx, job, pause, do) }) }
	// The heartbeat has its own loop, so that a slow sweep is not recorded as an outage.
	every(tick, "beating", func(ctx context.Context) (bool, error) { _, err := a.Deadlines.Heartbeat(ctx); return false, err })
	every(tick, "checking writes", func(ctx context.Context) (bool, error) { return false, a.db.CheckWrites(ctx, a.log) })
	group.Go(func() {
		a.run(ctx, loop{job: "applying deadlines", pause: tick, wake: a.Play.BotsWaiting(), timeout: stepTimeout, do: a.Sweep})
	})
	every(tick, "applying leagues' deadlines", a.SweepFixtures)
	every(tick, "publishing leagues' results", a.Leagues.PublishPending)
	every(tick, "queueing notifications", a.QueueNotifications)
	every(tick, "closing rounds and challenges", singleStep(a.CloseDue))
	every(handoversEvery, "carrying guests into accounts", singleStep(a.Accounts.FinishHandovers))
	every(reschedulingEvery, "rescheduling notifications", singleStep(a.queue.RescheduleFarOff))
	every(digestsEvery, "queueing digests", singleStep(a.Notices.QueueDigests))
	every(cleanupEvery, "deleting what has expired", singleStep(a.Accounts.DeleteExpired))
	group.Go(func() { a.db.MonitorDatabase(ctx, a.log) })
	if a.config.Backups.Folder != "" {
		backups := &backup.Scheduler{Schedule: a.config.Backups, Store: a.db, Now: a.Now, Log: a.log}
		group.Go(func() {
			a.run(ctx, loop{job: "backing up", pause: backupCheckEvery, timeout: backup.Timeout, do: singleStep(backups.TakeIfDue)})
		})
	}
	if a.config.Certificates != nil {
		group.Go(func() { a.config.Certificates.Run(ctx) })
	}
	for ctx.Err() == nil {
		if err := a.queue.Run(ctx); err != nil && ctx.Err() == nil {
			a.log.Error("delivering notifications", "error", err)
			sleep(ctx, time.Second, nil)
		}
	}
	group.Wait()
}

// Sweep applies the timeouts, reminders and bots' turns that are due outside leagues.
func (a *App) Sweep(ctx context.Context) (more bool, err error) {
	return a.afterHeartbeat(ctx, a.Play.Sweep)
}

// SweepFixtures applies the timeouts and reminders that are due in leagues' games.
func (a *App) SweepFixtures(ctx context.Context) (more bool, err error) {
	return a.afterHeartbeat(ctx, a.Play.SweepFixtures)
}

// afterHeartbeat records any outage before a deadline is judged.
func (a *App) afterHeartbeat(ctx context.Context, sweep func(context.Context, time.Time) (bool, error)) (more bool, err error) {
	now, err := a.Deadlines.Heartbeat(ctx)
	if err != nil {
		return false, err
	}
	return sweep(ctx, now)
}

// QueueNotifications moves a batch of notices from the outbox to the queue.
func (a *App) QueueNotifications(ctx context.Context) (more bool, err error) {
	return a.Notices.Relay(ctx, a.queue)
}

// CloseDue closes the rounds and challenges whose time has come.
func (a *App) CloseDue(ctx context.Context) error {
	return errors.Join(a.Challenges.CloseDue(ctx), a.Leagues.CloseDue(ctx))
}

// loop is a job whose step runs after each pause, or at once while it reports more work.
type loop struct {
	job     string
	pause   time.Duration
	wake    <-chan struct{} // cuts a pause short; may be nil
	timeout time.Duration   // of a step
	do      step
}

func (a *App) repeat(ctx context.Context, job string, pause time.Duration, do step) {
	a.run(ctx, loop{job: job, pause: pause, timeout: max(stepTimeout, pause/10), do: do})
}

// run logs a run of failures only once.
func (a *App) run(ctx context.Context, l loop) {
	for failing := false; ctx.Err() == nil; {
		limited, cancel := context.WithTimeout(ctx, l.timeout)
		more, err := l.do(limited)
		cancel()
		if err != nil && ctx.Err() == nil {
			a.failures.WithLabelValues(l.job).Inc()
			if !failing {
				a.log.Error(l.job, "error", err)
			}
		}
		failing = err != nil
		wake := l.wake
		if failing {
			wake = nil // a failed step can wake itself
		}
		if !more {
			sleep(ctx, l.pause, wake)
		}
	}
}

func sleep(ctx context.Context, d time.Duration, wake <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	case <-wake:
	}
}
