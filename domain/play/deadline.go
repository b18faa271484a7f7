package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/deadline"
	"valyum/domain/game"
)

// A reminder goes out with a quarter of the turn's time left, but no earlier than this before the deadline.
const earliestReminder = 12 * time.Hour

// Deadline is when the turn in progress runs out, or zero if it does not.
func (t *Table) Deadline() time.Time { return t.clockReaches(t.TurnTime) }

func (t *Table) reminderTime() time.Time {
	return t.clockReaches(t.TurnTime - min(t.TurnTime/4, earliestReminder))
}

func (t *Table) clockReaches(length time.Duration) time.Time {
	if t.Status != game.Active || t.TurnTime == 0 || t.BotToMove() != "" {
		return time.Time{}
	}
	return deadline.Run(t.Turn.Since, length, t.moverPauses())
}

func (t *Table) moverPauses() []deadline.Pause {
	return slices.DeleteFunc(slices.Clone(t.Pauses), func(p deadline.Pause) bool {
		return p.Player != uuid.Nil && (p.Player != t.Mover() || t.TurnTime < deadline.VacationFrom)
	})
}

// ResumesAt is the end of the mover's latest vacation, if that holds up this turn's clock, or zero.
func (t *Table) ResumesAt() (at time.Time) {
	for _, p := range t.moverPauses() {
		if p.Player != uuid.Nil && p.Until.After(t.Turn.Since) && p.Until.After(at) {
			at = p.Until.UTC()
		}
	}
	return at
}

func (t *Table) reminderPending() bool { return t.TurnTime > 0 && !t.RemindedOf.Equal(t.Turn.Since) }

// DueAt is when time decides the game if no player does, or zero if it never will.
func (t *Table) DueAt() time.Time {
	return cmp.Or(t.ExpiresAt(), t.Deadline(), t.IdleAt())
}

// nextLook is when the sweeper must next look at the game.
func (t *Table) nextLook() time.Time {
	if t.BotToMove() != "" {
		return t.Turn.Since
	}
	if t.Status == game.Active && t.reminderPending() {
		return t.reminderTime()
	}
	return t.DueAt()
}

// overdue returns a bot's turn, or what time has decided by an instant, or nil.
func (t *Table) overdue(by, now time.Time) (*game.Change, error) {
	switch due, level := t.DueAt(), t.BotToMove(); {
	case level != "":
		if strategy := level.Strategy(t.Rules); strategy != nil {
			return t.PlayBot(strategy, now)
		}
		return nil, nil
	case due.IsZero() || due.After(by):
		return nil, nil
	case t.Status == game.Waiting:
		return t.Expire(now)
	case t.TurnTime > 0:
		return t.TimeOut(now)
	}
	return t.ResignIdle(now)
}
