package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/errgroup"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/notice"
)

const (
	sweepBatch          = 64
	maxConcurrentSweeps = 4
	fixtureSweepBatch   = 16
	retryBrokenIn       = time.Minute
	retryBotIn          = 100 * time.Millisecond // while its solver is being built
)

// BotsWaiting signals that this replica has given a bot its turn, so that Sweep should run now.
func (s *Service) BotsWaiting() <-chan struct{} { return s.botsWaiting }

// wakeSweeperFor follows each write of a game. If that failed, the sweeper finds nothing, which does no harm.
func (s *Service) wakeSweeperFor(ctx context.Context, g *game.Game) {
	if g.BotToMove() == "" {
		return
	}
	s.store.AfterTx(ctx, func() {
		select {
		case s.botsWaiting <- struct{}{}:
		default: // it has yet to take the last signal
		}
	})
}

// Sweep plays the bots' turns, sends the reminders and applies the timeouts that are due by an instant, a batch at a time.
// It leaves the games of leagues' tables to SweepFixtures. Replicas may sweep together. It reports whether more may be due.
func (s *Service) Sweep(ctx context.Context, by time.Time) (more bool, err error) {
	due, err := s.store.DueGames(ctx, by, sweepBatch)
	if err != nil {
		return false, err
	}
	err = s.sweepAll(ctx, due, by, maxConcurrentSweeps)
	return len(due) == sweepBatch && err == nil, err
}

// SweepFixtures is Sweep for the games of leagues' tables. A round's games often time out together,
// and each needs its league's lock, so they go one at a time and apart from the rest.
func (s *Service) SweepFixtures(ctx context.Context, by time.Time) (more bool, err error) {
	due, err := s.store.DueFixtures(ctx, by, fixtureSweepBatch)
	if err != nil {
		return false, err
	}
	err = s.sweepAll(ctx, due, by, 1)
	return len(due) == fixtureSweepBatch && err == nil, err
}

// sweepAll sweeps some games, so many at a time.
func (s *Service) sweepAll(ctx context.Context, due []uuid.UUID, by time.Time, concurrency int) error {
	var group errgroup.Group
	group.SetLimit(concurrency)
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
	return group.Wait()
}

// sweepGame reads the game after taking its lock, so a move that got in first is never overruled.
func (s *Service) sweepGame(ctx context.Context, id uuid.UUID, by time.Time) error {
	if locked, err := s.store.LockIfDue(ctx, id, by); err != nil || !locked {
		return err
	}
	record, err := s.load(ctx, id)
	if err != nil {
		return err
	}
	change, err := record.dueChange(by, s.now())
	switch reminder := record.reminderTime(); {
	case err != nil:
		return err
	case change != nil:
		err = s.save(ctx, record.sweepCaller(), &record, change)
		record.Game = change.Game
	case record.BotToMove() != "":
		return s.store.SetDue(ctx, id, by.Add(retryBotIn))
	case !reminder.IsZero() && record.reminderPending() && !reminder.After(by):
		record.RemindedTurnStart = record.Turn.Since
		err = s.store.Remind(ctx, id, s.outboxNotice(&record, notice.Reminder, record.Mover()), by)
	}
	if err != nil {
		return err
	}
	return s.store.SetDue(ctx, id, record.nextSweep())
}

// sweepCaller credits a bot's turn to the player who is alone with bots. A caller gets no notice, and this one is still watching.
func (record *GameRecord) sweepCaller() Caller {
	if record.BotToMove() != "" && len(record.Members()) == 1 {
		return Caller{Player: record.Creator, forBot: true}
	}
	return Caller{}
}
