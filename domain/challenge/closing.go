package challenge

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"valyum/domain/fault"
)

var errClosed = fault.ChallengeClosed.New("this challenge has closed")

// CloseNow lets the creator of a private challenge end it early.
func (s *Service) CloseNow(ctx context.Context, player, id uuid.UUID) (View, error) {
	v, err := s.Challenge(ctx, player, id)
	switch {
	case err != nil:
		return v, err
	case v.Kind != Private || v.Creator != player:
		return v, fault.Forbidden.New("only the creator of a private challenge may close it early")
	}
	if _, err := s.store.MoveClosingTime(ctx, id, s.now()); err != nil {
		return v, err
	}
	if _, err := s.Close(ctx, id); err != nil {
		return v, err
	}
	return s.Challenge(ctx, player, id)
}

// Reschedule moves the closing time of a challenge that is still open. A time that has passed makes it due at once.
func (s *Service) Reschedule(ctx context.Context, id uuid.UUID, to time.Time) error {
	if to.IsZero() {
		return fault.InvalidValue.At("closes_at", "a challenge needs a closing time")
	}
	if to.Sub(s.now()) > maxLength {
		return errClosingTime
	}
	moved, err := s.store.MoveClosingTime(ctx, id, to)
	if err == nil && !moved {
		return errClosed
	}
	return err
}

// CloseDue closes the challenges whose time has come. Replicas may do so together.
func (s *Service) CloseDue(ctx context.Context) error {
	due, err := s.store.ChallengesToClose(ctx, s.now())
	for _, id := range due {
		_, closeErr := s.Close(ctx, id)
		err = errors.Join(err, closeErr)
	}
	return err
}

// Close has the server play out the entries of a challenge that is due, so that nobody can move once the secret is shown.
// It returns false if a new entry has kept the challenge open.
func (s *Service) Close(ctx context.Context, id uuid.UUID) (bool, error) {
	unfinished, err := s.store.UnfinishedEntries(ctx, id)
	for _, gameID := range unfinished {
		err = errors.Join(err, s.games.CloseFixture(ctx, gameID))
	}
	if err != nil {
		return false, err
	}
	return s.store.CloseChallenge(ctx, id, s.now())
}
