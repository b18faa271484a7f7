package deadline

import (
	"context"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// A vacation pauses only games with long turns, and a player has a limited allowance in each calendar year.
const (
	MinTurnTimeForVacation = 24 * time.Hour
	yearlyAllowance        = 30 * 24 * time.Hour
)

// VacationStore keeps vacations.
type VacationStore interface {
	VacationsAfter(ctx context.Context, player uuid.UUID, after time.Time) ([]Pause, error)
	// SaveVacation adds a vacation or moves its end, and makes the player's games due for a sweep.
	SaveVacation(ctx context.Context, vacation Pause, now time.Time) error
}

// Vacation is a player's current vacation and remaining allowance.
type Vacation struct {
	Current Pause         // zero unless they are away
	Left    time.Duration // of this year's allowance, counting only what has passed
}

// Vacation returns a player's current vacation and remaining allowance.
func (s *Service) Vacation(ctx context.Context, player uuid.UUID) (Vacation, error) {
	return s.vacationAt(ctx, player, s.now())
}

func (s *Service) vacationAt(ctx context.Context, player uuid.UUID, now time.Time) (Vacation, error) {
	taken, err := s.store.VacationsAfter(ctx, player, newYear(now.Year()))
	v := Vacation{Left: yearlyAllowance}
	for _, p := range taken {
		v.Left -= p.Within(newYear(now.Year()), now)
		if p.Covers(now) {
			v.Current = p
		}
	}
	return v, err
}

func newYear(year int) time.Time { return time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC) }

// StartVacation stops a player's clocks until a time, or for as long as the allowance lasts if that is zero.
// For a player who is away already, it moves the end.
func (s *Service) StartVacation(ctx context.Context, player uuid.UUID, until time.Time) (Vacation, error) {
	now := s.now()
	v, err := s.vacationAt(ctx, player, now)
	if err != nil {
		return v, err
	}
	latest := now.Add(v.Left)
	if !latest.Before(newYear(now.Year() + 1)) {
		latest = now.Add(yearlyAllowance) // the rest comes out of next year's
	}
	if until.IsZero() {
		until = latest
	}
	until = until.UTC().Truncate(time.Millisecond)
	switch {
	case v.Left <= 0:
		return v, fault.LimitReached.New("this year's %d days of vacation are used up", int(yearlyAllowance.Hours()/24))
	case !until.After(now):
		return v, fault.InvalidValue.At("until", "that time has already passed: choose a later end for your vacation")
	case until.After(latest):
		return v, fault.InvalidValue.At("until", "you have too few days of vacation left: choose an earlier end, or none to use them all")
	}
	if v.Current.From.IsZero() {
		v.Current = Pause{Player: player, From: now}
	}
	v.Current.Until = until
	return v, s.store.SaveVacation(ctx, v.Current, now)
}

// EndVacation starts a player's clocks again. What was not used stays in the allowance.
func (s *Service) EndVacation(ctx context.Context, player uuid.UUID) (Vacation, error) {
	now := s.now()
	v, err := s.vacationAt(ctx, player, now)
	if err != nil || v.Current.From.IsZero() {
		return v, err
	}
	v.Current.Until = now
	return Vacation{Left: v.Left}, s.store.SaveVacation(ctx, v.Current, now)
}
