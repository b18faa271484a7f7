package league

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

// RoundEdit lists changes to a round. What is nil stays as it is, and a zero time is none.
type RoundEdit struct {
	Date     *time.Time
	ClosesAt *time.Time
	Held     *bool
}

func (e RoundEdit) apply(r *Round) error {
	r.Date, r.Held = *cmp.Or(e.Date, &r.Date), *cmp.Or(e.Held, &r.Held)
	if e.ClosesAt != nil {
		r.ClosesAt, r.Closed = e.ClosesAt.UTC().Truncate(time.Millisecond), false
	}
	if r.Held && slices.ContainsFunc(r.Tables, func(t *Table) bool { return t.ChallengeID != uuid.Nil }) {
		return fault.InvalidValue.At("held", "a challenge cannot be held back: its players see its table")
	}
	return cmp.Or(checkYear("date", r.Date), checkYear("closes_at", r.ClosesAt))
}

func checkYear(field string, at time.Time) error {
	const first, last = 1900, 2200
	if !at.IsZero() && (at.Year() < first || at.Year() > last) {
		return fault.InvalidValue.At(field, "must be in the years %d to %d", first, last)
	}
	return nil
}

// RoundRef names a round.
type RoundRef struct {
	Season uuid.UUID
	Number int
}

// Sitting is a round in its season.
type Sitting struct {
	Book  *Book
	Round *Round
}

func (s *Service) editRound(ctx context.Context, player uuid.UUID, ref RoundRef, need access, edit func(context.Context, *Book, *Round) error) (sitting Sitting, err error) {
	sitting.Book, err = s.editBook(ctx, player, ref.Season, need, func(ctx context.Context, b *Book) (err error) {
		if sitting.Round, err = b.Round(ref.Number); err != nil {
			return err
		}
		b.touch(sitting.Round)
		return edit(ctx, b, sitting.Round)
	})
	return sitting, err
}

// EditRound changes a round's date, its closing time or whether it is held back.
func (s *Service) EditRound(ctx context.Context, player uuid.UUID, ref RoundRef, edit RoundEdit) (Sitting, error) {
	return s.editRound(ctx, player, ref, asOrganiser, func(ctx context.Context, _ *Book, r *Round) error {
		if err := edit.apply(r); err != nil {
			return err
		}
		for _, t := range r.Tables {
			if t.ChallengeID != uuid.Nil && edit.ClosesAt != nil {
				return s.challenges.Reschedule(ctx, t.ChallengeID, r.ClosesAt)
			}
		}
		return nil
	})
}

// DeleteRound removes a round in which nothing counts.
func (s *Service) DeleteRound(ctx context.Context, player uuid.UUID, ref RoundRef) error {
	_, err := s.editRound(ctx, player, ref, asOrganiser, func(_ context.Context, b *Book, r *Round) error {
		delete(b.changed, r.Number)
		b.removed = append(b.removed, r.Number)
		return checkNothingLost(r.Tables)
	})
	return err
}

func checkNothingLost(tables []*Table) error {
	for _, t := range tables {
		if t.begun() && !t.Voided {
			return fault.LeagueConflict.New("table %s has a game or a result: leave it as it is, or void it first", t.Label)
		}
	}
	return nil
}

// Reseat replaces a round's tables. One that has begun must stay as it is, and keeps its label.
func (s *Service) Reseat(ctx context.Context, player uuid.UUID, ref RoundRef, tables [][]uuid.UUID) (Sitting, error) {
	return s.editRound(ctx, player, ref, asOrganiser, func(_ context.Context, b *Book, r *Round) error {
		seated, err := b.field("tables", append([]uuid.UUID{}, slices.Concat(tables...)...), nil)
		if err != nil {
			return err
		}
		old := r.Tables
		r.Tables = nil
		var fresh [][]uuid.UUID
		for i, members := range tables {
			if len(members) < 2 {
				return fault.InvalidValue.At(fmt.Sprintf("tables[%d]", i), "a table seats at least two")
			}
			same := slices.IndexFunc(old, func(t *Table) bool {
				return t.begun() && !t.Voided && len(t.Seats) == len(members) && !slices.ContainsFunc(members, func(m uuid.UUID) bool { return t.seatOf(m) == nil })
			})
			if same < 0 {
				fresh = append(fresh, members)
				continue
			}
			r.Tables = append(r.Tables, old[same])
			old = slices.Delete(old, same, same+1)
		}
		for _, members := range fresh {
			r.seat(members)
		}
		r.Byes = slices.DeleteFunc(r.Byes, func(m uuid.UUID) bool { return slices.Contains(seated, m) })
		return checkNothingLost(old)
	})
}
