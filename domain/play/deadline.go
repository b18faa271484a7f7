package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/deadline"
	"valyum/domain/game"
)

// A reminder goes out when a quarter of the turn's time is left, but at most this long before the deadline.
const earliestReminder = 12 * time.Hour

// Deadline is when the turn in progress runs out, or zero if it does not.
func (record *GameRecord) Deadline() time.Time { return record.timeAfterElapsed(record.TurnTime) }

func (record *GameRecord) reminderTime() time.Time {
	return record.timeAfterElapsed(record.TurnTime - min(record.TurnTime/4, earliestReminder))
}

func (record *GameRecord) timeAfterElapsed(length time.Duration) time.Time {
	if record.Status != game.Active || record.TurnTime == 0 || record.BotToMove() != "" {
		return time.Time{}
	}
	return deadline.Compute(record.Turn.Since, length, record.moverPauses())
}

func (record *GameRecord) moverPauses() []deadline.Pause {
	return slices.DeleteFunc(slices.Clone(record.Pauses), func(p deadline.Pause) bool {
		return p.Player != uuid.Nil && (p.Player != record.Mover() || record.TurnTime < deadline.MinTurnTimeForVacation)
	})
}

// ResumesAt is the end of the mover's latest vacation, if that holds up this turn's clock, or zero.
func (record *GameRecord) ResumesAt() (at time.Time) {
	for _, p := range record.moverPauses() {
		if p.Player != uuid.Nil && p.Until.After(record.Turn.Since) && p.Until.After(at) {
			at = p.Until.UTC()
		}
	}
	return at
}

func (record *GameRecord) reminderPending() bool {
	return record.TurnTime > 0 && !record.RemindedTurnStart.Equal(record.Turn.Since)
}

// IdleDeadline is the game's IdleAt, put off so that a mover who is on vacation has a turn's usual time once they are back.
func (record *GameRecord) IdleDeadline() time.Time {
	idleAt := record.IdleAt()
	if back := record.Profiles[record.Mover()].VacationUntil.Add(defaultTurnTime); !idleAt.IsZero() && back.After(idleAt) {
		return back.UTC()
	}
	return idleAt
}

// DueAt is when the game expires, times out or is ended as idle unless a player acts, or zero for never.
func (record *GameRecord) DueAt() time.Time {
	return cmp.Or(record.ExpiresAt(), record.Deadline(), record.IdleDeadline())
}

// nextSweep is when the sweeper must next look at the game.
func (record *GameRecord) nextSweep() time.Time {
	if record.BotToMove() != "" {
		return record.Turn.Since
	}
	if record.Status == game.Active && record.reminderPending() {
		return record.reminderTime()
	}
	return record.DueAt()
}

// dueChange returns the change that the server must make by an instant: a bot's turn, an expiry or a timeout. It is nil if none is due.
func (record *GameRecord) dueChange(by, now time.Time) (*game.Change, error) {
	switch due, level := record.DueAt(), record.BotToMove(); {
	case level != "":
		if strategy := level.StrategyIn(record.Rules, record.Contest()); strategy != nil {
			return record.PlayBot(strategy, now)
		}
		return nil, nil
	case due.IsZero() || due.After(by):
		return nil, nil
	case record.Status == game.Waiting:
		return record.Expire(now)
	case record.TurnTime > 0:
		return record.TimeOut(now)
	}
	return record.EndIdle(now)
}
