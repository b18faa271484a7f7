package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"valyum/domain/fault"
	"valyum/domain/notice"
)

const (
	sweepBatch    = 64
	sweepsAtOnce  = 4
	retryBrokenIn = time.Minute
)

// Sweep sends the reminders and applies the timeouts that are due by an instant, a batch at a time.
// Replicas may sweep together. It reports whether more may be due.
func (s *Service) Sweep(ctx context.Context, by time.Time) (more bool, err error) {
	due, err := s.store.DueGames(ctx, by, sweepBatch)
	if err != nil {
		return false, err
	}
	var group errgroup.Group
	group.SetLimit(sweepsAtOnce)
	for _, id := range due {
		group.Go(func() error {
			err := s.store.InTx(ctx, func(ctx context.Context) error { return s.sweepGame(ctx, id, by) })
			if err == nil || errors.Is(err, fault.Unavailable) {
				return err
			}
			// One broken game must not stay at the head of the queue.
			return errors.Join(fmt.Errorf("game %s: %w", id, err), s.store.SetDue(ctx, id, by.Add(retryBrokenIn)))
		})
	}
	err = group.Wait()
	return len(due) == sweepBatch && err == nil, err
}

// sweepGame reads the game after taking its lock, so a move that got in first is never overruled.
func (s *Service) sweepGame(ctx context.Context, id uuid.UUID, by time.Time) error {
	if mine, err := s.store.LockIfDue(ctx, id, by); err != nil || !mine {
		return err
	}
	table, err := s.table(ctx, id)
	if err != nil {
		return err
	}
	change, err := table.overdue(by, s.now())
	switch reminder := table.reminderTime(); {
	case err != nil:
		return err
	case change != nil:
		err = s.save(ctx, Caller{}, &table, change)
		table.Game = change.Game
	case !reminder.IsZero() && table.reminderPending() && !reminder.After(by):
		table.RemindedOf = table.Turn.Since
		err = s.store.Remind(ctx, id, s.announcement(&table, notice.Reminder, table.Mover()), by)
	}
	if err != nil {
		return err
	}
	return s.store.SetDue(ctx, id, table.nextLook())
}
