package play

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"valyum/domain/fault"
	"valyum/domain/game"
	"valyum/domain/ids"
)

// InviteOutcome is what became of an invitation.
type InviteOutcome string

// The outcomes.
const (
	InviteStarted   InviteOutcome = "started"
	InviteFinished  InviteOutcome = "finished"
	InviteExpired   InviteOutcome = "expired"
	InviteCancelled InviteOutcome = "cancelled"
)

// SpentInvite refuses a join code whose game no longer waits.
type SpentInvite struct {
	Outcome InviteOutcome
	GameID  uuid.UUID // of a series, its latest; uuid.Nil unless the reader may see it
}

func (e *SpentInvite) Error() string { return e.Unwrap().Error() }

func (e *SpentInvite) Unwrap() error {
	switch e.Outcome {
	case InviteStarted:
		return fault.NotFound.At("join_code", "the game of this invitation has already started")
	case InviteFinished:
		return fault.NotFound.At("join_code", "the game of this invitation is over")
	case InviteExpired:
		return fault.NotFound.At("join_code", "this invitation has expired")
	default:
		return fault.NotFound.At("join_code", "the game of this invitation was cancelled")
	}
}

// ByJoinCode returns the waiting game that a join code leads to. The error is a *SpentInvite if it waits no longer.
func (s *Service) ByJoinCode(ctx context.Context, reader uuid.UUID, joinCode string) (GameRecord, error) {
	record, err := s.store.GameByJoinCode(ctx, ids.NormaliseCode(joinCode))
	switch {
	case errors.Is(err, fault.NotFound):
		return GameRecord{}, fault.NotFound.At("join_code", "no game has this code")
	case err == nil && record.Status != game.Waiting:
		return GameRecord{}, spentInvite(&record, reader)
	}
	return record, err
}

func spentInvite(record *GameRecord, reader uuid.UUID) *SpentInvite {
	latest := &record.Game
	if games := record.Series(); games != nil {
		latest = games.Current()
	}
	spent := &SpentInvite{Outcome: InviteCancelled}
	switch reason, _ := record.End(); {
	case latest.Status == game.Active:
		spent.Outcome = InviteStarted
	case latest.Status == game.Finished:
		spent.Outcome = InviteFinished
	case reason == Expired:
		spent.Outcome = InviteExpired
	}
	if record.VisibleTo(reader) {
		spent.GameID = latest.ID
	}
	return spent
}
